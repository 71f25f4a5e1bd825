// The language that a teacher gives a class or a pupil.

import { choice } from "../common/dom.js";
import { offeredLocales, t } from "../common/text.js";

/** @param {string} [chosen] */
export const classLocale = (chosen) =>
  choice(t("classes_locale"), "locale", [["", t("classes_no_locale")], ...offeredLocales()], chosen);

/** @param {string} [chosen] */
export const pupilLocale = (chosen) =>
  choice(t("language"), "locale", [["", t("pupil_no_locale")], ...offeredLocales()], chosen);
