// Chooses the page from the address, so that a reload comes back to the same place.

import { school } from "./admin/school.js";
import { Game, get, keepTokens, post, user } from "./api.js";
import { $, attempt, button, fill, go, h, homeLink, show } from "./common/dom.js";
import { requireKnown } from "./common/games.js";
import { isLaunched, launchedWork, setLaunchedWork } from "./common/launch.js";
import { mayLeave } from "./common/leaving.js";
import { signIn } from "./common/signin.js";
import { t } from "./common/text.js";
import { battle } from "./player/battle.js";
import { tablesCheck } from "./player/check.js";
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
import { questionSets } from "./teacher/sets.js";

/** @param {string} id */
async function play(id) {
  /** @type {Api["Session"]} */
  const session = await get(`v1/sessions/${id}`);
  requireKnown(session);
  if (session.status !== "active") return report(id);
  if (session.game === "quiz") return quiz(new Game(session));
  if (session.game === "puzzle") return puzzle(new Game(session));
  if (session.game === "battle") return battle(new Game(session));
  if (session.game === "tables_check") return tablesCheck(new Game(session));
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
  worksheets: questionSets,
  school,
};

async function signOut() {
  if (!(await mayLeave())) return;
  await post("v1/auth/logout").catch(() => {});
  keepTokens(undefined);
  go("");
}

/** An LMS launch arrives with a one-time code. @param {string} code */
async function launch(code) {
  setLaunchedWork("");
  show(t("signin_from_lms"));
  try {
    /** @type {Api["Launch"]} */
    const { assignment_id, class_id, launched_as, ...tokens } = await post("v1/auth/launch", { code });
    setLaunchedWork(assignment_id);
    keepTokens(tokens, false);
  } finally {
    await route();
  }
}

/** The LMS signs people in and out, and a pupil's page keeps to their work. @param {Api["User"]} me */
function navigation({ role }) {
  const place = (/** @type {string} */ label, /** @type {string} */ hash) => h("a", { href: `#/${hash}` }, label);
  const forStaff = role === "player" ? [] : [place(t("nav_classes"), "classes"), place(t("sets_title"), "worksheets")];
  if (isLaunched()) return role === "player" ? [] : [place(t("nav_activity"), ""), ...forStaff];
  return [
    place(t("nav_games"), ""),
    place(t("nav_progress"), "progress"),
    place(t("nav_leaderboards"), "leaderboards"),
    ...forStaff,
    role === "admin" && place(t("nav_school"), "school"),
    button(t("nav_sign_out"), signOut),
  ];
}

/** @param {Api["User"]} me @param {string} page @param {string[]} parts */
function draw({ role }, page, parts) {
  const work = launchedWork();
  const isPupil = role === "player";
  const isOffered = !(work && isPupil) || ["assignment", "play", "report"].includes(page);
  if (isOffered && Object.hasOwn(PAGES, page)) return PAGES[page](...parts);
  if (!work) return home();
  return isPupil ? assignmentPage(work) : workPage(work);
}

/** @returns {Promise<unknown>} */
async function route() {
  if (!(await mayLeave())) return;
  if (location.hash.startsWith("#code=")) return launch(location.hash.slice(6));
  const [page, ...parts] = location.hash.slice(2).split("/").map(encodeURIComponent);
  const me = user();
  fill($("nav"), me ? navigation(me) : []);
  if (!me) return isLaunched() ? show(t("launch_over_title"), h("p", {}, t("launch_over_text"))) : signIn(page);
  try {
    await draw(me, page, parts);
  } catch (error) {
    if (user()) show(t("error_page"), isLaunched() && h("p", {}, t("launch_over_text")), homeLink());
    throw error;
  }
}

addEventListener("hashchange", () => attempt(route));
attempt(route);
