// Signing out leaves nothing of the person in this tab or any other, without waiting for the server.

import { revoke } from "../api.js";
import { ask } from "./dialogs.js";
import { h, redraw, row } from "./dom.js";
import { accountOffer, isGuest } from "./guest.js";
import { dropTokens, tokens, user } from "./kept.js";
import { mayLeave } from "./leaving.js";
import { t } from "./text.js";

const otherTabs = new BroadcastChannel("arithmus.signed-out");

/** A tab's own sign-in can hide a remembered one, which must not take its place. */
function leave() {
  for (let old = tokens(); old; old = tokens()) {
    dropTokens();
    revoke(old);
  }
  history.replaceState(null, "", "#/");
  redraw();
}

const guestAgrees = () =>
  ask(
    t("guest_leave_title"),
    [h("p", {}, t("guest_leave_text")), row(accountOffer())],
    t("guest_leave_anyway"),
    t("quit_cancel"),
    "danger",
  );

export async function signOut() {
  if (!(await mayLeave()) || (isGuest() && !(await guestAgrees()))) return;
  otherTabs.postMessage(user()?.id);
  leave();
}

otherTabs.addEventListener("message", ({ data: id }) => id === user()?.id && leave());
