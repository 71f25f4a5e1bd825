// Checks the client's catalogue against its code, and writes target/messages.d.ts so that tsc checks each call.

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import * as fluent from "@fluent/syntax";

const ROOT = new URL("../../", import.meta.url);
const PLURAL_CATEGORIES = ["zero", "one", "two", "few", "many"];

/** @type {string[]} */
const faults = [];

/** The name and text of each file of a kind. @param {string} folder @param {string} extension */
const files = (folder, extension) =>
  readdirSync(new URL(folder, ROOT), { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(extension))
    .map((name) => [folder + name, readFileSync(new URL(folder + name, ROOT), "utf8")]);

/** @param {fluent.Variant} variant */
const isNumeric = ({ key }) => key instanceof fluent.NumberLiteral || PLURAL_CATEGORIES.includes(key.name);

/** Each variable of a message, with its type. @param {string} key @param {fluent.Pattern} pattern @param {Map<string, string>} types */
function variables(key, pattern, types = new Map()) {
  for (const element of pattern.elements) {
    if (element instanceof fluent.TextElement || element.expression instanceof fluent.StringLiteral) continue;
    const { expression } = element;
    if (expression instanceof fluent.VariableReference) {
      if (!types.has(expression.id.name)) types.set(expression.id.name, "string | number | Extra");
    } else if (
      expression instanceof fluent.SelectExpression &&
      expression.selector instanceof fluent.VariableReference
    ) {
      types.set(expression.selector.id.name, expression.variants.some(isNumeric) ? "number" : "string");
      for (const variant of expression.variants) variables(key, variant.value, types);
    } else faults.push(`${key} may hold only text, variables and selections on a variable`);
  }
  return types;
}

/** @type {Map<string, Map<string, string>>} */
const messages = new Map();
for (const [name, text] of files("src/locales/en-GB/client/", ".ftl")) {
  for (const entry of fluent.parse(text, {}).body) {
    if (entry instanceof fluent.BaseComment) continue;
    if (!(entry instanceof fluent.Message) || !entry.value || entry.attributes.length > 0)
      faults.push(
        `${name} has something that is not a plain message: ${text.slice(entry.span?.start, entry.span?.end)}`,
      );
    else if (messages.has(entry.id.name)) faults.push(`${entry.id.name} is defined twice`);
    else messages.set(entry.id.name, variables(entry.id.name, entry.value));
  }
}

const used = new Set();
for (const [name, text] of files("src/client/", ".js")) {
  for (const [, key] of text.matchAll(/(?<!function )\bt(?:Parts)?\((?:"(\w+)")?/g)) {
    if (key) used.add(key);
    else faults.push(`${name} asks for a message without a literal key directly after the bracket`);
  }
}
for (const key of messages.keys()) if (!used.has(key)) faults.push(`${key} is not used by the client`);

const signatures = [...messages].map(([key, types]) => {
  const fields = [...types].map(([name, type]) => `"${name}": ${type}`).join("; ");
  return `  "${key}": [${fields && `{ ${fields} }`}];`;
});
mkdirSync(new URL("target", ROOT), { recursive: true });
writeFileSync(
  new URL("target/messages.d.ts", ROOT),
  `export interface Arguments<Extra = never> {
${signatures.join("\n")}
}
export type Pattern = (
  | string
  | { variable: string }
  | { selector: string; variants: Record<string, Pattern>; default: string }
)[];
export interface Catalogue {
  locale: string;
  offered: [tag: string, name: string][];
  notation: Api["LocaleNotation"];
  messages: Record<keyof Arguments, Pattern>;
}
`,
);

for (const fault of faults) console.error(fault);
if (faults.length > 0) process.exitCode = 1;
