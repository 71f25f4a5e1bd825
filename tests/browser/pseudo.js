// With PSEUDO=1 the tests run in the pseudo-locale, whose words are a third longer and have a marked copy of each vowel.
// The marks are taken off the page as it is drawn, so that the same tests find the same words, and are put back
// whenever a layout is inspected. A word that arrives without them didn't come from the catalogue.

export const IS_PSEUDO = Boolean(process.env.PSEUDO);
export const PSEUDO_LOCALE = "en-XA";

export const unmarked = (text) => text.replace(/[āēīōūȳ]/g, "");

/** Runs in each page, and tells the console of every text that is drawn or typed. */
function watchPage() {
  const WORDY = ["aria-label", "title", "label", "placeholder", "alt", "data-label"];
  const drawn = new Map();
  const unmark = (node, owner) => {
    const text = node.nodeValue;
    if (drawn.get(node)?.plain === text || owner?.closest("script, style, textarea, code, .language")) return;
    const plain = text.replace(/[āēīōūȳ]/g, "");
    drawn.set(node, { text, plain });
    if (/[a-z]{3}/i.test(text)) console.debug(`drawn ${text}`);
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
  const watch = () =>
    observer.observe(document, { subtree: true, childList: true, characterData: true, attributeFilter: WORDY });
  watch();
  addEventListener(
    "input",
    ({ target }) => target.tagName !== "SELECT" && console.debug(`typed ${target.value}`),
    true,
  );
  globalThis.showMarks = (isShown) => {
    observer.disconnect();
    for (const [node, { text, plain }] of drawn)
      if ([text, plain].includes(node.nodeValue)) node.nodeValue = isShown ? text : plain;
    if (!isShown) watch();
  };
}

const wordsOf = (text) => text.toLowerCase().match(/\p{L}+/gu) ?? [];

/** What no catalogue has: our name, the browser's months, and what the tests upload or send by other ways than typing. */
const known = new Set(wordsOf(`arithmus jan feb mar apr may jun jul aug sep sept oct nov dec`));
const seen = new Map();

/** Starts to watch a browser profile. */
export async function watch(context) {
  await context.addInitScript(watchPage);
  context.on("console", (message) => {
    const [, kind, text] = message.text().match(/^(drawn|typed) (.*)/s) ?? [];
    if (kind === "typed") for (const word of wordsOf(text)) known.add(word);
    if (kind === "drawn") for (const word of wordsOf(text)) seen.set(word, text);
  });
}

/** Each word that was drawn with no marks and is nobody's own, with a text that it stood in. */
export const strays = () =>
  [...seen]
    .filter(([word]) => /^[a-z]{3,}$/.test(word) && /[aeiouy]/.test(word) && !known.has(word))
    .map(([word, text]) => `${word}: ${unmarked(text).slice(0, 80)}`);

/** @param {boolean} isShown */
export const showMarks = (page, isShown) =>
  Promise.all(page.frames().map((frame) => frame.evaluate((isShown) => globalThis.showMarks?.(isShown), isShown)));
