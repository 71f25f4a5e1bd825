// Every word on the screen comes from the catalogue in src/locales, which the build compiles into messages.js.

import { locale, messages } from "../messages.js";

/** @import { Arguments, Pattern } from "../messages.js" */
/** @typedef {Record<string, string | number | Node>} Values */

const PLURALS = new Intl.PluralRules(locale);

/** @param {Pattern} pattern @param {Values} values @returns {(string | Node)[]} */
function expand(pattern, values) {
  return pattern.flatMap((item) => {
    if (typeof item === "string") return item;
    if ("variable" in item) {
      const value = values[item.variable];
      return value instanceof Node ? value : String(value);
    }
    const value = values[item.selector];
    const wanted = typeof value === "number" ? [String(value), PLURALS.select(value)] : [String(value)];
    return expand(item.variants[wanted.find((key) => Object.hasOwn(item.variants, key)) ?? item.default], values);
  });
}

/**
 * A message as text. Write its key as a literal, so that the build can check it.
 * @template {keyof Arguments} K @param {K} key @param {Arguments[K]} args
 */
export function t(key, ...args) {
  return expand(messages[key], args[0] ?? {}).join("");
}

/**
 * A message with elements inside it, as those elements and the runs of text between them.
 * @template {keyof Arguments} K @param {K} key @param {Arguments<Node>[K]} args
 */
export function tParts(key, ...args) {
  /** @type {(string | Node)[]} */
  const parts = [];
  for (const part of expand(messages[key], args[0] ?? {}))
    parts.push(typeof part === "string" && typeof parts.at(-1) === "string" ? parts.pop() + part : part);
  return parts;
}
