// Says at once when the server can't be reached. One probe then asks after it, and every request waits for that.

import { t } from "./text.js";

export const BASE = new URL("../..", import.meta.url);
const PROBE_SECONDS = [0.3, 1, 2, 4, 8];
/** A server on this machine can be reached even when the browser thinks that it is offline. */
const OFFLINE_PROBE_SECONDS = 30;

/** @type {Promise<void> | undefined} */
let probing;

/** Ends early if the network comes back. @param {number} seconds */
const pause = (seconds) =>
  new Promise((resume) => {
    const signal = AbortSignal.timeout(1000 * seconds);
    signal.addEventListener("abort", resume);
    addEventListener("online", resume, { signal });
  });

const isReachable = () =>
  fetch(new URL("healthz", BASE), { cache: "no-store", signal: AbortSignal.timeout(5000) }).then(
    (response) => response.ok,
    () => false,
  );

async function probe() {
  const notice = /** @type {HTMLElement} */ (document.getElementById("connection"));
  notice.textContent = t("connection_lost");
  let tries = 0;
  do {
    const seconds = PROBE_SECONDS[Math.min(tries, PROBE_SECONDS.length - 1)];
    await pause(navigator.onLine || tries === 0 ? seconds : OFFLINE_PROBE_SECONDS);
    tries++;
  } while (!(await isReachable()));
  notice.textContent = "";
  probing = undefined;
}

export function noteLost() {
  probing ??= probe();
}

/** Resolves when there is no reason to think that a request would be lost. */
export const connected = async () => probing;

addEventListener("offline", noteLost);
