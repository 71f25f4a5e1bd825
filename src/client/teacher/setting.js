// The forms that set, edit and copy an assignment.

import { all, get, patch, postOnce } from "../api.js";
import { edit, tell } from "../common/dialogs.js";
import { choice, field, fill, go, h, note, redraw, stack } from "../common/dom.js";
import { gameChoices, gameOptions, isKnown, isOption } from "../common/games.js";
import { t } from "../common/text.js";
import { questionChoice } from "./sets.js";

/** @typedef {Record<string, string>} Values */
/** @typedef {Partial<Api["Assignment"]>} Draft */
/** @typedef {{games: Api["Game"][], skills: Api["Skill"][], sets: Api["QuestionSet"][], pupils: Api["Pupil"][]}} Choices */

const TICK = "pupil:";

/** A field for a date and time, in the browser's own time zone. @param {string} label @param {string} name @param {string} [time] */
export function timeField(label, name, time) {
  const local = time ? new Date(Date.parse(time) - new Date(time).getTimezoneOffset() * 60_000) : undefined;
  return field(label, name, {
    type: "datetime-local",
    required: false,
    value: local?.toISOString().slice(0, 16),
  });
}

/** @param {string | undefined} typed */
export const timeFrom = (typed) => (typed ? new Date(typed).toISOString() : undefined);

/** @param {{warnings?: string[]}} reply */
export const showWarnings = ({ warnings }) => warnings && tell(t("warnings_title"), ...warnings);

/** @param {Omit<Choices, "pupils">} choices @param {Draft} draft @param {string} [anyDifficulty] see `gameChoices` */
export function gameFields({ games, skills, sets }, { game: chosen, options, questions_text }, anyDifficulty) {
  const offered = games.filter((game) => isKnown(game) && game.game !== "battle");
  const names = offered.map((game) => [game.game, game.title]);
  const picker = choice(t("assignments_game"), "game", names, chosen);
  const place = stack();
  const drawOptions = () => {
    const game = offered.find(({ game }) => game === picker.querySelector("select")?.value);
    const { length = 10, time_limit_seconds: seconds = 600 } = options ?? {};
    fill(place, [
      game && gameChoices(game, skills, options, anyDifficulty),
      game?.game === "worksheet" && questionChoice(sets, questions_text),
      game?.game === "practice" &&
        field(t("assignments_length"), "length", { type: "number", min: 1, max: 50, value: length }),
      game?.game === "puzzle" &&
        field(t("assignments_seconds"), "time_limit_seconds", { type: "number", min: 10, max: 3600, value: seconds }),
    ]);
  };
  picker.addEventListener("change", drawOptions);
  drawOptions();
  return [picker, place];
}

/** @param {Api["Pupil"][]} pupils @param {string[]} [chosen] */
function pupilFields(pupils, chosen) {
  const options = [
    ["", t("assignments_whole_class")],
    ["some", t("assignments_some_pupils")],
  ];
  const picker = choice(t("assignments_for"), "who", options, chosen && "some");
  const ticks = h(
    "div",
    { class: "stack ticks", hidden: !chosen },
    pupils
      .toSorted((a, b) => a.display_name.localeCompare(b.display_name))
      .map(({ id, display_name }) =>
        field(display_name, TICK + id, { type: "checkbox", checked: chosen?.includes(id) }),
      ),
  );
  picker.addEventListener("change", () => (ticks.hidden = !picker.querySelector("select")?.value));
  return [picker, ticks];
}

/** @param {Draft} draft */
const timeFields = ({ opens_at, due_at }) => [
  timeField(t("assignments_opens_optional"), "opens_at", opens_at),
  timeField(t("assignments_due_optional"), "due_at", due_at),
];

/** @param {Draft} draft */
function whyGameIsFixed({ activity_id, started }) {
  if (activity_id) return note(t("assignments_game_in_lms"));
  return started ? note(t("assignments_game_fixed")) : undefined;
}

/** @param {Choices} choices @param {Draft} draft */
const fields = (choices, draft) => [
  whyGameIsFixed(draft) ?? gameFields(choices, draft),
  field(draft.id ? t("assignments_title") : t("assignments_title_optional"), "title", {
    value: draft.title,
    required: Boolean(draft.id),
  }),
  pupilFields(choices.pupils, draft.pupil_ids),
  timeFields(draft),
  field(t("assignments_tries"), "max_attempts", { type: "number", min: 1, max: 100, value: draft.max_attempts ?? 1 }),
  choice(
    t("assignments_grading"),
    "grading",
    ["best", "first", "latest"].map((grading) => [grading, t("assignments_grading_name", { grading })]),
    draft.grading,
  ),
];

/** The ids whose boxes are ticked, or else unticked. @param {Values} values @param {boolean} isTicked */
const pupilsIn = (values, isTicked) =>
  Object.keys(values)
    .filter((name) => name.startsWith(TICK) && Boolean(values[name]) === isTicked)
    .map((name) => name.slice(TICK.length));

/** @param {Values} values @param {Values} changed */
function pupilChanges(values, changed) {
  if ("who" in changed) return values.who ? { pupil_ids: pupilsIn(values, true) } : { whole_class: true };
  const isRechosen = values.who && Object.keys(changed).some((name) => name.startsWith(TICK));
  return isRechosen ? { add_pupil_ids: pupilsIn(changed, true), remove_pupil_ids: pupilsIn(changed, false) } : {};
}

/** @param {Values} values */
const assignmentFrom = (values) => ({
  game: values.game,
  options: gameOptions(values),
  title: values.title?.trim() || undefined,
  pupil_ids: values.who ? pupilsIn(values, true) : undefined,
  opens_at: timeFrom(values.opens_at),
  due_at: timeFrom(values.due_at),
  max_attempts: +values.max_attempts,
  grading: values.grading,
});

/** Only what the teacher changed. @param {Values} values @param {Values} changed */
function changesFrom(values, changed) {
  const whole = assignmentFrom(values);
  const names = Object.keys(changed);
  return {
    ...(names.some((name) => name === "game" || isOption(name)) && {
      game: whole.game,
      options: whole.options,
    }),
    ...pupilChanges(values, changed),
    ...("opens_at" in changed && { opens_at: whole.opens_at, no_opening_time: !whole.opens_at }),
    ...("due_at" in changed && { due_at: whole.due_at, no_due_time: !whole.due_at }),
    ...("title" in changed && { title: values.title }),
    ...("max_attempts" in changed && { max_attempts: whole.max_attempts }),
    ...("grading" in changed && { grading: whole.grading }),
  };
}

/** @param {string} classId @returns {Promise<Choices>} */
async function choicesFor(classId) {
  const paths = ["v1/games", "v1/skills", "v1/question-sets", `v1/classes/${classId}/pupils`];
  const [games, skills, sets, pupils] = await Promise.all(paths.map(all));
  return { games, skills, sets, pupils };
}

/** @param {string} classId @param {Draft} [suggested] */
export async function setWork(classId, suggested = {}) {
  const form = fields(await choicesFor(classId), suggested);
  const saved = await edit(t("assignments_new"), t("assignments_submit"), form, (values) =>
    postOnce(`v1/classes/${classId}/assignments`, assignmentFrom(values)),
  );
  if (!saved) return;
  await showWarnings(saved.reply);
  go(`class/${classId}/assignments`);
}

/** @param {Api["Assignment"]} work */
export async function editWork({ id }) {
  // A colleague may have changed it since the page was drawn.
  /** @type {Api["Assignment"]} */
  const work = await get(`v1/assignments/${id}`);
  const form = fields(await choicesFor(work.class_id), work);
  const saved = await edit(t("assignments_edit_title", { title: work.title }), t("save"), form, (values, changed) =>
    patch(`v1/assignments/${work.id}`, changesFrom(values, changed)),
  );
  if (!saved) return;
  await showWarnings(saved.reply);
  redraw();
}

/** @param {Api["Assignment"]} work */
export async function copyWork(work) {
  /** @type {Api["Class"][]} */
  const inUse = await all("v1/classes?archived=false");
  const another = inUse.find(({ id }) => id !== work.class_id);
  const form = [
    choice(
      t("assignments_copy_to"),
      "to",
      inUse.map(({ id, name }) => [id, name]),
      another?.id,
    ),
    field(t("assignments_title"), "title", { value: work.title }),
    timeFields(work),
  ];
  const saved = await edit(
    t("assignments_copy_title", { title: work.title }),
    t("assignments_copy_confirm"),
    form,
    (values) =>
      postOnce(`v1/assignments/${work.id}/copy`, {
        to_class_id: values.to,
        title: values.title,
        opens_at: timeFrom(values.opens_at),
        no_opening_time: !values.opens_at,
        due_at: timeFrom(values.due_at),
        no_due_time: !values.due_at,
      }),
  );
  if (!saved) return;
  await showWarnings(saved.reply);
  go(`class/${saved.reply.class_id}/assignments`);
}
