/** Makes each of the generated client's requests. */
export async function send<T>(path: string, request: RequestInit): Promise<T> {
  const reply = await fetch(`${process.env.ARITHMUS_URL}${path}`, request);
  const body = await reply.text();
  if (!reply.ok) throw new Error(`${request.method} ${path} got ${reply.status}: ${body}`);
  return reply.headers.get("content-type")?.includes("json") ? JSON.parse(body) : (body as T);
}
