// A class's assignments.

import { all, remove } from "../api.js";
import { confirm } from "../common/dialogs.js";
import { button, card, go, note, row, stack, table, textLink, when } from "../common/dom.js";
import { levelNames } from "../common/games.js";
import { t } from "../common/text.js";
import { freshStartButton } from "./lms.js";
import { copyWork, editWork, setWork } from "./setting.js";

/** The game and its options in words. @param {Api["Assignment"]} work @param {Api["Game"][]} games */
export function gameText({ game, options }, games) {
  const {
    level,
    difficulty,
    skills = [],
    tables,
    questions,
    length = questions?.length,
    time_limit_seconds: seconds,
  } = options;
  const names = levelNames(games.find((known) => known.game === game)?.levels ?? [], [
    String(level ?? difficulty),
    ...skills,
  ]);
  const parts = [
    t("game_name", { game }),
    level === undefined ? names : t("assignments_level", { level, name: names }),
    tables && t("assignments_tables", { tables: tables.join(", ") }),
    game === "practice" && difficulty && t("game_difficulty_name", { difficulty }),
    options.next_button && t("assignments_next_button"),
    length && t("assignments_length_value", { count: length }),
    seconds && t("in_seconds", { seconds }),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** @param {Api["Assignment"]} work */
export const triesText = ({ max_attempts, grading }) => t("assignments_tries_value", { count: max_attempts, grading });

/** @param {Api["Assignment"]} work */
export const whoText = ({ pupil_ids }) =>
  pupil_ids ? t("assignments_pupil_count", { count: pupil_ids.length }) : t("assignments_whole_class");

/** @param {Api["Assignment"]} work */
export function workButtons(work) {
  const name = work.title;
  const destroy = async () => {
    const text = work.started ? t("assignments_delete_started") : t("assignments_delete_unstarted");
    const stays = work.activity_id && !work.replaced_at ? ` ${t("linked_delete")}` : "";
    if (!(await confirm(t("delete_title", { name }), text + stays, t("delete_confirm")))) return;
    await remove(`v1/assignments/${work.id}`);
    go(`class/${work.class_id}/assignments`);
  };
  return [
    button(t("edit"), () => editWork(work), { "aria-label": t("edit_named", { name }) }),
    button(t("copy"), () => copyWork(work), { "aria-label": t("copy_named", { name }) }),
    button(t("delete"), destroy, { class: "danger", "aria-label": t("delete_named", { name }) }),
  ];
}

/** @param {Api["Class"]} group */
export async function assignments({ id, archived }) {
  /** @type {[Api["Game"][], Api["Assignment"][]]} */
  const [games, list] = await Promise.all([all("v1/games"), all(`v1/classes/${id}/assignments`)]);
  const rows = list.map((work) => [
    textLink(work.title, `work/${work.id}`),
    stack(
      gameText(work, games),
      note(triesText(work)),
      note(whoText(work)),
      work.sends_grades === false && note(t("linked_not_in_gradebook")),
    ),
    stack(
      when(work.due_at) ?? t("home_any_time"),
      work.opens_at && note(t("assignments_opens", { time: when(work.opens_at) ?? "" })),
    ),
    row(workButtons(work)),
  ]);
  const headings = [t("assignments_title"), t("assignments_what"), t("assignments_due"), t("actions")];
  return card(
    t("assignments_heading"),
    !archived &&
      row(
        button(t("assignments_new"), () => setWork(id), { class: "primary" }),
        list.some((work) => work.activity_id) && freshStartButton(id),
      ),
    table(t("assignments_heading"), headings, rows),
  );
}
