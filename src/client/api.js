// Everything that a client needs to talk to the API safely: fresh tokens, retries and idempotency keys.

import { BASE, connected, noteLost } from "./common/connection.js";
import { dropTokens, jot, keepTokens, recall, tokens } from "./common/kept.js";
import { lifetime, whileShown } from "./common/lifetime.js";
import { locale } from "./common/text.js";

const MOST_TRIES = 4;
/** If the server asks for a longer wait than this, the person is told. */
const LONGEST_WAIT_SECONDS = 5;

export class Problem extends Error {
  /** @param {Pick<Api["Problem"], "code"> & Partial<Api["Problem"]>} body @param {number} [retryAfter] in seconds */
  constructor(body, retryAfter) {
    super(body.detail);
    this.body = body;
    this.retryAfter = retryAfter;
  }
}

/** @typedef {{body?: object, key?: string, seconds?: number, token?: string, screen?: AbortSignal}} Options `seconds` is how long to wait for a reply */

/** Their class's language may have changed, or they may have chosen one on another device. @param {Response} reply to a GET */
function followLanguage({ headers }) {
  const theirs = headers.get("content-language");
  // A sheet to print is in its pupils' language.
  if (!theirs || theirs === locale() || headers.get("content-type") !== "application/json") return;
  if (recall("locale") === theirs) return;
  jot("locale", theirs);
  dispatchEvent(new HashChangeEvent("hashchange"));
}

/** One try. @param {string} method @param {string} path @param {Options} options @returns {Promise<Blob | Problem>} */
async function send(method, path, { body, key, seconds = 90, token, screen }) {
  const isFile = body instanceof Blob;
  const headers = new Headers({ "content-type": isFile ? "application/octet-stream" : "application/json" });
  // These answer even an expired token, and then can't tell whose language to use.
  const isPublic = !token || /^v1\/(games|skills)/.test(path);
  if (isPublic) headers.set("accept-language", locale());
  // What was typed on this screen is read as this screen writes, even if the person's language has changed meanwhile.
  if (method !== "GET") headers.set("content-language", locale());
  if (token) headers.set("authorization", `Bearer ${token}`);
  if (key) headers.set("idempotency-key", key);
  // A write that is on its way is left to arrive, so that leaving a screen loses no answer.
  const ends = [AbortSignal.timeout(1000 * seconds), ...(screen && method === "GET" ? [screen] : [])];
  const init = { method, headers, signal: AbortSignal.any(ends), body: isFile ? body : body && JSON.stringify(body) };
  const response = await fetch(new URL(path, BASE), init).catch(() => undefined);
  const bytes = await response?.arrayBuffer().catch(() => undefined);
  const content = bytes && new Blob([bytes], { type: response?.headers.get("content-type") ?? "" });
  if (response?.ok && !isPublic && method === "GET" && !screen?.aborted) followLanguage(response);
  if (response?.ok && content) return content;
  if (content?.type.includes("problem"))
    return new Problem(JSON.parse(await content.text()), Number(response?.headers.get("retry-after")) || undefined);
  // A proxy's own refusal, such as of a large file, is no sign that the server has gone.
  if (content && response && response.status < 500) return new Problem({ code: "refused", status: response.status });
  if (!screen?.aborted) noteLost();
  return new Problem({ code: "offline" }, 0);
}

/** What is safe to repeat waits for the connection, and is sent again if it is lost. @param {string} method @param {string} path @param {Options} options */
async function persist(method, path, options) {
  const isSafe = method === "GET" || options.key || path.endsWith("/refresh");
  for (let tries = 1; ; tries++) {
    if (isSafe) await connected();
    options.screen?.throwIfAborted();
    const reply = await send(method, path, options);
    const wait = reply instanceof Problem && isSafe && tries < MOST_TRIES ? reply.retryAfter : undefined;
    if (wait === undefined || wait > LONGEST_WAIT_SECONDS) return reply;
    await new Promise((resume) => setTimeout(resume, 1000 * wait));
  }
}

/** @param {Blob | Problem} reply @param {string} code */
const isRefused = (reply, code) => reply instanceof Problem && reply.body.code === code;

/** @param {string} refresh_token @returns {Promise<Api["Tokens"] | Problem>} */
async function swap(refresh_token) {
  const reply = await persist("POST", "v1/auth/refresh", { body: { refresh_token } });
  return reply instanceof Problem ? reply : JSON.parse(await reply.text());
}

function signedOut() {
  dropTokens();
  dispatchEvent(new HashChangeEvent("hashchange"));
}

/** @type {Promise<void> | undefined} */
let refreshing;

async function refresh() {
  const old = tokens()?.refresh_token ?? "";
  const fresh = await swap(old);
  refreshing = undefined;
  // A late reply must not sign someone back in.
  if (tokens()?.refresh_token !== old) return;
  if (!(fresh instanceof Problem)) return keepTokens(fresh);
  if (fresh.body.status === 401) signedOut();
  throw fresh;
}

/** @param {string} method @param {string} path @param {Options} options */
async function signed(method, path, options) {
  let token = tokens()?.access_token;
  let reply = await persist(method, path, { ...options, token });
  if (isRefused(reply, "token_expired") && !options.screen?.aborted) {
    refreshing ??= refresh();
    await refreshing;
    token = tokens()?.access_token;
    reply = await persist(method, path, { ...options, token });
  }
  if (isRefused(reply, "invalid_token") && token && token === tokens()?.access_token) signedOut();
  if (reply instanceof Problem) throw reply;
  return reply;
}

/** A request by the screen that is open. @param {string} method @param {string} path @param {Options} [options] */
export const request = (method, path, options) => whileShown(signed(method, path, { ...options, screen: lifetime() }));

/**
 * Server-sent events, which `EventSource` can't ask for with a token. Nothing if they are refused.
 * @param {string} path @param {number} lastEventId @param {AbortSignal} signal
 */
export async function openStream(path, lastEventId, signal) {
  const headers = { authorization: `Bearer ${tokens()?.access_token}`, "last-event-id": String(lastEventId) };
  const response = await fetch(new URL(path, BASE), { headers, signal });
  return response.ok ? response.body : undefined;
}

/** Revokes tokens that the browser has already forgotten. It belongs to no screen. @param {Api["Tokens"]} old */
export async function revoke(old) {
  const logOut = (/** @type {string} */ token) => send("POST", "v1/auth/logout", { body: {}, token });
  await connected();
  if (!isRefused(await logOut(old.access_token), "token_expired")) return;
  const fresh = await swap(old.refresh_token);
  if (!(fresh instanceof Problem)) await logOut(fresh.access_token);
}

/** @param {string} method @param {string} path @param {Options} [options] @returns {Promise<any>} */
async function json(method, path, options) {
  const content = await request(method, path, options);
  return JSON.parse((await whileShown(content.text())) || "null");
}

/** @param {string} path */
export const get = (path) => json("GET", path);

/** @param {string} path @param {object} [body] */
export const post = (path, body = {}) => json("POST", path, { body });

/** @param {string} path @param {object} body */
export const patch = (path, body) => json("PATCH", path, { body });

/** @param {string} path @param {object} [body] */
export const put = (path, body) => json("PUT", path, { body });

/** @param {string} path */
export const remove = (path) => json("DELETE", path);

/** The last request, while its fate is unknown. @type {{path: string, content: Blob | string, key: string} | undefined} */
let unanswered;

/** It may hold a name or a password, and its key would give the next person the same reply. */
export function forgetUnanswered() {
  unanswered = undefined;
}

/**
 * A POST under an idempotency key: however often it is sent, it happens once. If no reply ever comes, pressing the
 * button again is still the same request.
 * @param {string} path @param {object} [body] @param {number} [seconds]
 */
export async function postOnce(path, body = {}, seconds) {
  const content = body instanceof Blob ? body : JSON.stringify(body);
  const earlier = unanswered?.path === path && unanswered.content === content ? unanswered.key : undefined;
  const key = earlier ?? crypto.getRandomValues(new Uint32Array(4)).join("-");
  unanswered = { path, content, key };
  try {
    const reply = await json("POST", path, { body, key, seconds });
    forgetUnanswered();
    return reply;
  } catch (error) {
    if (error instanceof Problem && (error.body.status ?? 500) < 500) forgetUnanswered();
    throw error;
  }
}

/** Every item of a list. @param {string} path @returns {Promise<any[]>} */
export async function all(path) {
  const items = [];
  let cursor = "";
  do {
    const page = await get(`${path}${path.includes("?") ? "&" : "?"}limit=100&cursor=${cursor}`);
    items.push(...page.items);
    cursor = page.next_cursor;
  } while (cursor);
  return items;
}
