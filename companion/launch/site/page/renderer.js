// Flutter has two builds for the web. A browser fetches and keeps only the one that it will use.

const BUILDS = {
  skwasm: { compileTarget: "dart2wasm", mainWasmPath: "main.dart.wasm", jsSupportRuntimePath: "main.dart.mjs" },
  canvaskit: { compileTarget: "dart2js", mainJsPath: "main.dart.js" },
};
// A module with one type that needs garbage collection.
const WITH_GC = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 95, 1, 120, 0];

/** Flutter itself chooses skwasm only in Chromium. */
export function bestRenderer() {
  const hasWebGl2 = () => document.createElement("canvas").getContext("webgl2");
  const isChromium = navigator.vendor === "Google Inc." && "v8BreakIterator" in Intl && "ImageDecoder" in globalThis;
  return isChromium && WebAssembly.validate(new Uint8Array(WITH_GC)) && hasWebGl2() ? "skwasm" : "canvaskit";
}

export function flutterBuild(renderer) {
  return { renderer, ...BUILDS[renderer] };
}
