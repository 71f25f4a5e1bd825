// Chooses the page from the address, so that a reload comes back to the same place.

import { school } from "./admin/school.js";
import { forgetUnanswered, get, Problem } from "./api.js";
import { arrive, isArriving, launchOver, wayBack } from "./common/arrival.js";
import { $, button, fill, freeze, go, h, homeLink, redraw, row, show, showSlip } from "./common/dom.js";
import { inWords } from "./common/errors.js";
import { requireKnown } from "./common/games.js";
import { isGuest } from "./common/guest.js";
import { user } from "./common/kept.js";
import { languageSwitch, resumeLanguage } from "./common/language.js";
import { isFromPortal, isLaunched, launchedWork } from "./common/launch.js";
import { mayLeave } from "./common/leaving.js";
import { endScreen, whileShown } from "./common/lifetime.js";
import { register, signIn } from "./common/signin.js";
import { signOut } from "./common/signout.js";
import { t } from "./common/text.js";
import { battle } from "./player/battle.js";
import { tablesCheck } from "./player/check.js";
import { tellIfOver } from "./player/embedding.js";
import { Game } from "./player/game.js";
import { gameHistory } from "./player/history.js";
import { gamePage, home } from "./player/home.js";
import { leaderboards, progress } from "./player/progress.js";
import { puzzle } from "./player/puzzle/screen.js";
import { quiz } from "./player/quiz.js";
import { report } from "./player/report.js";
import { roller } from "./player/roller.js";
import { typed } from "./player/typed.js";
import { assignmentPage } from "./player/work.js";
import { joinByLink } from "./race/joining.js";
import { racesPage } from "./race/list.js";
import { projectorPage } from "./race/projector.js";
import { racerPage } from "./race/racer.js";
import { raceResults } from "./race/results.js";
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
  tellIfOver(session);
  if (session.race_id) return location.replace(`#/race/${session.race_id}`);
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
  report: (id) => report(id),
  history: gameHistory,
  register: () => (isGuest() ? register() : go("")),
  progress,
  leaderboards,
  roller,
  classes,
  class: classPage,
  work: workPage,
  pupil: pupilPage,
  worksheets: questionSets,
  join: joinByLink,
  race: racerPage,
  races: racesPage,
  host: projectorPage,
  "race-results": raceResults,
  school,
};

/** The LMS signs people in and out, and a pupil's page keeps to their work. @param {Api["User"]} me @param {string} page */
function navigation({ role }, page) {
  /** @param {string} label @param {string} hash */
  const place = (label, hash) => h("a", { href: `#/${hash}`, "aria-current": hash === page && "page" }, label);
  const forStaff =
    role === "player"
      ? []
      : [place(t("nav_classes"), "classes"), place(t("sets_title"), "worksheets"), place(t("race_races"), "races")];
  if (isLaunched()) return role === "player" ? [] : [place(t("nav_activity"), ""), ...forStaff];
  return [
    place(t("nav_games"), ""),
    place(t("nav_history"), "history"),
    place(t("nav_progress"), "progress"),
    place(t("nav_leaderboards"), "leaderboards"),
    ...forStaff,
    role === "admin" && place(t("nav_school"), "school"),
    button(t("nav_sign_out"), signOut, { class: "sign-out" }),
  ];
}

/** @param {Api["User"]} me @param {string} page @param {string[]} parts */
function draw({ role }, page, parts) {
  const work = launchedWork();
  const isPupil = role === "player";
  const isOffered = !(work && isPupil) || ["assignment", "play", "report", "join", "race"].includes(page);
  if (isOffered && Object.hasOwn(PAGES, page)) return PAGES[page](...parts);
  if (!work) return home();
  return isPupil ? assignmentPage(work) : workPage(work);
}

/** Whose screen is on show. @type {string | undefined} */
let shownFor;

/** Takes every trace of the last person off the page, before anything is fetched for the next. */
function wipe() {
  for (const part of ["main", "#announcer"]) fill($(part), []);
  document.title = t("product_title");
  forgetUnanswered();
}

/** @param {string} page */
function drawSignedOut(page) {
  if (isLaunched() || isFromPortal()) return launchOver();
  return page === "register" ? register() : signIn();
}

/** @returns {Promise<unknown>} */
async function route() {
  if (user()?.id === shownFor && !(await mayLeave())) return;
  const me = user();
  endScreen();
  freeze();
  if (me?.id !== shownFor) wipe();
  shownFor = me?.id;
  await whileShown(resumeLanguage());
  if (isArriving()) return (await arrive()) && route();
  const [page, ...parts] = location.hash.slice(2).split("/").map(encodeURIComponent);
  fill($("nav"), me ? navigation(me, page) : []).setAttribute("aria-label", t("nav_main"));
  fill($("#language"), [languageSwitch()]);
  if (!me) return drawSignedOut(page);
  try {
    await draw(me, page, parts);
  } catch (error) {
    show(
      t("error_page"),
      h("p", { class: "feedback" }, inWords(error)),
      isLaunched() && wayBack(),
      row(button(t("error_try_again"), redraw), homeLink()),
    );
    if (!(error instanceof Problem)) throw error;
  }
}

addEventListener("hashchange", route);
// Another tab has changed who is remembered.
addEventListener("storage", () => user()?.id !== shownFor && route());
// The browser has kept the page whole while it was away, and its person may have signed out meanwhile.
addEventListener("pagehide", wipe);
addEventListener("pageshow", (event) => event.persisted && route());
addEventListener("invalid", showSlip, { capture: true });
// A key that is held down must not press one button after another.
addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter" && !(event.target instanceof HTMLTextAreaElement)) event.preventDefault();
});
route();
