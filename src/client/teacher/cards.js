// Sign-in cards, to print and cut up.

import { postOnce } from "../api.js";
import { ask, confirm } from "../common/dialogs.js";
import { button, card, go, h, row, show } from "../common/dom.js";
import { askBeforeLeaving } from "../common/leaving.js";
import { whileShown } from "../common/lifetime.js";
import { fetchLanguage, inLanguage, t, tParts } from "../common/text.js";

/** @typedef {{name: string, username?: string, secret_words?: string, locale?: string}} Card */

/** @param {string | undefined} text */
export const code = (text) => h("code", {}, text);

/** @param {Api["Class"]} group @param {Card} card */
async function inItsLanguage({ class_code }, { name, username, secret_words, locale = "" }) {
  const draw = () =>
    card(
      name,
      h("p", {}, tParts("cards_address", { address: code(location.href.split("#")[0]) })),
      h("p", {}, tParts("roster_class_code", { class_code: code(class_code) })),
      h("p", {}, tParts("cards_username", { username: code(username) })),
      h("p", {}, tParts("cards_secret_words", { words: code(secret_words) })),
    );
  // Secret words are shown only once, so a card in the teacher's language is better than none.
  return fetchLanguage(locale).then((language) => Object.assign(inLanguage(language, draw), { lang: locale }), draw);
}

/**
 * @param {Api["Class"]} group
 * @param {Card[]} cards
 * @param {Api["NamedPupil"][]} [leftOut]
 */
export async function printCards(group, cards, leftOut = []) {
  const printed = await whileShown(Promise.all(cards.map((one) => inItsLanguage(group, one))));
  askBeforeLeaving(() =>
    ask(t("cards_leave_title"), h("p", {}, t("cards_leave_text")), t("cards_leave"), t("cards_stay")),
  );
  show(
    t("cards_title"),
    h("p", { class: "lead" }, t("cards_text")),
    leftOut.length > 0 && h("p", {}, t("cards_left_out", { names: leftOut.map(({ name }) => name).join(", ") })),
    row(
      button(t("cards_print"), () => print(), { class: "primary" }),
      button(t("cards_back"), () => go(`class/${group.id}`)),
    ),
    h("div", { class: "cards printed" }, printed),
  );
}

/** @param {Api["Pupil"]} pupil */
export const hasYourCard = (pupil) => pupil.kind === "pupil" && pupil.you_keep_account;

/** @param {Api["Class"]} group @param {string[]} [pupil_ids] everyone's by default */
export async function newCards(group, pupil_ids) {
  if (!(await confirm(t("cards_confirm_title"), t("cards_confirm_text"), t("cards_confirm")))) return;
  /** @type {Api["Cards"]} */
  const { cards, left_out } = await postOnce(`v1/classes/${group.id}/cards`, { pupil_ids });
  await printCards(group, cards, left_out);
}
