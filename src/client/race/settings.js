// The host's dialogs: a new race, its settings, and its racers.

import { all, patch, post, postOnce, remove } from "../api.js";
import { ask, edit } from "../common/dialogs.js";
import { button, choice, field, fill, go, h, note, stack } from "../common/dom.js";
import { gameOptions } from "../common/games.js";
import { t } from "../common/text.js";
import { gameFields } from "../teacher/setting.js";

/** @typedef {import("./follow.js").Follower} Follower */

/** @param {Partial<Api["Race"]>} race */
function settingFields({ timer = true, auto_advance, show_standings = true, team, ...times }) {
  const { seconds_per_question = 45, review_seconds = 15 } = times;
  const seconds = { type: "number", max: 600 };
  const standings = field(t("race_set_standings"), "show_standings", { type: "checkbox", checked: show_standings });
  /** A class that pulls together isn't ranked, unless the host then asks for both. @param {{target: HTMLInputElement}} event */
  const onchange = ({ target }) => Object.assign(standings.control ?? {}, { checked: !target.checked });
  return [
    field(t("race_set_timer"), "timer", { type: "checkbox", checked: timer }),
    field(t("race_set_seconds"), "seconds_per_question", { ...seconds, min: 5, value: seconds_per_question }),
    field(t("race_set_auto_advance"), "auto_advance", { type: "checkbox", checked: auto_advance }),
    field(t("race_set_review_seconds"), "review_seconds", { ...seconds, min: 1, value: review_seconds }),
    field(t("race_set_together"), "together", { type: "checkbox", checked: Boolean(team), onchange }),
    field(t("race_set_goal"), "goal", { type: "number", min: 1, max: 50_000, required: false, value: team?.goal }),
    standings,
  ];
}

/** @param {Record<string, string>} values */
const settingsFrom = (values) => ({
  timer: Boolean(values.timer),
  seconds_per_question: +values.seconds_per_question,
  auto_advance: Boolean(values.auto_advance),
  review_seconds: +values.review_seconds,
  show_standings: Boolean(values.show_standings),
  together: Boolean(values.together),
  goal: +values.goal,
});

/** @param {string} [classId] */
export async function newRace(classId) {
  const paths = ["v1/games", "v1/skills", "v1/question-sets", "v1/classes?archived=false"];
  const [games, skills, sets, classes] = await Promise.all(paths.map(all));
  const raced = games.filter(({ game }) => game === "practice" || game === "worksheet");
  const groups = [...classes.map(({ id, name }) => [id, name]), ["", t("race_for_anyone")]];
  const paces = ["own", "host"].map((pace) => [pace, t("race_pace_name", { pace })]);
  const fields = [
    choice(t("assignments_for"), "class_id", groups, classId),
    gameFields({ games: raced, skills, sets }, {}, t("race_usual_difficulty")),
    choice(t("race_pace"), "pace", paces),
    field(t("assignments_title_optional"), "title", { required: false }),
    settingFields({}),
  ];
  const saved = await edit(t("race_new"), t("race_open"), fields, (values) =>
    postOnce("v1/races", {
      game: values.game,
      options: gameOptions(values),
      class_id: values.class_id || undefined,
      pace: values.pace,
      title: values.title.trim() || undefined,
      ...settingsFrom(values),
      together: Boolean(values.together || values.goal),
    }),
  );
  if (saved) go(`host/${saved.reply.id}`);
}

/** @param {Follower} follower */
export async function changeSettings(follower) {
  const saved = await edit(t("tab_settings"), t("save"), settingFields(follower.race), (values, changed) => {
    const settings = Object.entries(settingsFrom(values)).filter(([name]) => name in changed);
    return patch(follower.path, Object.fromEntries(settings));
  });
  await follower.take(saved?.reply);
}

/** In the order of the alphabet, so that the projector doesn't show who is last. @param {Follower} follower */
export function manageRacers(follower) {
  /** @param {Api["RemovedRacer"]} racer @param {boolean} isRemoved */
  function line({ racer_id, nickname }, isRemoved) {
    const path = `${follower.path}/racers/${racer_id}`;
    const item = h("div", { class: "spread race-entrant" });
    const toggle = async () => {
      await (isRemoved ? post(`${path}/restore`) : remove(path));
      isRemoved = !isRemoved;
      draw().querySelector("button")?.focus();
    };
    const draw = () =>
      fill(item, [
        h(isRemoved ? "s" : "span", {}, nickname),
        isRemoved
          ? button(t("race_put_back"), toggle, { "aria-label": t("race_put_back_named", { nickname }) })
          : button(t("race_remove"), toggle, { class: "danger", "aria-label": t("race_remove_named", { nickname }) }),
      ]);
    return draw();
  }
  const { standings, removed = [] } = follower.race;
  const racers = [...standings, ...removed].sort((a, b) => a.nickname.localeCompare(b.nickname));
  const lines = racers.map((racer) => line(racer, removed.includes(racer)));
  const list = lines.length > 0 ? stack(note(t("race_remove_text")), lines) : h("p", {}, t("race_nobody_yet"));
  return ask(t("race_racers"), list, t("ok"));
}
