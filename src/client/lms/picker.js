// Keeps the picker in step with what the teacher has chosen.

const form = /** @type {HTMLFormElement} */ (document.getElementById("picker"));
const localDue = /** @type {HTMLInputElement} */ (document.getElementById("local-due"));
const pastDue = /** @type {HTMLElement} */ (document.getElementById("past-due"));
const samples = /** @type {HTMLElement} */ (document.getElementById("samples"));

function showChosenGame() {
  for (const fields of form.querySelectorAll("fieldset[data-game]")) {
    const isOther = form.game.value !== `game=${fields.getAttribute("data-game")}`;
    fields.toggleAttribute("hidden", isOther);
    fields.toggleAttribute("disabled", isOther);
  }
}

function noteIfPast() {
  pastDue.hidden = !(Date.parse(form.due_at.value) < Date.now());
}

/** A slow reply must not replace a later one. */
let asked = 0;

async function showSamples() {
  const mine = ++asked;
  const body = new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
  const reply = await fetch("samples", { method: "POST", body })
    .then((response) => response.json())
    .catch(() => []);
  if (mine !== asked) return;
  /** @type {string[]} */
  const lines = Array.isArray(reply) ? reply : [reply.errors?.[0]?.reason ?? reply.detail.replaceAll("`", "")];
  samples.replaceChildren(...lines.map((textContent) => Object.assign(document.createElement("li"), { textContent })));
}

form.addEventListener("change", ({ target }) => {
  if (target === localDue) {
    form.due_at.value = localDue.value && new Date(localDue.value).toISOString();
    noteIfPast();
  } else if (target === form.game || (target instanceof Element && target.closest("fieldset"))) {
    showChosenGame();
    showSamples();
  }
});

const due = new Date(form.due_at.value);
if (!Number.isNaN(due.getTime()))
  localDue.value = new Date(due.getTime() - due.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
noteIfPast();
showChosenGame();

export {};
