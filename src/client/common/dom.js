// Builds pages from elements and text nodes. Nothing is parsed as HTML, so a name is always just text.

import { Problem, request } from "../api.js";
import { controlFor, inWords, slipIn } from "./errors.js";
import { isLaunched } from "./launch.js";
import { addressOf } from "./lifetime.js";
import { locale, t, written } from "./text.js";

/** @typedef {Node | string | number | false | undefined} Leaf */
/** @typedef {Leaf | (Leaf | Leaf[])[]} Child */

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} [attributes]
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (name === "style") element.style.cssText = String(value);
    else if (value !== undefined && value !== false) element.setAttribute(name, value === true ? "" : String(value));
  }
  return fill(element, children);
}

/** @template {Element} E @param {E} element @param {Child[]} children */
export function fill(element, children) {
  const shown = children.flat(2).filter((child) => child !== false && child !== undefined);
  element.replaceChildren(...shown.map((child) => (child instanceof Node ? child : written(child))));
  return element;
}

/** @param {string} selector */
export const $ = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/** The element that had the focus when the last screen ended. @type {string | undefined} */
let lastFocused;

/** The screen that has ended stays in view until the next is drawn, but can't be used. */
export function freeze() {
  lastFocused = document.activeElement?.id;
  $("main").inert = true;
}

/** A title with a name in it, which is kept out of the tab's title and so out of the browser's history. @param {string} title */
export const personal = (title) => new Text(title);

/** Replaces the page. Focus goes to `[autofocus]`, else stays where it was, else goes to the heading. @param {string | Text} title @param {Child[]} children */
export function show(title, ...children) {
  const main = $("main");
  const focused = main.inert ? lastFocused : document.activeElement?.id;
  main.inert = false;
  document.title = title instanceof Text ? t("product_title") : t("page_title", { title });
  fill(main, [h("h1", { tabindex: -1 }, title), ...children]);
  const asked = $("main [autofocus]");
  const kept = !asked && focused ? document.getElementById(focused) : null;
  if (!kept) scrollTo(0, 0);
  (asked ?? kept ?? $("h1")).focus();
}

/** Tells a screen reader what has just happened. @param {string} text */
export function announce(text) {
  fill($("#announcer"), [h("span", {}, text)]);
}

/** An error takes its own place in the page, near its cause, so that it covers nothing. @param {unknown} error @param {Element} [source] */
function showError(error, source) {
  const from = source?.isConnected ? source : undefined;
  const form = from?.closest("form");
  const alert = h("p", { id: "alert", role: "alert" }, inWords(error, form ?? document));
  const reserved = $("dialog[open]") ? undefined : $("[data-alerts]");
  if (reserved) reserved.prepend(alert);
  else if (form && !form.matches(".pair")) form.lastElementChild?.before(alert);
  else (from?.closest(".scroll") ?? from?.closest(".row") ?? from ?? $("dialog[open] h2") ?? $("h1"))?.after(alert);
  if (error instanceof Problem && form)
    controlFor(error.body.errors?.[0]?.pointer, form)?.setAttribute("aria-invalid", "true");
  alert.scrollIntoView({ block: "nearest" });
}

/** Runs what a person asked for, and shows any refusal. @param {() => unknown} work @param {Element} [source] what they pressed */
export async function attempt(work, source) {
  $("#alert")?.remove();
  $("[aria-invalid]")?.removeAttribute("aria-invalid");
  try {
    await work();
  } catch (error) {
    $("#alert")?.remove();
    showError(error, source);
    if (!(error instanceof Problem)) throw error;
  }
}

/** The browser's own bubble would cover buttons, in words for adults. @param {Event} event a control's `invalid` */
export function showSlip(event) {
  event.preventDefault();
  const control = /** @type {HTMLInputElement} */ (event.target);
  if (control !== control.form?.querySelector(":is(input, select, textarea):invalid")) return;
  control.focus();
  attempt(() => Promise.reject(slipIn(control)), control);
}

/** Ignores a second press until the first is done, and the second click of a double click. @param {() => unknown} work */
export function once(work) {
  let busy = false;
  return async (/** @type {UIEvent} */ event) => {
    event.preventDefault();
    if (busy || event.detail > 1) return;
    busy = true;
    await attempt(work, /** @type {Element} */ (event.currentTarget)).finally(() => (busy = false));
  };
}

/** @param {Child} label @param {() => unknown} work @param {Parameters<typeof h>[1]} [attributes] */
export const button = (label, work, attributes = {}) =>
  h("button", { type: "button", onclick: once(work), ...attributes }, label);

/** @param {string} label @param {string} hash @param {string} [style] */
export const link = (label, hash, style = "") => h("a", { class: `button ${style}`, href: `#/${hash}` }, label);

export const homeLink = () => link(isLaunched() ? t("back_to_activity") : t("back_to_games"), "");

/** A link within text or a table. @param {Child} label @param {string} hash */
export const textLink = (label, hash) => h("a", { href: `#/${hash}` }, label);

/** @param {HTMLFormElement} element */
export const valuesOf = (element) => /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(element)));

/** @param {(values: Record<string, string>) => unknown} work @param {string} label @param {Child[]} fields */
export function form(work, label, ...fields) {
  /** @type {HTMLFormElement} */
  const element = h(
    "form",
    { onsubmit: once(() => work(valuesOf(element))) },
    ...fields,
    h("button", { class: "primary", id: label.replace(/\s/g, "-") }, label),
  );
  return element;
}

/** @param {string} label @param {string} name @param {Parameters<typeof h>[1]} [attributes] */
export const field = (label, name, attributes = {}) =>
  h(
    "label",
    { class: attributes.type === "checkbox" && "tick" },
    h("span", {}, label),
    h("input", { name, required: attributes.type !== "checkbox", autocomplete: "off", ...attributes }),
  );

/** @param {string} label @param {string} name @param {string} [text] */
export const textField = (label, name, text) =>
  h("label", {}, h("span", {}, label), h("textarea", { name, rows: 8, required: true, spellcheck: "false" }, text));

/** @param {string[][]} options @param {string} [chosen] */
const optionList = (options, chosen) =>
  options.map(([value, text]) => h("option", { value, selected: value === chosen }, text ?? value));

/** @param {string} label @param {string} name @param {string[][]} options each a value and its label @param {string} [chosen] */
export const choice = (label, name, options, chosen) =>
  h("label", {}, h("span", {}, label), h("select", { name }, optionList(options, chosen)));

/** A list that acts as soon as it is changed. @param {string[][]} options each a value and its label @param {string | undefined} chosen @param {(value: string) => unknown} change @param {Parameters<typeof h>[1]} attributes */
export const select = (options, chosen, change, attributes) =>
  h("select", { onchange: (event) => change(event.target.value), ...attributes }, optionList(options, chosen));

/** @param {string} title @param {Child[]} children */
export const card = (title, ...children) => h("section", { class: "card" }, h("h2", {}, title), ...children);

/** Keeps the elements of a message in view, and its words for screen readers. @param {(string | Node)[]} parts */
export const unseenWords = (parts) =>
  parts.map((part) => (part instanceof Node ? part : h("span", { class: "unseen" }, part)));

/** Cards side by side, where there is room. @param {Child[]} children */
export const cards = (...children) => h("div", { class: "cards" }, ...children);

/** @param {Child[]} children */
export const stack = (...children) => h("div", { class: "stack" }, ...children);

/** @param {Child} text */
export const note = (text) => h("small", {}, text);

/** @param {Child[]} children */
export const row = (...children) => h("div", { class: "row" }, ...children);

/** A figure with no value is left out. @param {[name: string, value: Leaf][]} figures */
export const facts = (...figures) =>
  h(
    "dl",
    { class: "facts" },
    figures.map(([name, value]) => value !== undefined && h("div", {}, h("dt", {}, name), h("dd", {}, value))),
  );

/** The first cell of each row is its heading. On a phone, one with many columns becomes a list. @param {string} name @param {Leaf[]} headings @param {Leaf[][]} rows */
export function table(name, headings, rows) {
  if (rows.length === 0) return h("p", {}, t("nothing_yet"));
  const line = (/** @type {Leaf[]} */ [first, ...rest]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, first),
      rest.map((content, at) => {
        const cell = content instanceof HTMLTableCellElement ? content : h("td", {}, content);
        const heading = headings[at + 1];
        if (typeof heading === "string" && heading !== t("actions")) cell.dataset.label = heading;
        return cell;
      }),
    );
  const head = h(
    "thead",
    {},
    h(
      "tr",
      {},
      headings.map((heading) => h("th", { scope: "col" }, heading)),
    ),
  );
  return h(
    "div",
    { class: headings.length > 3 ? "scroll wide" : "scroll", tabindex: 0, role: "group", "aria-label": name },
    h("table", {}, head, h("tbody", {}, rows.map(line))),
  );
}

/** A table of values that need no labels. On a phone it becomes a list, however few its columns. @param {Parameters<typeof table>} parts */
export const folding = (...parts) => h("div", { class: "folding" }, table(...parts));

/** A table whose headings and first column stay in view as it scrolls. @param {Parameters<typeof table>} parts */
export const pinned = (...parts) => h("div", { class: "pinned" }, table(...parts));

/** @param {string} label @param {string} path @param {string} name */
export const download = (label, path, name) =>
  button(label, async () => h("a", { href: addressOf(await request("GET", path)), download: name }).click());

/** @param {string} hash */
export function go(hash) {
  if (location.hash === `#/${hash}`) dispatchEvent(new HashChangeEvent("hashchange"));
  else location.hash = `#/${hash}`;
}

/** Draws the page again from the server. */
export const redraw = () => go(location.hash.slice(2));

/** @param {string} time @param {string} [timeZone] */
export const day = (time, timeZone) => new Date(time).toLocaleDateString(locale(), { dateStyle: "medium", timeZone });

/** @param {string | undefined} time */
export const when = (time) =>
  time && new Date(time).toLocaleString(locale(), { dateStyle: "medium", timeStyle: "short" });

/** Such as 2:05. @param {number} seconds */
export const minutes = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** Only none is 0%, and only all is 100%. @param {number} share @param {number} [digits] after the point */
export function percent(share, digits = 0) {
  const least = 10 ** -digits;
  const rounded = Number((share * 100).toFixed(digits));
  if (rounded === 0 && share > 0) return t("percent_under", { number: Number(least.toFixed(digits)) });
  if (rounded === 100 && share < 1) return t("percent_over", { number: Number((100 - least).toFixed(digits)) });
  return t("percent", { number: rounded });
}
