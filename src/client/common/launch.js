// A page that an LMS launched is about one activity. Its address says which, so that a reload keeps it so.

/** The id of the assignment, or an empty text while the launch is under way. Nothing outside an LMS. */
export const launchedWork = () => new URLSearchParams(location.search).get("activity") ?? undefined;

export const isLaunched = () => launchedWork() !== undefined;

/** This also takes the launch's code out of the history. @param {string} id */
export const setLaunchedWork = (id) => history.replaceState(null, "", `?activity=${id}#/`);
