// Questions and small forms in front of the page. A browser may block its own `confirm` in an iframe.

import { button, h, once, row, valuesOf } from "./dom.js";
import { atScreenEnd, whileShown } from "./lifetime.js";
import { t } from "./text.js";

/** @import { Child } from "./dom.js" */

/** Resolves to whether it was closed with "yes". @param {string} title @param {(close: (answer?: string) => void) => Child[]} draw */
function open(title, draw) {
  const dialog = h("dialog", { "aria-label": title });
  const content = draw((answer) => dialog.close(answer));
  dialog.append(...h("div", {}, h("h2", {}, title), ...content).childNodes);
  document.body.appendChild(dialog).showModal();
  // The focus may have gone to a button at the foot of a long text.
  dialog.scrollTop = 0;
  atScreenEnd(() => dialog.remove());
  const closed = new Promise((resolve) =>
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    }),
  );
  return whileShown(closed);
}

/** Resolves to whether the main button was pressed. @param {string} title @param {Child} content @param {string} yes @param {string} [no] @param {string} [style] the main button's @returns {Promise<boolean>} */
export const ask = (title, content, yes, no, style = "primary") =>
  open(title, (close) => [
    content,
    row(
      button(yes, () => close("yes"), { class: style }),
      no && button(no, () => close(), { autofocus: true }),
    ),
  ]);

/** @param {string} title @param {string} text @param {string} yes */
export const confirm = (title, text, yes) => ask(title, h("p", {}, text), yes, t("cancel"));

/** @param {string} title @param {string[]} paragraphs */
export const tell = (title, ...paragraphs) =>
  ask(
    title,
    paragraphs.map((text) => h("p", {}, text)),
    t("ok"),
  );

/**
 * A form that stays open, with what was typed, until `save` succeeds. `save` is also given the values that the person
 * changed, so that it needn't overwrite what a colleague has changed meanwhile.
 * @template T
 * @param {string} title @param {string} label @param {Child[]} fields
 * @param {(values: Record<string, string>, changed: Record<string, string>) => Promise<T>} save
 * @returns {Promise<{reply: T} | undefined>} nothing if it was cancelled
 */
export async function edit(title, label, fields, save) {
  /** @type {{reply: T} | undefined} */
  let saved;
  await open(title, (close) => {
    const submit = async () => {
      const values = valuesOf(element);
      const names = Object.keys({ ...before, ...values }).filter((name) => values[name] !== before[name]);
      saved = { reply: await save(values, Object.fromEntries(names.map((name) => [name, values[name] ?? ""]))) };
      close("yes");
    };
    /** @type {HTMLFormElement} */
    const element = h(
      "form",
      { onsubmit: once(submit) },
      ...fields,
      row(
        h("button", { class: "primary" }, label),
        button(t("cancel"), () => close()),
      ),
    );
    const before = valuesOf(element);
    // One slip of the hand mustn't lose a page of typing. Cancel still works.
    element.addEventListener("keydown", (event) => {
      const isTyped = [...element.querySelectorAll("textarea")].some((area) => area.value !== area.defaultValue);
      if (event.key === "Escape" && isTyped) event.preventDefault();
    });
    return [element];
  });
  return saved;
}
