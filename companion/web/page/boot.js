// Tells Flet's client where its files are. They lie beside this script, wherever that is served.
const files = new URL(".", document.currentScript.src).href;

var flet = {
  pyodide: false,
  multiView: false,
  noCdn: true,
  webRenderer: "auto",
  routeUrlStrategy: "hash",
  webSocketEndpoint: new URL("ws", document.baseURI).pathname,
  entrypointBaseUrl: files,
  assetBase: files,
  canvasKitBaseUrl: files + "canvaskit/",
  // Any real font will do. Without one, a missing glyph is asked for again and again.
  fontFallbackBaseUrl: files + "assets/fonts/Cabin-Medium.otf#",
};
flet.flutterAppLoaded = new Promise((resolve) => (flet.flutterAppResolve = resolve));

const removeSplash = () => document.getElementById("splash")?.remove();
addEventListener("flutter-first-frame", () => flet.pyodide || removeSplash());

// WebKit brings a Flutter page back from its cache with drawing stopped.
addEventListener("pageshow", (event) => {
  if (event.persisted && navigator.vendor.startsWith("Apple")) location.reload();
});
