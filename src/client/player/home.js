// The home page, and the pages from which a game is started.

import { all, get, post, postOnce, user } from "../api.js";
import { ask, card, facts, field, form, go, h, link, row, show, table, when } from "../common/dom.js";
import { gameOptions, isKnown, levelChoice, requireKnown, rules, SIGNS } from "../common/games.js";
import { t } from "../common/text.js";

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
  const [allGames, assignments, sessions] = await Promise.all([
    all("v1/games"),
    get("v1/me/assignments"),
    get("v1/sessions?status=active&limit=5"),
  ]);
  const games = allGames.filter(isKnown);
  const work = assignments.items.filter(isKnown);
  const open = sessions.items.filter(isKnown);
  const me = user();
  /** @param {Record<string, string>} body */
  const join = async (body) => {
    const { class_name } = await post("v1/join-requests", body);
    await ask(t("join_asked_title"), h("p", {}, t("join_asked_text", { class: class_name })), t("ok"));
  };
  show(
    t("home_title", { name: me?.name ?? "" }),
    work.length > 0 &&
      card(
        t("home_work_heading"),
        table(
          t("home_work_table"),
          [t("home_work"), t("home_due"), t("home_grade")],
          work.map((item) => [
            link(item.title, `assignment/${item.id}`),
            when(item.due_at) ?? t("home_any_time"),
            item.result?.grade ?? t("home_not_started"),
          ]),
        ),
      ),
    open.length > 0 &&
      card(
        t("home_open_heading"),
        row(
          open.map(({ id, game, score }) =>
            link(t("home_open_game", { game: t("game_name", { game }), points: score }), `play/${id}`),
          ),
        ),
      ),
    h(
      "div",
      { class: "cards" },
      games.map((game) =>
        tile(SIGNS[game.game], game.title, game.welcome.replace(/^Welcome.*?! /, ""), `game/${game.game}`),
      ),
      tile("4d6", t("roller_title"), t("home_roller_text"), "roller"),
    ),
    me?.kind === "registered" &&
      me.role === "player" &&
      card(t("join_heading"), form(join, t("join_submit"), field(t("join_code"), "join_code"))),
  );
}

const age = () => field(t("start_age"), "age", { type: "number", inputmode: "numeric" });

/** @param {string} path @param {object} body */
const start = async (path, body) => go(`play/${(await postOnce(path, body)).id}`);

/** @param {string} name */
export async function gamePage(name) {
  /** @type {Api["Game"]} */
  const game = await get(`v1/games/${name}`);
  requireKnown(game);
  show(
    game.title,
    h("p", { class: "lead" }, game.welcome),
    h(
      "div",
      { class: "cards" },
      card(
        t("start_heading"),
        form(
          (values) => start("v1/sessions", { game: name, ...gameOptions(values) }),
          t("start_submit"),
          name === "quiz" && [field(t("start_name"), "name", { value: user()?.name }), age()],
          name === "drill" && field(t("start_initials"), "initials", { autocapitalize: "characters" }),
          name === "battle" && field(t("start_add_base_attack"), "add_base_attack", { type: "checkbox" }),
          levelChoice(game),
        ),
      ),
      card(t("game_rules"), rules(game)),
    ),
  );
}

/** @param {string} id */
export async function assignmentPage(id) {
  /** @type {Api["Assignment"]} */
  const work = await get(`v1/assignments/${id}`);
  requireKnown(work);
  const { attempts = 0, grade, open_session_id: open } = work.result ?? {};
  const begin = form(
    (values) => start(`v1/assignments/${id}/attempts`, gameOptions(values)),
    t("start_submit"),
    work.game === "quiz" && age(),
  );
  show(
    work.title,
    facts(
      [t("assignment_tries_used"), t("count_of_total", { count: attempts, total: work.max_attempts })],
      [t("assignment_grade"), grade],
      [t("home_due"), when(work.due_at)],
    ),
    h(
      "div",
      { class: "cards" },
      card(
        t("start_heading"),
        open
          ? link(t("game_carry_on"), `play/${open}`)
          : attempts < work.max_attempts
            ? begin
            : h("p", {}, t("assignment_finished")),
      ),
      card(t("game_rules"), rules(await get(`v1/games/${work.game}`))),
    ),
  );
}
