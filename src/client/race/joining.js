// Getting into a race: by its code, or from the list of those that are open to this player.

import { Problem, postOnce } from "../api.js";
import { button, field, form, go, h, homeLink, redraw, row, show } from "../common/dom.js";
import { inWords } from "../common/errors.js";
import { isGuest } from "../common/guest.js";
import { signOut } from "../common/signout.js";
import { t } from "../common/text.js";

/** @param {string} code */
const join = async (code) => `race/${(await postOnce("v1/races/join", { code })).race_id}`;

/** For a link that holds the code. It leaves the history, or Back would only join again. @param {string} code */
export async function joinByLink(code) {
  try {
    location.replace(`#/${await join(code)}`);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    const useCard = async () => {
      await signOut();
      go(`join/${code}`);
    };
    const mayHaveCard = isGuest() && error.body.status === 403;
    show(
      t("race_join_heading"),
      h("p", { class: "feedback" }, inWords(error)),
      row(
        mayHaveCard && button(t("signin_card_heading"), useCard, { class: "primary" }),
        button(t("error_try_again"), redraw),
        homeLink(),
      ),
    );
  }
}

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
