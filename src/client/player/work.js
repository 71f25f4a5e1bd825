// The work that a pupil has been set.

import { all, get, Problem, postOnce } from "../api.js";
import { button, card, cards, facts, go, h, homeLink, link, row, show, table, when } from "../common/dom.js";
import { isKnown, requireKnown, rules } from "../common/games.js";
import { gradeText, lateText } from "../common/grades.js";
import { isLaunched, launchedWork } from "../common/launch.js";
import { t } from "../common/text.js";
import { raceInvitations } from "../race/joining.js";

const RECENT = 5;

/** @param {string} name @param {Api["Assignment"][]} work */
const list = (name, work) =>
  table(
    name,
    [t("home_work"), t("home_due"), t("home_grade")],
    work.map((item) => [
      link(item.title, `assignment/${item.id}`),
      when(item.due_at) ?? t("home_any_time"),
      item.result && gradeText(item.result),
    ]),
  );

/** All that is still to do, soonest due first, then the latest of the rest. @param {Api["Assignment"][]} work newest first */
export function workList(work) {
  const due = (/** @type {Api["Assignment"]} */ { due_at }) => (due_at ? Date.parse(due_at) : Number.MAX_SAFE_INTEGER);
  const toDo = work
    .filter(({ result, can_start }) => result?.status === "playing" || (can_start && result?.attempts === 0))
    .sort((a, b) => due(a) - due(b));
  const rest = work.filter((item) => !toDo.includes(item));
  return card(
    t("home_work_heading"),
    list(t("home_work_table"), [...toDo, ...rest.slice(0, RECENT)]),
    rest.length > RECENT &&
      h("details", {}, h("summary", {}, t("home_earlier_work")), list(t("home_earlier_work"), rest.slice(RECENT))),
  );
}

/** @param {Api["Assignment"]} work */
export function startButton({ id, max_attempts, result }) {
  const number = (result?.attempts ?? 0) + 1;
  const label = number === 1 ? t("start_submit") : t("assignment_next_try", { number, total: max_attempts });
  const start = async () => go(`play/${(await postOnce(`v1/assignments/${id}/attempts`)).id}`);
  return button(label, start, { class: "primary" });
}

/** Which of the tries gives the grade. @param {Api["Assignment"]} work */
export const ruleText = ({ max_attempts, grading }) =>
  max_attempts > 1 && h("p", {}, t("assignment_rule", { grading }));

/** @param {Api["Assignment"]} work */
function nextStep(work) {
  const { open_session_id: open, status = "", attempts = 0 } = work.result ?? {};
  if (work.preview) return [h("p", {}, t("preview_for_visitor")), row(startButton(work))];
  if (work.needs_launch) return h("p", {}, t("assignment_needs_launch"));
  if (open && status === "playing") return row(link(t("game_carry_on"), `play/${open}`));
  if (work.replaced_at) return h("p", {}, t("assignment_replaced"));
  if (work.can_start) return [ruleText(work), row(startButton(work))];
  if (status !== "excused" && attempts < work.max_attempts) return h("p", {}, t("assignment_not_open"));
  return h("p", {}, t("assignment_closed", { status }));
}

/** How the activity's earlier games stand, until a try at this one is over. @param {Api["Assignment"]} work @param {Api["Assignment"][]} others */
function earlierGames({ activity_id, result }, others) {
  const triesOver = (result?.attempts ?? 0) - (result?.open_session_id ? 1 : 0);
  const earlier = others.filter((other) => other.activity_id === activity_id).map((other) => other.result);
  if (triesOver > 0 || result?.status === "excused") return false;
  const begun = earlier.find((other) => other?.status === "playing");
  const grade = earlier.find((other) => other?.grade !== undefined)?.grade;
  if (begun)
    return card(
      t("assignment_begun_heading"),
      h("p", {}, t("assignment_begun_text")),
      row(link(t("game_carry_on"), `play/${begun.open_session_id}`)),
    );
  return (
    grade !== undefined && h("p", { class: "feedback" }, t("assignment_earlier_grade", { grade: Math.round(grade) }))
  );
}

/** Nothing if the work isn't set for this pupil. @param {string} id @returns {Promise<Api["Assignment"] | undefined>} */
export const ownAssignment = (id) =>
  get(`v1/assignments/${id}`).catch((error) => {
    if (!(error instanceof Problem && error.body.code === "not_found")) throw error;
  });

/** @param {string} id */
export async function assignmentPage(id) {
  const work = await ownAssignment(id);
  // A launched page is the pupil's only way to races, and to work that was set outside the LMS.
  /** @type {Api["Assignment"][]} */
  const listed = launchedWork() === id ? await all("v1/me/assignments") : [];
  const races = launchedWork() === id && raceInvitations(await all("v1/me/races"));
  const others = listed.filter((other) => other.id !== id && isKnown(other));
  const setHere = others.filter((other) => !other.activity_id && (!work || other.class_id === work.class_id));
  const otherWork = setHere.length > 0 && workList(setHere);
  const wayBack = launchedWork() !== id && row(homeLink());
  if (!work) return show(t("assignment_not_set_title"), h("p", {}, t("assignment_not_set")), races, otherWork, wayBack);
  requireKnown(work);
  const { result } = work;
  const late = result && lateText(result);
  show(
    work.title,
    races,
    facts(
      [t("assignment_tries_used"), result && t("count_of_total", { count: result.attempts, total: work.max_attempts })],
      [t("assignment_grade"), result?.grade === undefined ? undefined : gradeText(result)],
      [t("home_due"), when(work.due_at)],
    ),
    late && h("p", { class: "feedback" }, late),
    earlierGames(work, others),
    cards(
      h(
        "div",
        { class: "stack apart" },
        card(work.can_start || work.preview ? t("start_heading") : t("assignment_state"), nextStep(work)),
        otherWork,
      ),
      card(t("game_rules"), rules(await get(`v1/games/${work.game}`))),
    ),
    isLaunched() && wayBack,
  );
}
