// Chooses the page from the address, so that a reload comes back to the same place.

import { school } from "./admin/school.js";
import { Game, get, keepTokens, post, user } from "./api.js";
import { $, attempt, button, fill, go, h, link, show } from "./common/dom.js";
import { requireKnown } from "./common/games.js";
import { mayLeave } from "./common/leaving.js";
import { signIn } from "./common/signin.js";
import { t } from "./common/text.js";
import { battle } from "./player/battle.js";
import { gamePage, home } from "./player/home.js";
import { leaderboards, progress } from "./player/progress.js";
import { puzzle } from "./player/puzzle.js";
import { quiz, typed } from "./player/questions.js";
import { report } from "./player/report.js";
import { roller } from "./player/roller.js";
import { assignmentPage } from "./player/work.js";
import { workPage } from "./teacher/assignment.js";
import { classPage } from "./teacher/class.js";
import { classes } from "./teacher/classes.js";
import { pupilPage } from "./teacher/pupil.js";

/** @param {string} id */
async function play(id) {
  /** @type {Api["Session"]} */
  const session = await get(`v1/sessions/${id}`);
  requireKnown(session);
  if (session.status !== "active") return report(id);
  if (session.game === "quiz") return quiz(new Game(session));
  if (session.game === "puzzle") return puzzle(new Game(session));
  if (session.game === "battle") return battle(new Game(session));
  return typed(new Game(session));
}

/** @type {Record<string, (...parts: string[]) => unknown>} */
const PAGES = {
  game: gamePage,
  assignment: assignmentPage,
  play,
  report,
  progress,
  leaderboards,
  roller,
  classes,
  class: classPage,
  work: workPage,
  pupil: pupilPage,
  school,
};

async function signOut() {
  if (!(await mayLeave())) return;
  await post("v1/auth/logout").catch(() => {});
  keepTokens(undefined);
  go("");
}

/** An LMS launch arrives with a one-time code, which must not stay in the history. @param {string} code */
async function launch(code) {
  history.replaceState(null, "", "#/");
  show(t("signin_from_lms"));
  /** @type {Api["Launch"]} */
  const { assignment_id, class_id, ...tokens } = await post("v1/auth/launch", { code });
  keepTokens(tokens, false);
  if (tokens.user.role !== "player" && class_id) go(`class/${class_id}/results`);
  else go(assignment_id ? `assignment/${assignment_id}` : "");
}

async function route() {
  if (!(await mayLeave())) return;
  if (location.hash.startsWith("#code=")) return launch(location.hash.slice(6));
  const [page, ...parts] = location.hash.slice(2).split("/").map(encodeURIComponent);
  const me = user();
  const places = [
    [t("nav_games"), ""],
    [t("nav_progress"), "progress"],
    [t("nav_leaderboards"), "leaderboards"],
    ...(me?.role === "player" ? [] : [[t("nav_classes"), "classes"]]),
    ...(me?.role === "admin" ? [[t("nav_school"), "school"]] : []),
  ];
  fill(
    $("nav"),
    me ? [places.map(([label, hash]) => h("a", { href: `#/${hash}` }, label)), button(t("nav_sign_out"), signOut)] : [],
  );
  if (!me) return signIn(page);
  try {
    await (Object.hasOwn(PAGES, page) ? PAGES[page](...parts) : home());
  } catch (error) {
    if (user()) show(t("error_page"), link(t("back_to_games"), ""));
    throw error;
  }
}

addEventListener("hashchange", () => attempt(route));
attempt(route);
