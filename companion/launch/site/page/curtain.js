// What is shown in place of the app: its progress, or why it is not running.

const sayings = JSON.parse(document.getElementById("sayings").textContent);
const spoken = navigator.languages.map((tag) => tag.slice(0, 2).toLowerCase());
const language = spoken.find((code) => code in sayings) ?? "en";
const curtain = document.getElementById("curtain");
const [bar, line, button] = curtain.querySelectorAll("progress, p, button");

document.documentElement.lang = language;

function draw(saying, reason = "") {
  const text = sayings[language][saying].replace("{reason}", () => reason);
  if (line.textContent !== text) line.textContent = text;
  curtain.hidden = false;
  for (const other of document.body.children) other.inert = other !== curtain;
}

export function showProgress(saying, share) {
  draw(saying);
  bar.value = share;
  [bar.hidden, button.hidden] = [false, true];
}

export function showProblem(saying, { reason, action, onAction } = {}) {
  draw(saying, reason);
  button.textContent = sayings[language][action] ?? "";
  button.onclick = onAction;
  [bar.hidden, button.hidden] = [true, !action];
}

export function lift() {
  curtain.hidden = true;
  for (const other of document.body.children) other.inert = false;
}
