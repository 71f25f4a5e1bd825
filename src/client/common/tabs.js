// Links between the parts of one page.

import { h, row } from "./dom.js";

/** The first part stands in for one that doesn't exist. @template {{label: string}} T @param {Record<string, T>} parts @param {string} hash @param {string} [wanted] */
export function tabs(parts, hash, wanted = "") {
  const chosen = Object.hasOwn(parts, wanted) ? wanted : Object.keys(parts)[0];
  const links = Object.entries(parts).map(([name, { label }]) =>
    h("a", { class: "button", href: `#/${hash}/${name}`, "aria-current": name === chosen && "page" }, label),
  );
  return { links: row(links), current: parts[chosen] };
}
