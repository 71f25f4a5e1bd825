import { get } from "../api.js";
import { download, facts, link, row, show } from "../common/dom.js";

/** @type {Record<Api["SessionStatus"], string>} */
const TITLES = {
  active: "Saved!",
  won: "You won!",
  lost: "Out of chances. Good try!",
  completed: "All done!",
  timed_out: "Time is up!",
  quit: "Game over",
};

/** @param {string} id @param {import("../common/dom.js").Child} [lastWords] */
export async function report(id, lastWords) {
  /** @type {Api["Report"]} */
  const result = await get(`v1/sessions/${id}/report`);
  show(
    TITLES[result.status],
    lastWords,
    facts({
      Name: result.name ?? result.initials,
      Age: result.age,
      Level: result.level,
      "Questions completed": result.questions_completed,
      "Perfect lines": result.perfect_lines,
      Score: result.score,
      "All your drills": result.game === "drill" ? result.total_score : undefined,
    }),
    row(
      result.status === "active" && link("Carry on", `play/${id}`),
      link("Play again", `game/${result.game}`),
      download("Download the score file", `v1/sessions/${id}/report?format=text`, `arithmus-${result.game}.txt`),
      link("Back to the games", ""),
    ),
  );
}
