// Tells a pupil, while they play, that their answers have stopped counting.

import { h } from "../common/dom.js";
import { t } from "../common/text.js";

/** @param {Api["Session"]} session */
export const closedNotice = (session) => session.too_late_to_count && h("p", { class: "feedback" }, t("game_too_late"));
