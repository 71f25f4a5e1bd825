// The home page, and the pages from which a game is started.

import { all, get, post, postOnce, user } from "../api.js";
import { ask, capital, card, facts, field, form, go, h, link, row, show, table, when } from "../common/dom.js";
import { gameOptions, levelChoice, rules } from "../common/games.js";

/** @type {Record<string, string>} */
const SIGNS = { quiz: "A B", drill: "7×8", practice: "½", puzzle: "5×5", battle: "d20" };

/** @param {string} sign @param {string} title @param {string} text @param {string} hash */
const tile = (sign, title, text, hash) =>
  h(
    "a",
    { class: "card tile", href: `#/${hash}` },
    h("span", { class: "sign", "aria-hidden": "true" }, sign),
    h("h2", {}, title),
    h("p", {}, text),
  );

export async function home() {
  /** @type {[Api["Game"][], Api["AssignmentList"], Api["SessionSummaryList"]]} */
  const [games, work, open] = await Promise.all([
    all("v1/games"),
    get("v1/me/assignments"),
    get("v1/sessions?status=active&limit=5"),
  ]);
  const me = user();
  /** @param {Record<string, string>} body */
  const join = async (body) =>
    ask(
      "Asked!",
      h("p", {}, `The teacher of ${(await post("v1/join-requests", body)).class_name} will let you in.`),
      "OK",
    );
  show(
    `Hello, ${me?.name}!`,
    work.items.length > 0 &&
      card(
        "From your teacher",
        table(
          "Assignments",
          ["Work", "Due", "Grade"],
          work.items.map((item) => [
            link(item.title, `assignment/${item.id}`),
            when(item.due_at) ?? "Any time",
            item.result?.grade ?? "Not started",
          ]),
        ),
      ),
    open.items.length > 0 &&
      card(
        "Carry on playing",
        row(open.items.map((item) => link(`${capital(item.game)}: ${item.score} points`, `play/${item.id}`))),
      ),
    h(
      "div",
      { class: "cards" },
      games.map((game) =>
        tile(SIGNS[game.game] ?? "?", game.title, game.welcome.replace(/^Welcome.*?! /, ""), `game/${game.game}`),
      ),
      tile("4d6", "Dice roller", "Roll any dice you like, and see the odds.", "roller"),
    ),
    me?.kind === "registered" &&
      me.role === "player" &&
      card("Join a class", form(join, "Ask to join", field("Join code", "join_code"))),
  );
}

const age = () => field("How old are you?", "age", { type: "number", inputmode: "numeric" });

/** @param {string} path @param {object} body */
const start = async (path, body) => go(`play/${(await postOnce(path, body)).id}`);

/** @param {string} name */
export async function gamePage(name) {
  /** @type {Api["Game"]} */
  const game = await get(`v1/games/${name}`);
  show(
    game.title,
    h("p", { class: "lead" }, game.welcome),
    h(
      "div",
      { class: "cards" },
      card(
        "Ready?",
        form(
          (values) => start("v1/sessions", { game: name, ...gameOptions(values) }),
          "Start",
          name === "quiz" && [field("Your name", "name", { value: user()?.name }), age()],
          name === "drill" && field("Your three initials", "initials", { autocapitalize: "characters" }),
          name === "battle" &&
            field("Add the enemy's base attack to each roll", "add_base_attack", { type: "checkbox" }),
          levelChoice(game),
        ),
      ),
      card("How to play", rules(game)),
    ),
  );
}

/** @param {string} id */
export async function assignmentPage(id) {
  /** @type {Api["Assignment"]} */
  const work = await get(`v1/assignments/${id}`);
  const { attempts = 0, grade, open_session_id: open } = work.result ?? {};
  const begin = form(
    (values) => start(`v1/assignments/${id}/attempts`, gameOptions(values)),
    "Start",
    work.game === "quiz" && age(),
  );
  show(
    work.title,
    facts({ "Tries used": `${attempts} of ${work.max_attempts}`, "Your grade": grade, Due: when(work.due_at) }),
    h(
      "div",
      { class: "cards" },
      card(
        "Ready?",
        open
          ? link("Carry on", `play/${open}`)
          : attempts < work.max_attempts
            ? begin
            : h("p", {}, "You have finished this one. Well done!"),
      ),
      card("How to play", rules(await get(`v1/games/${work.game}`))),
    ),
  );
}
