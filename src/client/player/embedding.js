// Tells the portal that frames this page when a game ends.

import { isFromPortal } from "../common/launch.js";

/** The games that this page has seen in play, so that looking back at an old one tells nothing. */
const inPlay = new Set();

/**
 * The message names nobody, and only the holder of the launch link could frame a page that is signed in, so it may
 * go to any origin.
 * @param {Api["Session"]} session as it now stands
 */
export function tellIfOver({ id, game, status, score, assignment_id }) {
  if (status === "active") inPlay.add(id);
  else if (inPlay.delete(id) && isFromPortal())
    parent.postMessage({ type: "arithmus.session.finished", session_id: id, assignment_id, game, status, score }, "*");
}
