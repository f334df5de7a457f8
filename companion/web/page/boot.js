// Tells Flet's client where its files are. They lie beside this script, wherever that is served.
const files = new URL(".", document.currentScript.src).href;

var flet = {
  pyodide: false,
  multiView: false,
  noCdn: true,
  webRenderer: "auto",
  config: { forceSingleThreadedSkwasm: true }, // on several threads, Flutter 3.44 can freeze
  routeUrlStrategy: "hash",
  webSocketEndpoint: new URL("ws", document.baseURI).pathname,
  entrypointBaseUrl: files,
  assetBase: files,
  canvasKitBaseUrl: files + "canvaskit/",
  // Any real font will do. Without one, a missing glyph is asked for again and again.
  fontFallbackBaseUrl: files + "assets/fonts/Cabin-Medium.otf#",
};
flet.flutterAppLoaded = new Promise((resolve) => (flet.flutterAppResolve = resolve));

// Flutter will not start if a language is malformed, as Linux's "C" and "en-US@posix" are.
const languages = navigator.languages.filter((tag) => { try { return new Intl.Locale(tag); } catch {} });
if (languages.length < navigator.languages.length) {
  Object.defineProperty(navigator, "languages", { value: languages.length ? languages : ["en"] });
}

const swedish = navigator.language.startsWith("sv");
const splash = document.getElementById("splash"), bar = splash.querySelector("progress");
const said = splash.querySelector("#say"), splashKey = splash.querySelector("button");

function say(words, label, action) {
  said.textContent = words;
  bar.hidden = false;
  Object.assign(splashKey, { hidden: !label, textContent: label ?? "", onclick: action });
}
say(""); // in place of the page's own words, which are for when no script arrives

// Chalk never reloads by itself, since somebody may be in the middle of a deal.
function halt(words) {
  if (!splash.isConnected) splash.querySelector("#last").replaceChildren();
  say(words, swedish ? "Starta om" : "Start again", () => location.reload());
  bar.hidden = true;
  document.body.append(splash);
}

function failed(cause) {
  const words = swedish
    ? "Chalk kunde inte starta. Det du har sparat är orört, så rensa inte webbläsarens data. Försök igen med täckning, eller uppdatera webbläsaren."
    : "Chalk could not start. What you have stored is untouched, so do not clear the browser's data. Try again with a signal, or update the browser.";
  if (splash.isConnected) halt(`${words} (${String(cause).split("\n")[0]})`);
}

// Some errors do no harm, so one is shown only if the client has still drawn nothing a while later.
let clientRuns = false;
const suspect = (cause) => setTimeout(() => clientRuns || failed(cause), 4000);
addEventListener("error", (event) => suspect(event.message ?? event.target.src), true);
addEventListener("unhandledrejection", (event) => suspect(event.reason));
addEventListener("flutter-first-frame", () => {
  clientRuns = true;
  if (!flet.pyodide) splash.remove();
});

// WebKit brings a Flutter page back from its cache with drawing stopped.
addEventListener("pageshow", (event) => {
  const words = swedish ? "Webbläsaren har pausat Chalk. Allt är sparat." : "The browser has paused Chalk. Everything is saved.";
  if (event.persisted && navigator.vendor.startsWith("Apple")) halt(words);
});

// Flet's picker cannot ask for the camera. The only picture that Chalk has it pick is a pile's.
HTMLInputElement.prototype.click = function () {
  if (this.accept === "image/*" && !this.closest("dialog")) this.setAttribute("capture", "environment");
  HTMLElement.prototype.click.call(this);
};
