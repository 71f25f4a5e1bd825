// With PSEUDO=1 the tests run in the pseudo-locale, whose words are a third longer and have a marked copy of each vowel.
// The marks are taken off the page as it is drawn, so that the same tests find the same words, and are put back
// whenever a layout is inspected. A word that arrives without them didn't come from the catalogue.

export const IS_PSEUDO = Boolean(process.env.PSEUDO);
export const PSEUDO_LOCALE = "en-XA";

export const unmarked = (text) => text.replace(/[āēīōūȳ]/g, "");

const wordsOf = (text) => text.toLowerCase().match(/\p{L}+/gu) ?? [];

/** Our name, UTF and the browser's months. Whatever a test types is added. */
const excusedWords = new Set(wordsOf("arithmus utf jan feb mar apr may jun jul aug sep sept oct nov dec"));
/** What people wrote, as the API gives it back. The names of an API key's scopes are here too. */
const ownTexts = new Set();
const OWN_FIELD = /^((\w+_)?name|username|title|((class|join)_)?code|initials|heading|examples|encoding|scopes)$/;
/** Here a `name` or a `title` is one of ours. */
const OUR_NAMES = /v1\/(games|skills|me\/mastery)/;

/** Runs in each page, and tells the console of every text that is typed, or drawn with a word that has no mark. */
function watchPage(server) {
  const WORDY = ["aria-label", "title", "label", "placeholder", "alt", "data-label"];
  const NOT_OURS = "script, style, textarea, code, select.language, select[name=locale], main [lang]:not([lang=en-XA])";
  const drawn = new Map();
  const unmark = (node, owner) => {
    const text = node.nodeValue;
    if (drawn.get(node)?.plain === text || !/[a-zāēīōūȳ]/i.test(text) || owner?.closest(NOT_OURS)) return;
    const plain = text.replace(/[āēīōūȳ]/g, "");
    drawn.set(node, { text, plain });
    // An error quotes its field's label from the page, which has no marks by then.
    const labels = owner?.id === "alert" ? [...document.querySelectorAll("label > span")] : [];
    const own = labels.reduce((rest, label) => rest.replace(label.textContent, ""), text.replace(/http\S+/g, ""));
    const isOurPage = location.origin === server && location.pathname !== "/docs";
    if (isOurPage && /(?<!\p{L})[a-z]{3,}(?!\p{L})/iu.test(own)) console.debug(`drawn ${own}`);
    if (plain !== text) node.nodeValue = plain;
  };
  const visit = (node) => {
    if (node instanceof Text) return unmark(node, node.parentElement);
    for (const attribute of node.attributes ?? []) if (WORDY.includes(attribute.name)) unmark(attribute, node);
    node.childNodes.forEach(visit);
  };
  const observer = new MutationObserver((changes) => {
    for (const { type, target, addedNodes } of changes) (type === "childList" ? addedNodes : [target]).forEach(visit);
  });
  const watch = () => {
    visit(document);
    observer.observe(document, { subtree: true, childList: true, characterData: true, attributeFilter: WORDY });
  };
  watch();
  // A new tab replaces its first, blank document without running this again.
  addEventListener("DOMContentLoaded", watch);
  const noteTyping = ({ target }) => target.tagName !== "SELECT" && console.debug(`typed ${target.value}`);
  addEventListener("input", noteTyping, true);
  globalThis.showMarks = (isShown) => {
    observer.disconnect();
    for (const [node, { text, plain }] of drawn)
      if ([text, plain].includes(node.nodeValue)) node.nodeValue = isShown ? text : plain;
    if (!isShown) watch();
  };
}

function noteOwnTexts(value, field = "") {
  if (typeof value === "string" && OWN_FIELD.test(field)) ownTexts.add(value);
  else if (Array.isArray(value)) for (const item of value) noteOwnTexts(item, field);
  else if (value && typeof value === "object")
    for (const [name, part] of Object.entries(value)) noteOwnTexts(part, name);
}

/** Resolves to a function that lists the texts which this browser profile has drawn from outside the catalogue. */
export async function watch(context, server) {
  const drawn = new Set();
  await context.addInitScript(watchPage, server);
  context.on("response", (response) => {
    if (response.url().includes("/v1/") && !OUR_NAMES.test(response.url()))
      response.json().then(noteOwnTexts, () => {});
  });
  context.on("console", (message) => {
    const [, kind, text] = message.text().match(/^(drawn|typed) (.*)/s) ?? [];
    if (kind === "drawn") drawn.add(text);
    if (kind === "typed") for (const word of wordsOf(text)) excusedWords.add(word);
  });
  const isStray = (word) => /^[a-z]{3,}$/.test(word) && /[aeiouy]/.test(word) && !excusedWords.has(word);
  return () => {
    const longestFirst = [...ownTexts].filter((own) => own.length > 2).sort((a, b) => b.length - a.length);
    const withoutOwn = (text) => longestFirst.reduce((rest, own) => rest.replaceAll(own, " "), text);
    return [...drawn].filter((text) => wordsOf(withoutOwn(text)).some(isStray));
  };
}

export const showMarks = (page, isShown) =>
  Promise.all(page.frames().map((frame) => frame.evaluate((isShown) => globalThis.showMarks?.(isShown), isShown)));
