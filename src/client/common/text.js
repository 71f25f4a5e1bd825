// Every word on the screen comes from the catalogue in src/locales, which the build compiles into a file for each locale.

/** @import { Arguments, Catalogue, Pattern } from "../messages.js" */
/** @typedef {Record<string, string | number | Node>} Values */
/** @typedef {Catalogue & {plurals: Intl.PluralRules, numbers: Intl.NumberFormat}} Language */

/** The locale that the browser asked for. */
export const BROWSERS_LOCALE = document.documentElement.lang;

/** @type {Map<string, Language>} */
const fetched = new Map();

/** @param {string} tag */
export async function fetchLanguage(tag) {
  const known = fetched.get(tag);
  if (known) return known;
  /** @type {Catalogue} */
  const catalogue = await (await fetch(new URL(`../messages/${tag}.json`, import.meta.url))).json();
  const numbers = new Intl.NumberFormat(tag, {
    maximumFractionDigits: 15,
    signDisplay: "negative",
    useGrouping: catalogue.notation.thousands_mark ? "auto" : false,
  });
  const language = { ...catalogue, plurals: new Intl.PluralRules(tag), numbers };
  fetched.set(tag, language);
  return language;
}

let current = await fetchLanguage(BROWSERS_LOCALE);

export const locale = () => current.locale;
export const notation = () => current.notation;

/** Each locale's tag and name. */
export const offeredLocales = () => current.offered;

/** What is drawn from now on is in this locale. @param {string} tag */
export async function useLocale(tag) {
  current = await fetchLanguage(tag);
  document.documentElement.lang = current.locale;
}

/** Draws one thing for a reader of another language. @template T @param {Language} language @param {() => T} draw */
export function inLanguage(language, draw) {
  const own = current;
  current = language;
  try {
    return draw();
  } finally {
    current = own;
  }
}

/** A number is written as the locale writes it. @param {string | number} value */
export const written = (value) => (typeof value === "number" ? current.numbers.format(value) : value);

/** @param {Pattern} pattern @param {Values} values @returns {(string | Node)[]} */
function expand(pattern, values) {
  return pattern.flatMap((item) => {
    if (typeof item === "string") return item;
    if ("variable" in item) {
      const value = values[item.variable];
      return value instanceof Node ? value : written(value);
    }
    const value = values[item.selector];
    const wanted = typeof value === "number" ? [String(value), current.plurals.select(value)] : [String(value)];
    return expand(item.variants[wanted.find((key) => Object.hasOwn(item.variants, key)) ?? item.default], values);
  });
}

/**
 * A message as text. Write its key as a literal, so that the build can check it.
 * @template {keyof Arguments} K @param {K} key @param {Arguments[K]} args
 */
export function t(key, ...args) {
  return expand(current.messages[key], args[0] ?? {}).join("");
}

/**
 * A message with elements inside it, as those elements and the runs of text between them.
 * @template {keyof Arguments} K @param {K} key @param {Arguments<Node>[K]} args
 */
export function tParts(key, ...args) {
  /** @type {(string | Node)[]} */
  const parts = [];
  for (const part of expand(current.messages[key], args[0] ?? {}))
    parts.push(typeof part === "string" && typeof parts.at(-1) === "string" ? parts.pop() + part : part);
  return parts;
}
