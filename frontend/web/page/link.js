// The end of the page's address, #GAME/SECRET, which names a seat on its server. A browser never sends it.
import { Failure } from "./status.js";

/** @returns {{ game: string, secret: string } | null} null if the address has no such end */
export function readLink() {
  if (!location.hash) return null;
  const end = location.hash.toLowerCase().replaceAll("%2f", "/").replace(/%(20|0a|0d)/g, "");
  const [, game, secret] = /^#([0-9a-f]{8})\/([0-9a-f]{32})(?![0-9a-z])/.exec(end) ?? [];
  if (game) return { game, secret };
  throw new Failure("This link is not whole", "Copy all of it from the message, or ask your host to send it again.");
}

/**
 * Opens another link when the address changes, and asks before any way of leaving that might lose a step.
 * @param {() => boolean} hasUnsentSteps
 */
export function guardLeaving(hasUnsentSteps) {
  let hasAgreed = false;
  window.addEventListener("beforeunload", (event) => {
    if (!hasAgreed && hasUnsentSteps()) event.preventDefault();
  });
  window.addEventListener("hashchange", ({ oldURL }) => {
    hasAgreed = !hasUnsentSteps() || confirm("Your last steps have not reached the host yet. Leave, and lose them?");
    if (hasAgreed) location.reload();
    else history.replaceState(null, "", oldURL);
  });
}
