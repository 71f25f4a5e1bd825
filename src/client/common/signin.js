import { keepTokens, post } from "../api.js";
import { card, field, form, go, h, show } from "./dom.js";

/** @param {string} path @returns {(values: Record<string, string>) => Promise<void>} */
const enter =
  (path) =>
  async ({ remember, ...body }) => {
    keepTokens(await post(`v1/auth/${path}`, body), Boolean(remember));
    go(location.hash === "#/register" ? "" : location.hash.slice(2));
  };

const remember = () => field("This is my own computer: keep me signed in", "remember", { type: "checkbox" });
const username = () => field("Username", "username", { autocapitalize: "none", spellcheck: "false" });

/** @param {string} page */
export function signIn(page) {
  if (page === "register") {
    const password = field("Password (8 or more characters)", "password", {
      type: "password",
      minlength: 8,
      autocomplete: "new-password",
    });
    return show(
      "Make an account",
      card("Your details", form(enter("register"), "Make my account", username(), password, remember())),
    );
  }
  show(
    "Welcome to Arithmus!",
    h(
      "div",
      { class: "cards" },
      card(
        "Just play",
        h("p", {}, "Jump straight in. You don't need an account."),
        form(enter("guest"), "Play as a guest"),
      ),
      card(
        "I have a class card",
        form(
          enter("login"),
          "Join my class",
          field("Class code", "class_code", { autocapitalize: "characters" }),
          username(),
          field("Secret words", "password", { autocapitalize: "none", spellcheck: "false" }),
        ),
      ),
      card(
        "I have an account",
        form(enter("login"), "Sign in", username(), field("Password", "password", { type: "password" }), remember()),
        h("p", {}, h("a", { href: "#/register" }, "Make an account")),
      ),
    ),
  );
}
