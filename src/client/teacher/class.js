// The frame around a class's screens.

import { get } from "../api.js";
import { h, show } from "../common/dom.js";
import { tabs } from "../common/tabs.js";
import { t } from "../common/text.js";
import { raceList } from "../race/list.js";
import { assignments } from "./assignments.js";
import { results } from "./results.js";
import { pupils } from "./roster.js";
import { settings } from "./settings.js";

const classTabs = () => ({
  pupils: { label: t("tab_pupils"), draw: pupils },
  assignments: { label: t("tab_assignments"), draw: assignments },
  races: { label: t("race_races"), draw: raceList },
  results: { label: t("tab_results"), draw: results },
  settings: { label: t("tab_settings"), draw: settings },
});

/** @param {string} id @param {string} [tab] */
export async function classPage(id, tab) {
  /** @type {Api["Class"]} */
  const group = await get(`v1/classes/${id}`);
  const { links, current } = tabs(classTabs(), `class/${id}`, tab);
  show(
    group.name,
    group.archived && h("p", { class: "feedback" }, t("class_archived_notice")),
    links,
    await current.draw(group),
  );
}
