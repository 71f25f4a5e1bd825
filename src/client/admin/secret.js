// A secret that is shown only once.

import { ask } from "../common/dialogs.js";
import { field, h } from "../common/dom.js";
import { t } from "../common/text.js";

/** @param {string} title @param {string} text @param {string} secret */
export function showSecret(title, text, secret) {
  const onfocus = (/** @type {{target: HTMLInputElement}} */ { target }) => target.select();
  const box = field(t("secret_copy_this"), "secret", { value: secret, readonly: true, autofocus: true, onfocus });
  return ask(title, [h("p", {}, text), box], t("secret_copied"));
}
