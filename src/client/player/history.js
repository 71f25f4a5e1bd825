// A player's saved games and past reports.

import { all, get } from "../api.js";
import { button, go, h, link, note, row, select, show, when } from "../common/dom.js";
import { isKnown, SIGNS } from "../common/games.js";
import { guestNotice } from "../common/guest.js";
import { tabs } from "../common/tabs.js";
import { t } from "../common/text.js";
import { raceInvitations } from "../race/joining.js";

const PAGE = 24;

/** @param {Api["SessionSummary"]} session @param {Api["Assignment"][]} [work] names the games that were set */
export function gameLink({ id, game, status, score, summary, created_at, assignment_id, race_id }, work = []) {
  const name = t("game_name", { game });
  const title = race_id ? t("race_in_history") : (work.find((item) => item.id === assignment_id)?.title ?? name);
  return h(
    "a",
    { class: `saved ${game}`, href: `#/${status === "active" ? "play" : "report"}/${id}` },
    h("span", { class: "sign", "aria-hidden": "true" }, SIGNS[game]),
    h(
      "span",
      { class: "stack" },
      h("b", {}, t("history_title", { title, points: score })),
      summary && h("span", {}, summary),
      note(t("history_when", { status: race_id ? "completed" : status, time: when(created_at) ?? "" })),
    ),
  );
}

/** @param {string} [part] @param {string} [game] */
export async function gameHistory(part, game = "") {
  const { links, current } = tabs(
    {
      all: { label: t("history_all"), name: "all", filter: "" },
      saved: { label: t("history_saved"), name: "saved", filter: "&status=active" },
    },
    "history",
    part,
  );
  const path = `v1/sessions?limit=${PAGE}${current.filter}${game && `&game=${game}`}`;
  /** @type {[Api["SessionSummaryList"], Api["Assignment"][], Api["RaceSummary"][]]} */
  const [first, work, races] = await Promise.all([get(path), all("v1/me/assignments"), all("v1/me/races")]);
  /** Its points and its report would give away an answer that the class is still working on. @param {Api["SessionSummary"]} session */
  const isBeingRaced = ({ race_id }) => races.some(({ id }) => id === race_id);
  const list = h("div", { class: "cards even" });
  let cursor = "";
  const more = button(t("history_more"), async () => add(await get(`${path}&cursor=${cursor}`))[0]?.focus());

  /** @param {Api["SessionSummaryList"]} page */
  function add({ items, next_cursor = "" }) {
    const added = items.filter((item) => isKnown(item) && !isBeingRaced(item)).map((item) => gameLink(item, work));
    list.append(...added);
    cursor = next_cursor;
    more.hidden = !cursor;
    return added;
  }

  const games = [["", t("history_any_game")], ...Object.keys(SIGNS).map((game) => [game, t("game_name", { game })])];
  const choose = (/** @type {string} */ game) => go(`history/${current.name}/${game}`);
  links.append(select(games, game, choose, { id: "history-game", "aria-label": t("progress_game") }));
  show(
    t("nav_history"),
    guestNotice(),
    links,
    raceInvitations(races),
    add(first).length === 0 && [h("p", {}, t("nothing_yet")), row(link(t("back_to_games"), ""))],
    list,
    row(more),
  );
}
