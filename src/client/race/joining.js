// Getting into a race: by its code, or from the list of those that are open to this player.

import { postOnce } from "../api.js";
import { button, field, form, go, h, row } from "../common/dom.js";
import { t } from "../common/text.js";

/** @param {string} code */
const join = async (code) => `race/${(await postOnce("v1/races/join", { code })).race_id}`;

/** For a link that holds the code. It leaves the history, or Back would only join again. @param {string} code */
export const joinByLink = async (code) => location.replace(`#/${await join(code)}`);

/** @param {Api["RaceSummary"][]} races */
export const raceInvitations = (races) =>
  races.length > 0 &&
  row(
    races.map(({ title, code }) =>
      button(t("race_join_named", { title }), async () => go(await join(code)), { class: "primary" }),
    ),
  );

/** @param {Api["RaceSummary"][]} races */
export const joinCard = (races) =>
  h(
    "section",
    { class: "card race-door", "aria-label": t("race_join_heading") },
    raceInvitations(races),
    form(
      async ({ code }) => go(await join(code)),
      t("race_join"),
      field(t("race_code"), "code", { autocapitalize: "characters", spellcheck: "false" }),
    ),
  );
