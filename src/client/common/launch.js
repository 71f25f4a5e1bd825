// A page that an LMS or a portal launched is about one activity. Its address says which, so that a reload keeps it so.

/** The id of the assignment, or an empty text while the launch is under way. Nothing on any other page. */
export const launchedWork = () => new URLSearchParams(location.search).get("activity") ?? undefined;

export const isLaunched = () => launchedWork() !== undefined;

/** Whether a school's own system opened the page by a launch link, perhaps at no one activity. */
export const isFromPortal = () => new URLSearchParams(location.search).has("portal");

/** This also takes the launch's code out of the history. @param {string} id */
export const setLaunchedWork = (id) => history.replaceState(null, "", `?activity=${id}#/`);

/** The same, for a launch link. @param {string} [id] */
export const setPortalWork = (id) =>
  history.replaceState(null, "", `?portal${id === undefined ? "" : `&activity=${id}`}#/`);
