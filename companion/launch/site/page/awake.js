// Without HTTPS there is no Wake Lock API. Flet then plays a hidden video to keep the screen on,
// which a browser allows only after a tap. So one that was refused is played again at the next.
if (!navigator.wakeLock) {
  const { play, pause } = HTMLVideoElement.prototype;
  let wanted;

  HTMLVideoElement.prototype.play = function () {
    return play.call((wanted = this));
  };
  HTMLVideoElement.prototype.pause = function () {
    wanted = undefined;
    pause.call(this);
  };
  addEventListener("pointerup", () => wanted?.paused && wanted.play().catch(console.warn), true);
}
