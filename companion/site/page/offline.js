// The page's side of the offline copy, which `sw.js` keeps. It shares the splash with `boot.js`.
const home = new URL(".", document.baseURI);
const SAVING = swedish
  ? {
      saving: "Sparar Chalk i telefonen…",
      signal: "Chalk är inte sparat i telefonen än, och behöver täckning för det. Det försöker igen.",
      full: "Chalk får inte plats i telefonen. Frigör utrymme, så försöker det igen.",
      refused: "Den här webbläsaren kan inte spara Chalk, så här behövs täckning varje gång.",
      anyway: "Öppna utan att spara",
    }
  : {
      saving: "Saving Chalk to this phone…",
      signal: "Chalk is not saved on this phone yet, and needs a signal for that. It keeps trying.",
      full: "There is no room for Chalk on this phone. Free some, and it tries again.",
      refused: "This browser cannot save Chalk, so here it needs a signal every time.",
      anyway: "Open it unsaved",
    };
const TROUBLES = { QuotaExceededError: "full", SecurityError: "refused", NotSupportedError: "refused" };
const NO_NEWS = 4000, NEXT_TRY = 3000;

// Only one is kept offline, so a phone stays with its own for as long as it can run it.
function renderer(kept) {
  const withGarbageCollection = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 95, 1, 120, 0];
  const canRunSkwasm = navigator.vendor === "Google Inc." && window.ImageDecoder && Intl.v8BreakIterator
    && WebAssembly.validate(new Uint8Array(withGarbageCollection))
    && document.createElement("canvas").getContext("webgl2");
  return canRunSkwasm && !kept?.scriptURL.endsWith("canvaskit") ? "skwasm" : "canvaskit";
}

const register = () => navigator.serviceWorker.register(`sw.js?renderer=${flet.webRenderer}`);

async function keptVersion() {
  const known = await navigator.serviceWorker?.getRegistration(home).catch(() => null);
  return known?.scope === home.href ? known.active : null;
}

async function install() {
  const registration = await register();
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (worker && !["activated", "redundant"].includes(worker.state)) {
    await new Promise((changed) => (worker.onstatechange = changed));
  }
  return worker?.state === "activated";
}

// The app waits for a whole copy, unless the user would rather go without.
async function saveFirstCopy() {
  const news = new BroadcastChannel(`saving ${home.href}`);
  let isWanted = true, giveUp, quiet, complaint;
  const givenUp = new Promise((resolve) => (giveUp = resolve));
  const complain = (words) => isWanted && say(words, SAVING.anyway, giveUp);

  // A complaint stays while the next try runs, or the words would flicker.
  function hear({ share, failure }) {
    clearTimeout(quiet);
    if (share) bar.value = share;
    if (failure) complaint = `${SAVING[TROUBLES[failure.name] ?? "signal"]} (${failure.message})`;
    if (complaint) return complain(complaint);
    say(SAVING.saving);
    quiet = setTimeout(complain, NO_NEWS, SAVING.signal);
  }

  async function keepTrying() {
    while (isWanted && !(await install().catch((failure) => isWanted && hear({ failure })))) {
      await new Promise((again) => setTimeout(again, NEXT_TRY));
    }
  }

  news.onmessage = ({ data }) => hear(data);
  if (navigator.serviceWorker) hear({});
  else complain(SAVING.refused);
  await Promise.race(navigator.serviceWorker ? [givenUp, keepTrying()] : [givenUp]);
  isWanted = false;
  news.close();
  say("");
  bar.removeAttribute("value");
}

async function offlineCopy() {
  const kept = await keptVersion();
  flet.webRenderer = renderer(kept);
  if (!kept) await saveFirstCopy();
}

// A new version downloads beside the app that runs, and waits until no page is open.
async function lookAfterOfflineCopy() {
  await register().then((registration) => registration.update()).catch(() => {});
  (await keptVersion())?.postMessage("started");
}
