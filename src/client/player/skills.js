// A child's skills: the map of them all, and what one game did for them.

import { postOnce } from "../api.js";
import { button, card, cards, go, h, note, row } from "../common/dom.js";
import { byStrand } from "../common/games.js";
import { t } from "../common/text.js";

const LEVELS = ["new", "learning", "secure", "mastered"];
/** How many untried skills a path shows before it folds the rest away. */
const AHEAD = 2;
/** Chances of a right answer. */
const [SUITS, OUT_OF_REACH] = [0.75, 0.2];

/** @param {string} skill */
const practise = async (skill) =>
  go(`play/${(await postOnce("v1/sessions", { game: "practice", skills: [skill] })).id}`);

/** The words beside them say the same, so screen readers skip them. @param {string} level */
const stars = (level) =>
  h("span", { class: "stars", "aria-hidden": "true" }, "★".repeat(Math.max(0, LEVELS.indexOf(level))).padEnd(3, "☆"));

/** @param {Api["NextSkill"]} next @param {boolean} [canStart] */
export const nextCard = ({ skill, text }, canStart = true) =>
  card(
    t("skills_next"),
    h("p", {}, text),
    canStart && row(button(t("skills_try_it"), () => practise(skill), { class: "primary" })),
  );

/** @param {Api["SkillChange"][]} changes */
export const changeCard = (changes) =>
  card(
    t("skills_changes"),
    changes.map(({ level, text }) => h("p", {}, stars(level), " ", text)),
  );

/** @param {Api["SkillMastery"]} skill */
const stone = ({ skill, name, level, recent_correct: correct, recent_tries: tries }) =>
  h(
    "li",
    {},
    button(
      [
        stars(level),
        h("span", {}, name),
        note(
          tries ? t("skills_lately", { level: t("progress_mastery", { level }), correct, tries }) : t("skills_untried"),
        ),
      ],
      () => practise(skill),
      { class: `stone ${level}` },
    ),
  );

/** One family of skills, easiest first. Those near the child's level show even if they are untried. @param {string} name @param {Api["SkillMastery"][]} skills */
function path(name, skills) {
  const untried = skills.filter(({ level }) => level === "new");
  const inReach = untried.filter(({ chance }) => chance > OUT_OF_REACH);
  const ahead = inReach.toSorted((a, b) => Math.abs(a.chance - SUITS) - Math.abs(b.chance - SUITS)).slice(0, AHEAD);
  const rest = untried.filter((skill) => !ahead.includes(skill));
  const stones = (/** @type {Api["SkillMastery"][]} */ some) => h("ol", { class: "path" }, some.map(stone));
  return card(
    name,
    stones(skills.filter((skill) => !rest.includes(skill))),
    rest.length > 0 && h("details", {}, h("summary", {}, t("skills_more", { count: rest.length })), stones(rest)),
  );
}

/** @param {Api["Mastery"]} mastery */
export const skillMap = ({ skills, next }) => [
  cards(
    next && nextCard(next),
    card(
      t("skills_key"),
      LEVELS.slice(1).map((level) => h("p", {}, stars(level), " ", t("skills_key_level", { level }))),
    ),
  ),
  h("p", { class: "lead" }, t("skills_map_text")),
  cards(byStrand(skills).map(([name, members]) => path(name, members))),
];
