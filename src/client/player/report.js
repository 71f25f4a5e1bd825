import { get } from "../api.js";
import { download, facts, link, row, show } from "../common/dom.js";
import { t } from "../common/text.js";

/** @type {Record<Api["SessionStatus"], string>} */
const TITLES = {
  active: t("report_active"),
  won: t("report_won"),
  lost: t("report_lost"),
  completed: t("report_completed"),
  timed_out: t("report_timed_out"),
  quit: t("report_quit"),
};

/** @param {string} id @param {import("../common/dom.js").Child} [lastWords] */
export async function report(id, lastWords) {
  /** @type {Api["Report"]} */
  const result = await get(`v1/sessions/${id}/report`);
  show(
    TITLES[result.status],
    lastWords,
    facts(
      [t("report_name"), result.name ?? result.initials],
      [t("report_age"), result.age],
      [t("game_level"), result.level],
      [t("report_questions"), result.questions_completed],
      [t("report_perfect_lines"), result.perfect_lines],
      [t("game_score"), result.score],
      [t("report_drill_total"), result.game === "drill" ? result.total_score : undefined],
    ),
    row(
      result.status === "active" && link(t("game_carry_on"), `play/${id}`),
      link(t("report_play_again"), `game/${result.game}`),
      download(t("report_download"), `v1/sessions/${id}/report?format=text`, `arithmus-${result.game}.txt`),
      link(t("back_to_games"), ""),
    ),
  );
}
