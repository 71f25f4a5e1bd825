// The screen at the end of a game, or when it is saved.

import { all, get } from "../api.js";
import { card, cards, download, facts, h, homeLink, link, note, row, show, when } from "../common/dom.js";
import { gradeText, lateText } from "../common/grades.js";
import { guestNotice, isGuest } from "../common/guest.js";
import { isLaunched } from "../common/launch.js";
import { t, tParts } from "../common/text.js";
import { previewNotice } from "./closed.js";
import { asked, given } from "./feedback.js";
import { puzzleResult } from "./puzzle/result.js";
import { changeCard, nextCard } from "./skills.js";
import { maths } from "./steps.js";
import { ownAssignment, ruleText, startButton } from "./work.js";

/** @returns {Record<Api["SessionStatus"], string>} */
const titles = () => ({
  active: t("report_active"),
  won: t("report_won"),
  lost: t("report_lost"),
  completed: t("report_completed"),
  timed_out: t("report_timed_out"),
  quit: t("report_quit"),
});

const cheer = () =>
  h(
    "p",
    { class: "cheer", "aria-hidden": "true" },
    [0, 1, 2, 3, 4].map((at) => h("span", { style: `animation-delay: ${at * 0.1}s` }, "★")),
  );

/** How the work stands, over all the pupil's tries. @param {Api["Assignment"]} work */
const standing = ({ title, result }) =>
  result && h("p", { class: "lead" }, t("report_work_stands", { title, grade: gradeText(result) }));

/** The questions that were missed, each with what was put and its answer. @param {string} id */
async function misses(id) {
  /** @type {Api["Answer"][]} */
  const answers = await all(`v1/sessions/${id}/answers`);
  const missed = answers.filter(({ correct, practice }) => !correct && !practice);
  /** A quiz gives a question's answer only with its last try. @param {Api["Answer"]} miss */
  const line = (miss) => {
    const right = answers.findLast(({ question_id }) => question_id === miss.question_id)?.right_answer_text;
    const answer = right && tParts("report_right_answer", { answer: h("b", {}, maths(right)) });
    return h("li", { class: "miss" }, h("b", {}, asked(miss)), h("span", {}, given(miss), " ", answer));
  };
  return missed.length > 0 && card(t("report_missed_heading"), h("ul", { class: "misses" }, missed.map(line)));
}

/** @param {string} id @param {import("../common/dom.js").Child} [lastWords] */
export async function report(id, lastWords) {
  /** @type {Api["Report"]} */
  const result = await get(`v1/sessions/${id}/report`);
  const { grade = 0, assignment_id, status } = result;
  const work = assignment_id ? await ownAssignment(assignment_id) : undefined;
  const late = lateText(result);
  const isOver = status !== "active";
  const isPuzzle = result.game === "puzzle";
  const { questions, right_unaided: right = 0 } = result;
  const details = isOver && (isPuzzle ? await puzzleResult(id) : questions && (await misses(id)));
  show(
    !isOver && isGuest() ? t("report_active_guest") : titles()[status],
    status === "won" && cheer(),
    note(t("report_started", { game: t("game_name", { game: result.game }), time: when(result.created_at) ?? "" })),
    previewNotice(result),
    lastWords,
    facts(
      [t("report_name"), result.name ?? result.initials],
      [t("report_age"), result.age],
      [t("game_level"), result.level],
      [
        t("report_questions"),
        questions && t("count_of_total", { count: result.questions_completed ?? 0, total: questions }),
      ],
      [
        t("report_right"),
        questions &&
          t("count_of_total", { count: right, total: isOver ? questions : (result.questions_completed ?? 0) }),
      ],
      [t("report_perfect_lines"), result.perfect_lines],
      [
        isOver ? t("report_grade") : t("report_grade_so_far"),
        work && t("report_out_of_100", { grade: Math.round(grade) }),
      ],
      [t("game_score"), result.score],
      [t("report_drill_total"), result.game === "drill" ? result.total_score : undefined],
    ),
    late && h("p", { class: "feedback" }, late),
    assignment_id && !work && h("p", { class: "feedback" }, t("report_no_longer_set")),
    work && [standing(work), work.can_start && ruleText(work)],
    row(
      !isOver && link(t("game_carry_on"), `play/${id}`, "primary"),
      work?.can_start && startButton(work),
      !isLaunched() &&
        result.game !== "worksheet" &&
        link(
          assignment_id ? t("report_play_for_fun") : t("report_play_again"),
          `game/${result.game}`,
          isOver && !assignment_id ? "primary" : "",
        ),
      download(t("report_download"), `v1/sessions/${id}/report.txt`, `arithmus-${result.game}.txt`),
      homeLink(),
    ),
    guestNotice(),
    details,
    cards(result.skills && changeCard(result.skills), result.next && nextCard(result.next, !isLaunched())),
  );
}
