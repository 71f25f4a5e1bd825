// A teacher's races.

import { all, get, remove } from "../api.js";
import { confirm } from "../common/dialogs.js";
import { button, card, fill, h, link, note, redraw, row, show, stack, table, when } from "../common/dom.js";
import { t } from "../common/text.js";
import { newRace } from "./settings.js";

/** @param {Api["RaceSummary"]} race @param {Api["Class"][]} classes */
function line({ id, title: name, class_id, status, pace, created_at }, classes) {
  const destroy = async () => {
    if (!(await confirm(t("delete_title", { name }), t("race_delete_text"), t("delete_confirm")))) return;
    await remove(`v1/races/${id}`);
    redraw();
  };
  const group = classes.find((one) => one.id === class_id)?.name ?? t("race_for_anyone");
  return [
    stack(name, note(when(created_at))),
    stack(group, note(t("race_pace_name", { pace }))),
    t("race_status", { status }),
    row(
      status === "finished" ? link(t("tab_results"), `race-results/${id}`) : link(t("race_projector"), `host/${id}`),
      button(t("delete"), destroy, { class: "danger", "aria-label": t("delete_named", { name }) }),
    ),
  ];
}

/** @param {Api["Class"]} [group] by default, all that the teacher can host */
export async function raceList(group) {
  const classes = group ? [group] : await all("v1/classes");
  const headings = [t("assignments_title"), t("assignments_for"), t("race_state"), t("actions")];
  /** @type {Api["RaceSummary"][]} */
  const races = [];
  const place = h("div");
  let cursor = "";
  const more = button(t("race_earlier"), addPage);
  async function addPage() {
    /** @type {Api["RaceSummaryList"]} */
    const { items, next_cursor = "" } = await get(`v1/races?class_id=${group?.id ?? ""}&cursor=${cursor}`);
    races.push(...items);
    cursor = next_cursor;
    more.hidden = !cursor;
    const rows = races.map((race) => line(race, classes));
    fill(place, [table(t("race_races"), headings, rows)]);
  }
  await addPage();
  return card(
    group ? t("race_races") : t("race_yours"),
    !group?.archived && row(button(t("race_new"), () => newRace(group?.id), { class: "primary" })),
    place,
    row(more),
  );
}

export const racesPage = async () =>
  show(t("race_races"), h("p", { class: "lead" }, t("race_about")), await raceList());
