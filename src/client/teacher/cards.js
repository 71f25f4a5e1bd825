// Sign-in cards, to print and cut up.

import { button, card, go, h, row, show } from "../common/dom.js";
import { t, tParts } from "../common/text.js";

/** @param {string | undefined} text */
export const code = (text) => h("code", {}, text);

/**
 * @param {Api["Class"]} group
 * @param {{name: string, username?: string, secret_words?: string}[]} cards
 * @param {Api["NamedPupil"][]} [leftOut]
 */
export function printCards(group, cards, leftOut = []) {
  show(
    t("cards_title"),
    h("p", { class: "lead" }, t("cards_text")),
    leftOut.length > 0 && h("p", {}, t("cards_left_out", { names: leftOut.map(({ name }) => name).join(", ") })),
    row(
      button(t("cards_print"), () => print(), { class: "primary" }),
      button(t("cards_back"), () => go(`class/${group.id}`)),
    ),
    h(
      "div",
      { class: "cards printed" },
      cards.map(({ name, username, secret_words }) =>
        card(
          name,
          h("p", {}, tParts("cards_address", { address: code(location.href.split("#")[0]) })),
          h("p", {}, tParts("roster_class_code", { class_code: code(group.class_code) })),
          h("p", {}, tParts("cards_username", { username: code(username) })),
          h("p", {}, tParts("cards_secret_words", { words: code(secret_words) })),
        ),
      ),
    ),
  );
}
