// Arriving signed in, by the one-time code of an LMS's launch or of a portal's link.

import { Problem, post } from "../api.js";
import { h, show } from "./dom.js";
import { inWords } from "./errors.js";
import { keepTokens } from "./kept.js";
import { isFromPortal, setLaunchedWork, setPortalWork } from "./launch.js";
import { t } from "./text.js";

/** Only the system that opened the page can sign its person in again. */
export const wayBack = () => h("p", {}, isFromPortal() ? t("portal_over_text") : t("launch_over_text"));

/** @param {import("./dom.js").Child} [why] */
export const launchOver = (why) =>
  show(isFromPortal() ? t("portal_over_title") : t("launch_over_title"), why, wayBack());

export const isArriving = () => /^#(code|link)=/.test(location.hash);

/** Returns whether they are signed in. */
export async function arrive() {
  const [kind, code] = location.hash.slice(1).split("=");
  const [path, setWork] =
    kind === "link" ? ["v1/launch-links/redeem", setPortalWork] : ["v1/auth/launch", setLaunchedWork];
  setWork("");
  show(t("signin_from_lms"));
  try {
    const { assignment_id, class_id, launched_as, ...tokens } = await post(path, { code });
    setWork(assignment_id);
    keepTokens(tokens, false);
    return true;
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    launchOver(h("p", {}, error.body.code === "invalid_token" ? error.message : inWords(error)));
    return false;
  }
}
