// The home page, and the page from which a game is started.

import { all, get, postOnce } from "../api.js";
import { tell } from "../common/dialogs.js";
import { button, card, cards, choice, field, form, go, h, link, personal, row, show, valuesOf } from "../common/dom.js";
import { gameChoices, gameOptions, isKnown, requireKnown, rules, SIGNS } from "../common/games.js";
import { guestNotice } from "../common/guest.js";
import { user } from "../common/kept.js";
import { isPrintable, printGame } from "../common/sheet.js";
import { t } from "../common/text.js";
import { joinCard } from "../race/joining.js";
import { gameLink } from "./history.js";
import { record } from "./record.js";
import { workList } from "./work.js";

const SAVED_ON_HOME = 3;

/** @param {string} sign @param {string} title @param {string} text @param {string} hash */
const tile = (sign, title, text, hash) =>
  h(
    "a",
    { class: `card tile ${hash.split("/").at(-1)}`, href: `#/${hash}` },
    h("span", { class: "sign", "aria-hidden": "true" }, sign),
    h("h2", {}, title),
    h("p", {}, text),
  );

export async function home() {
  /** @type {[Api["Game"][], Api["Assignment"][], Api["SessionSummaryList"], Api["Stats"], Api["RaceSummary"][]]} */
  const [allGames, assignments, sessions, stats, races] = await Promise.all([
    all("v1/games"),
    all("v1/me/assignments"),
    get("v1/sessions?status=active&limit=100"),
    get("v1/me/stats"),
    all("v1/me/races"),
  ]);
  // A worksheet needs a teacher's questions, so it has no tile.
  const games = allGames.filter((game) => isKnown(game) && game.game !== "worksheet");
  const work = assignments.filter(isKnown);
  // Set work and races are carried on from their own lists, which leave out what no longer counts.
  const open = sessions.items.filter((item) => isKnown(item) && !item.assignment_id && !item.race_id);
  const me = user();
  /** @param {Record<string, string>} body */
  const join = async (body) => {
    const { class_name } = await postOnce("v1/join-requests", body);
    await tell(t("join_asked_title"), t("join_asked_text", { class: class_name }));
  };
  show(
    personal(t("home_title", { name: me?.name ?? "" })),
    guestNotice(),
    joinCard(races),
    work.length > 0 && workList(work),
    open.length > 0 &&
      card(
        t("home_open_heading"),
        h(
          "div",
          { class: "cards even" },
          open.slice(0, SAVED_ON_HOME).map((session) => gameLink(session)),
        ),
        open.length > SAVED_ON_HOME && row(link(t("home_open_all"), "history/saved")),
      ),
    h(
      "div",
      { class: "cards" },
      games.map((game) =>
        tile(SIGNS[game.game], game.title, game.welcome.replace(/^Welcome.*?! /, ""), `game/${game.game}`),
      ),
      tile("4d6", t("roller_title"), t("home_roller_text"), "roller"),
    ),
    record(stats),
    me?.kind === "registered" &&
      me.role === "player" &&
      card(t("join_heading"), form(join, t("join_submit"), field(t("join_code"), "join_code"))),
  );
}

const clockChoice = () =>
  choice(t("start_clock"), "time_limit_seconds", [
    ["", t("start_clock_usual")],
    ...[20, 60].map((minutes) => [String(minutes * 60), t("start_clock_longer", { minutes })]),
  ]);

/** @param {object} options */
const start = async (options) => go(`play/${(await postOnce("v1/sessions", options)).id}`);

/** @param {string} name */
export async function gamePage(name) {
  if (name === "worksheet") return go("");
  /** @type {[Api["Game"], Api["AssignmentList"], Api["Skill"][]]} */
  const [game, work, skills] = await Promise.all([
    get(`v1/games/${name}`),
    get("v1/me/assignments?limit=1"),
    name === "practice" ? all("v1/skills") : [],
  ]);
  requireKnown(game);
  const choices = form(
    (values) => start({ game: name, ...gameOptions(values) }),
    t("start_submit"),
    name === "quiz" && [
      field(t("start_name"), "name", { value: user()?.name }),
      field(t("start_age"), "age", { type: "number", inputmode: "numeric" }),
    ],
    name === "drill" && field(t("start_initials"), "initials", { autocapitalize: "characters" }),
    name === "battle" && field(t("start_add_base_attack"), "add_base_attack", { type: "checkbox" }),
    gameChoices(game, skills),
    name === "puzzle" && clockChoice(),
  );
  const print = () => printGame(name, gameOptions(valuesOf(choices)));
  show(
    game.title,
    h("p", { class: "lead" }, game.welcome),
    work.items.length > 0 && h("p", { class: "feedback" }, t("start_just_for_fun")),
    cards(
      card(t("start_heading"), choices, isPrintable(name) && button(t("paper_make"), print)),
      card(t("game_rules"), rules(game)),
    ),
  );
}
