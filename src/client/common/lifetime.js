// Each screen has one lifetime. When it ends, so do the screen's requests, timers, listeners and dialogs.

let current = new AbortController();

/** The lifetime of the screen that is open now. */
export const lifetime = () => current.signal;

export function endScreen() {
  const ending = current;
  current = new AbortController();
  ending.abort();
}

/** @param {() => void} work */
export const atScreenEnd = (work) => lifetime().addEventListener("abort", work);

/** Code that awaits this goes no further. @returns {Promise<never>} */
export const never = () => new Promise(() => {});

/**
 * Settles as `promise` does, unless the screen has ended by then. The code that awaits it then never resumes, so it
 * can't draw over another screen.
 * @template T @param {Promise<T>} promise
 */
export function whileShown(promise) {
  const screen = lifetime();
  return promise.finally(() => screen.aborted && never());
}

/** @param {number} millis */
export const pause = (millis) => whileShown(new Promise((resume) => setTimeout(resume, millis)));

/** @param {number} millis @param {() => unknown} work */
export function every(millis, work) {
  const timer = setInterval(work, millis);
  atScreenEnd(() => clearInterval(timer));
}

/** Hears keys that are pressed anywhere but in a dialog. @param {(event: KeyboardEvent) => unknown} work */
export function onKeys(work) {
  const hear = (/** @type {KeyboardEvent} */ event) => {
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (!isShortcut && !document.querySelector("dialog[open]")) work(event);
  };
  addEventListener("keydown", hear, { signal: lifetime() });
}

/** An address for a file in memory. @param {Blob} file */
export function addressOf(file) {
  const address = URL.createObjectURL(file);
  atScreenEnd(() => URL.revokeObjectURL(address));
  return address;
}
