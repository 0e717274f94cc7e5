// Only one tab at a time runs the app, since each holds all the files in its own memory.

import { home } from "./builds.js";
import { showProblem } from "./curtain.js";

const NAME = `table-companion ${home}`;
// How long a closing tab may hold on to the lock, and how long a reload may take.
const PATIENCE = 1000;
const RELOAD = 10_000;

/** Resolves once this tab is the one. If another takes over, `onLost` gets the way back. */
export function becomeTheOneTab(onLost) {
  return new Promise((resolve) => {
    let waiting, offering, isTheOne;
    let isOffered = false;

    const ask = (steal) => {
      let isHeld = false;
      let beginning;
      const hold = () => {
        isHeld = true;
        clearTimeout(offering);
        // A tab that has been waiting lets one that only reloads have the app back.
        beginning = setTimeout(() => resolve((isTheOne = true)), isOffered && !steal ? 3 * PATIENCE : 0);
        return new Promise(() => {});
      };
      const lose = () => {
        clearTimeout(beginning);
        if (isTheOne) onLost(claimByReloading);
        else if (isHeld) ask(false);
        isTheOne = false;
      };
      waiting?.abort();
      waiting = new AbortController();
      navigator.locks.request(NAME, steal ? { steal } : { signal: waiting.signal }, hold).catch(lose);
    };
    const offer = () => {
      isOffered = true;
      showProblem("elsewhere", { action: "use_here", onAction: () => ask(true) });
    };

    addEventListener("pagehide", () => isTheOne && claim());
    offering = setTimeout(offer, PATIENCE);
    ask(Date.now() - sessionStorage.getItem(NAME) < RELOAD);
    sessionStorage.removeItem(NAME);
  });
}

function claim() {
  sessionStorage.setItem(NAME, Date.now());
}

function claimByReloading() {
  claim();
  location.reload();
}
