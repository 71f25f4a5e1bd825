import { Problem, post, postOnce } from "../api.js";
import { card, cards, field, form, go, h, link, row, show } from "./dom.js";
import { isGuest } from "./guest.js";
import { deviceId, keepTokens } from "./kept.js";
import { keepChoice } from "./language.js";
import { t } from "./text.js";

/** @param {string} path @param {object} [more] of the request @returns {(values: Record<string, string>) => Promise<void>} */
const enter =
  (path, more) =>
  async ({ remember, ...body }) => {
    const sent = { ...body, ...more };
    const tokens =
      path === "login" ? post("v1/auth/login", { ...sent, device_id: deviceId() }) : postOnce(`v1/auth/${path}`, sent);
    keepTokens(await tokens, Boolean(remember));
    // They are signed in by now, whatever becomes of this.
    await keepChoice().catch(() => {});
    go(location.hash === "#/register" ? "" : location.hash.slice(2));
  };

/** The API's words are about a password, which a card doesn't have. @param {Record<string, string>} card */
const enterWithCard = (card) =>
  enter("login")(card).catch((error) => {
    const isWrong = error instanceof Problem && error.body.code === "invalid_credentials";
    throw isWrong ? new Problem({ ...error.body, detail: t("signin_card_wrong") }) : error;
  });

const remember = () => field(t("signin_remember"), "remember", { type: "checkbox" });
const username = () => field(t("signin_username"), "username", { autocapitalize: "none", spellcheck: "false" });

/** A guest becomes the account, and so keeps their games. */
export function register() {
  const password = field(t("register_password"), "password", {
    type: "password",
    minlength: 8,
    autocomplete: "new-password",
  });
  const input = /** @type {HTMLInputElement} */ (password.lastElementChild);
  const reveal = field(t("register_show_password"), "", {
    type: "checkbox",
    onchange: (event) => (input.type = event.target.checked ? "text" : "password"),
  });
  const send = enter("register", isGuest() ? { keep_history: true } : {});
  show(
    t("register_title"),
    h("p", { class: "lead" }, isGuest() ? t("register_keeps_games") : t("register_text")),
    h(
      "div",
      { class: "narrow" },
      card(t("register_heading"), form(send, t("register_submit"), username(), password, reveal, remember())),
    ),
    row(link(t("register_not_now"), "")),
  );
}

export function signIn() {
  show(
    t("signin_title"),
    h("p", { class: "lead" }, t("signin_text")),
    cards(
      card(
        t("signin_guest_heading"),
        h("p", {}, t("signin_guest_text")),
        form(enter("guest"), t("signin_guest_submit"), remember()),
      ),
      card(
        t("signin_card_heading"),
        form(
          enterWithCard,
          t("signin_card_submit"),
          field(t("signin_class_code"), "class_code", { autocapitalize: "characters" }),
          username(),
          field(t("signin_secret_words"), "password", { autocapitalize: "none", spellcheck: "false" }),
        ),
      ),
      card(
        t("signin_account_heading"),
        form(
          enter("login"),
          t("signin_account_submit"),
          username(),
          field(t("signin_password"), "password", { type: "password" }),
          remember(),
        ),
        h("p", {}, h("a", { href: "#/register" }, t("register_title"))),
      ),
    ),
  );
}
