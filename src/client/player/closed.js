// Tells a player, as they play, that their answers don't count.

import { h } from "../common/dom.js";
import { isLaunched } from "../common/launch.js";
import { t } from "../common/text.js";

/** Inside an LMS, the only game that is no attempt is a preview. @param {{assignment_id?: string}} game */
export const previewNotice = ({ assignment_id }) =>
  isLaunched() && !assignment_id && h("p", { class: "feedback" }, t("preview_notice"));

/** @param {Api["Session"]} session */
export const closedNotice = (session) =>
  session.too_late_to_count ? h("p", { class: "feedback" }, t("game_too_late")) : previewNotice(session);
