// Only one tab at a time runs the app, since each holds all the files in its own memory.

import { home } from "./builds.js";
import { showProblem } from "./curtain.js";

// A page that is being reloaded holds on to the lock for a moment.
const PATIENCE = 1000;

/** Resolves once this tab is the one. `onLost` is called if another takes over. */
export function becomeTheOneTab(onLost) {
  const waiting = new AbortController();
  return new Promise((resolve) => {
    const ask = (options) => {
      let held = false;
      const hold = () => {
        held = true;
        clearTimeout(timer);
        resolve();
        return new Promise(() => {});
      };
      navigator.locks.request(`table-companion ${home}`, options, hold).catch(() => held && onLost());
    };
    const takeOver = () => {
      waiting.abort();
      ask({ steal: true });
    };
    const offer = () => showProblem("elsewhere", { action: "use_here", onAction: takeOver });
    const timer = setTimeout(offer, PATIENCE);
    ask({ signal: waiting.signal });
  });
}
