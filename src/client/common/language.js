// The language switch. The server keeps a person's choice, and each reply says which language is theirs.

import { patch } from "../api.js";
import { attempt, redraw, select } from "./dom.js";
import { jot, keepTokens, recall, tokens, user } from "./kept.js";
import { BROWSERS_LOCALE, locale, offeredLocales, t, useLocale } from "./text.js";

/** What someone chose before signing in. @type {string | undefined} */
let chosenAtTheDoor;

/** Takes up the language that this person last had, until a reply says otherwise. */
export const resumeLanguage = () =>
  useLocale((user() ? (recall("locale") ?? user()?.locale) : chosenAtTheDoor) ?? BROWSERS_LOCALE).catch(() => {});

/** @param {string} tag an empty one leaves it to their class or browser */
async function save(tag) {
  /** @type {Api["User"]} */
  const me = await patch("v1/me", { locale: tag });
  const kept = tokens();
  if (kept) keepTokens({ ...kept, user: me });
  jot("locale", me.locale);
}

/** A choice made on the sign-in page goes to whoever signs in next, unless they have a language of their own. */
export async function keepChoice() {
  const tag = chosenAtTheDoor;
  chosenAtTheDoor = undefined;
  if (tag && tag !== BROWSERS_LOCALE && !user()?.locale) await save(tag);
}

/** @param {string} tag */
async function choose(tag) {
  if (user()) await save(tag);
  else chosenAtTheDoor = tag;
  redraw();
}

export function languageSwitch() {
  const options = [...offeredLocales(), ...(user()?.locale ? [["", t("language_usual")]] : [])];
  const attributes = { class: "language", "aria-label": t("language") };
  return select(options, locale(), (tag) => attempt(() => choose(tag)), attributes);
}
