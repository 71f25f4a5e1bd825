// The language that a teacher gives a class or a pupil.

import { choice } from "../common/dom.js";
import { locale, offeredLocales, t } from "../common/text.js";

/** In an English-speaking school, a child's browser may be the only sign that they read another language. */
export const likelyClassLocale = () => (locale().startsWith("en") ? undefined : locale());

/** @param {string} [tag] */
export const localeName = (tag) => offeredLocales().find(([offered]) => offered === tag)?.[1];

/** @param {string} [chosen] */
export const classLocale = (chosen) =>
  choice(t("classes_locale"), "locale", [["", t("classes_no_locale")], ...offeredLocales()], chosen);

/** @param {string} [chosen] */
export const pupilLocale = (chosen) =>
  choice(t("language"), "locale", [["", t("pupil_no_locale")], ...offeredLocales()], chosen);
