// A player's statistics.

import { card, facts, h, minutes } from "../common/dom.js";
import { isKnown } from "../common/games.js";
import { t } from "../common/text.js";

/** @param {number | undefined} seconds */
const time = (seconds) => (seconds === undefined ? undefined : minutes(Math.round(seconds)));

/** @param {[string, Api["GameStats"]]} entry */
const gameRecord = ([game, stats]) =>
  h(
    "div",
    { class: "stack record" },
    h("h3", {}, t("game_name", { game })),
    facts(
      [t("progress_played"), stats.games_played],
      [t("progress_finished"), stats.games_finished],
      [t("progress_best_score"), stats.best_score],
      [t("progress_total_points"), stats.total_points],
      [t("progress_average_points"), Math.round(stats.average_points)],
      [t("progress_perfect_lines"), stats.perfect_lines],
      [t("progress_average_time"), time(stats.average_seconds)],
      [t("progress_best_time"), time(stats.best_seconds)],
    ),
  );

/** @param {Api["Stats"]} stats */
export function record(stats) {
  const played = Object.entries(stats).filter(([game, { games_played }]) => isKnown({ game }) && games_played > 0);
  return card(t("progress_record"), played.length > 0 ? played.map(gameRecord) : h("p", {}, t("progress_no_record")));
}
