// Starts Flet's Flutter client, and joins it to the worker through the names that it looks for.

import { home } from "./builds.js";
import "./fonts.js";
import "./history.js";
import { flutterBuild } from "./renderer.js";
import "./speech.js";
import "./awake.js";

export async function startFlutter(renderer, worker, pythonIsReady) {
  const places = {
    entrypointBaseUrl: home,
    assetBase: home,
    canvasKitBaseUrl: `${home}canvaskit/`,
    fontFallbackBaseUrl: `${home}assets/fonts/`,
  };
  globalThis.flet = { pyodide: true, noCdn: true, multiView: false, routeUrlStrategy: "hash", ...places };
  globalThis.jsConnect = async (_app, _arguments, receive) => {
    worker.addEventListener("message", ({ data }) => data instanceof Uint8Array && receive(data));
    await pythonIsReady;
  };
  globalThis.jsSend = async (_app, packet) => worker.postMessage(packet, [packet.buffer]);
  globalThis.jsDisconnect = async () => {};

  await import("./flutter.js");
  _flutter.buildConfig = { builds: [flutterBuild(renderer)] };
  // One variant of CanvasKit, so that there is only one to keep offline.
  await _flutter.loader.load({ config: { ...places, renderer, canvasKitVariant: "full" } });
}
