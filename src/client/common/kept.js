// All that the browser keeps about a person: their tokens, and notes such as pencil marks. It is one record, so that
// signing out leaves nothing behind.

import { isLaunched, launchedWork } from "./launch.js";

/** @typedef {Api["Tokens"] & {notes?: Record<string, any>}} Kept */

/** A launch's tokens are for its activity alone, and one LMS page may frame several. */
const slot = () => (isLaunched() ? `arithmus.launch.${launchedWork()}` : "arithmus.tokens");

/** Stands in for storage, which a browser may forbid inside an iframe. @type {Kept | undefined} */
let inMemory;

/** @template T @param {() => T} work @param {T} otherwise */
function withStorage(work, otherwise) {
  try {
    return work();
  } catch {
    return otherwise;
  }
}

/** Whether the sign-in outlasts this tab. */
export const isRemembered = () => withStorage(() => sessionStorage.getItem(slot()) === null, false);

const storage = (lasting = isRemembered()) => (lasting ? localStorage : sessionStorage);

/** @returns {Kept | undefined} */
export const tokens = () => withStorage(() => JSON.parse(storage().getItem(slot()) ?? "null") ?? undefined, inMemory);

export const user = () => tokens()?.user;

/**
 * School computers are shared, so tokens stay in this tab unless the player asks otherwise.
 * @param {Kept} value
 * @param {boolean} [remember] by default, as they were kept before
 */
export function keepTokens(value, remember = isRemembered()) {
  const isSamePerson = user()?.id === value.user.id;
  const record = { notes: isSamePerson ? tokens()?.notes : undefined, ...value };
  if (remember !== isRemembered() && isSamePerson) dropTokens();
  inMemory = record;
  withStorage(() => {
    sessionStorage.removeItem(slot());
    storage(remember).setItem(slot(), JSON.stringify(record));
  }, undefined);
}

/** A sign-in that is remembered for every tab may lie beneath the one dropped. */
export function dropTokens() {
  inMemory = undefined;
  withStorage(() => storage().removeItem(slot()), undefined);
}

/** @param {string} name */
export const recall = (name) => tokens()?.notes?.[name];

/** @param {string} name @param {unknown} value nothing removes the note */
export function jot(name, value) {
  const kept = tokens();
  if (kept) keepTokens({ ...kept, notes: { ...kept.notes, [name]: value } });
}

/**
 * Random text that names this browser, not a person, so it outlasts signing out. With it, someone else's wrong guesses
 * can't keep a child from signing in where they have before.
 */
export const deviceId = () =>
  withStorage(() => {
    const fresh = () => crypto.getRandomValues(new Uint32Array(4)).join("-").padEnd(16, "-");
    const id = document.cookie.match(/arithmus_device=([\d-]{16,50})/)?.[1] ?? fresh();
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS
    document.cookie = `arithmus_device=${id}; max-age=${180 * 24 * 3600}; samesite=strict`;
    return id;
  }, undefined);
