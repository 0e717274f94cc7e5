// On a served page: says when the app is out of reach, where Flet would spin for ever.
{
  const PATIENCE = 2000;
  let asking;

  const ask = async () => {
    const signal = AbortSignal.timeout?.(PATIENCE);
    const answer = await fetch("/favicon.png", { method: "HEAD", cache: "no-store", signal }).catch(() => {});
    if (!asking) return;
    // The server's own page tells a guest whose code no longer holds what to do.
    if (answer?.status === 403) location.replace("/");
    else if (!answer) watchdog.show("lost");
  };

  globalThis.WebSocket = class extends WebSocket {
    constructor(...given) {
      super(...given);
      this.addEventListener("close", () => (asking ??= setInterval(ask, PATIENCE)));
      this.addEventListener("open", () => {
        asking = clearInterval(asking);
        watchdog.hide();
      });
    }
  };
}
