// Keeps the browser's history to the app's own steps, which each address numbers.
// Flet can only add entries, so Back would lead to screens and dialogs that are done with. Nor can
// they be skipped afterwards: Chrome leaves a site that adds an entry in answer to Back.
{
  const STEP = /([?&]step=)(\d+)/;
  const push = history.pushState.bind(history);
  const replace = history.replaceState.bind(history);
  const stepOf = (address) => Number(STEP.exec(address)?.[2] ?? 0);
  // A bookmark can name any step, so each entry notes how many of ours really lie behind it.
  const behind = () => history.state?.behind ?? 0;
  const waiting = [];

  history.replaceState = (state, title, address) =>
    replace({ ...state, behind: behind() }, title, address);

  history.pushState = (state, title, address) => {
    const [from, to] = [stepOf(location.href), stepOf(address)];
    const back = Math.min(from - to, behind());
    if (waiting.length || back > 0) {
      if (waiting.push([state, title, address]) === 1) history.go(-back);
    } else if (to <= from) {
      history.replaceState(state, title, address);
    } else {
      for (let step = from + 1; step <= to; step++) {
        const numbered = address.replace(STEP, (_, name) => name + step);
        push({ ...state, behind: behind() + 1 }, title, numbered);
      }
    }
  };

  addEventListener("popstate", (event) => {
    if (!waiting.length) return;
    event.stopImmediatePropagation();
    const [arrived, ...later] = waiting.splice(0);
    history.replaceState(...arrived);
    for (const entry of later) history.pushState(...entry);
  });
}
