// Everything that a client needs to talk to the API safely: tokens, retries and versions.

import { isLaunched, launchedWork } from "./common/launch.js";
import { t } from "./common/text.js";

const BASE = new URL("..", import.meta.url);
/** A launch's tokens are for its activity alone, and one LMS page may frame several. */
const slot = () => (isLaunched() ? `arithmus.launch.${launchedWork()}` : "arithmus.tokens");
const RETRY_SECONDS = [0.3, 1, 2, 4, 8];
/** A move is quick, so one that takes longer has been lost. */
const MOVE_SECONDS = 10;

export class Problem extends Error {
  /** @param {Pick<Api["Problem"], "code" | "detail"> & Partial<Api["Problem"]>} body */
  constructor(body) {
    super(body.detail);
    this.body = body;
  }
}

/** Stands in for storage, which a browser may forbid inside an iframe. @type {Api["Tokens"] | undefined} */
let inMemory;

/** @returns {Api["Tokens"] | undefined} */
function tokens() {
  try {
    return JSON.parse(sessionStorage.getItem(slot()) ?? localStorage.getItem(slot()) ?? "null") ?? undefined;
  } catch {
    return inMemory;
  }
}

/**
 * School computers are shared, so tokens stay in this tab unless the player asks otherwise.
 * @param {Api["Tokens"] | undefined} value
 * @param {boolean} [remember] by default, as they were kept before
 */
export function keepTokens(value, remember) {
  inMemory = value;
  try {
    const lasting = remember ?? sessionStorage.getItem(slot()) === null;
    sessionStorage.removeItem(slot());
    if (value) (lasting ? localStorage : sessionStorage).setItem(slot(), JSON.stringify(value));
    else localStorage.removeItem(slot());
  } catch {
    // `inMemory` has them.
  }
}

export const user = () => tokens()?.user;

/** @typedef {{body?: object, key?: string, seconds?: number}} Options `seconds` is how long to wait for a reply */

/** @param {string} method @param {string} path @param {Options} options */
function send(method, path, { body, key, seconds = 90 }) {
  const isFile = body instanceof Blob;
  const headers = new Headers({ "content-type": isFile ? "application/octet-stream" : "application/json" });
  if (tokens()) headers.set("authorization", `Bearer ${tokens()?.access_token}`);
  if (key) headers.set("idempotency-key", key);
  const signal = AbortSignal.timeout(1000 * seconds);
  return fetch(new URL(path, BASE), { method, headers, signal, body: isFile ? body : body && JSON.stringify(body) });
}

/** @type {Promise<void> | undefined} */
let refreshing;

async function refresh() {
  try {
    keepTokens(await post("v1/auth/refresh", { refresh_token: tokens()?.refresh_token }));
  } catch (error) {
    if (error instanceof Problem && error.body.status === 401) signedOut();
    throw error;
  } finally {
    refreshing = undefined;
  }
}

function signedOut() {
  keepTokens(undefined);
  dispatchEvent(new HashChangeEvent("hashchange"));
}

/**
 * Sends a request, refreshing the token if need be. What is safe to repeat is retried when it is dropped.
 * @param {string} method @param {string} path @param {Options} [options]
 * @returns {Promise<Blob>}
 */
export async function request(method, path, options = {}) {
  const waits = method === "GET" || options.key || path.endsWith("/refresh") ? [...RETRY_SECONDS] : [];
  for (let refreshed = false; ; ) {
    const response = await send(method, path, options).catch(() => undefined);
    const bytes = await response?.arrayBuffer().catch(() => undefined);
    const content = bytes && new Blob([bytes], { type: response?.headers.get("content-type") ?? "" });
    if (response?.ok && content) return content;
    const problem = content?.type.includes("problem") ? JSON.parse(await content.text()) : undefined;
    if (problem?.code === "token_expired" && !refreshed) {
      refreshing ??= refresh();
      await refreshing;
      refreshed = true;
      continue;
    }
    if (problem?.code === "invalid_token" && !path.startsWith("v1/auth/")) signedOut();
    const wait = !problem || response?.headers.has("retry-after") ? waits.shift() : undefined;
    if (!wait) throw new Problem(problem ?? { code: "offline", detail: t("error_offline") });
    await new Promise((resume) =>
      setTimeout(resume, 1000 * Math.max(wait, Number(response?.headers.get("retry-after") ?? 0))),
    );
  }
}

/** @param {string} method @param {string} path @param {Options} [options] @returns {Promise<any>} */
async function json(method, path, options) {
  return JSON.parse((await (await request(method, path, options)).text()) || "null");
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

/** The key of the last request, if its fate is unknown. @type {{path: string, content: Blob | string, key: string} | undefined} */
let unanswered;

/**
 * A POST under an idempotency key: however often it is sent, it happens once. If no reply ever comes, pressing the
 * button again is still the same request.
 * @param {string} path @param {object} [body] @param {number} [seconds]
 */
export async function postOnce(path, body = {}, seconds) {
  const content = body instanceof Blob ? body : JSON.stringify(body);
  const earlier = unanswered?.path === path && unanswered.content === content ? unanswered.key : undefined;
  const key = earlier ?? crypto.getRandomValues(new Uint32Array(4)).join("-");
  unanswered = undefined;
  try {
    return await json("POST", path, { body, key, seconds });
  } catch (error) {
    if (error instanceof Problem && (error.body.status ?? 500) >= 500) unanswered = { path, content, key };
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

/** A game being played. Its actions go one at a time, each with the version that the last one left. @template {Api["Session"]} S */
export class Game {
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();

  /** @param {S} session */
  constructor(session) {
    this.session = session;
    this.path = `v1/sessions/${session.id}`;
  }

  async reload() {
    this.session = await get(this.path);
  }

  /** @param {string} action @param {object} [body] @returns {Promise<any>} */
  act(action, body = {}) {
    const result = this.#last.then(async () => {
      try {
        const { version } = this.session;
        const reply = await postOnce(`${this.path}/${action}`, { ...body, version }, MOVE_SECONDS);
        this.session = reply.session ?? reply;
        return reply;
      } catch (error) {
        if (
          !(error instanceof Problem) ||
          !["version_mismatch", "stale_question", "game_over"].includes(error.body.code)
        )
          throw error;
        // Another tab, or the clock, got there first. Show the game as it now is.
        dispatchEvent(new HashChangeEvent("hashchange"));
        return new Promise(() => {});
      }
    });
    this.#last = result.catch(() => {});
    return result;
  }
}
