// Asks before leaving a page that can't be drawn again.

import { atScreenEnd } from "./lifetime.js";

/** @type {{hash: string, question: () => Promise<boolean>, asking?: Promise<boolean>} | undefined} */
let guard;

/** @param {() => Promise<boolean>} question resolves to whether to leave */
export function askBeforeLeaving(question) {
  guard = { hash: location.hash, question };
  atScreenEnd(() => (guard = undefined));
}

/** If the answer is no, the address is put back. */
export async function mayLeave() {
  const held = guard;
  if (!held) return true;
  held.asking ??= held.question();
  if (await held.asking) {
    guard = undefined;
    return true;
  }
  held.asking = undefined;
  history.replaceState(null, "", held.hash);
  return false;
}

addEventListener("beforeunload", (event) => guard && event.preventDefault());
