// Starts the phone-only app: one tab at a time, from the offline copy, with Python in a worker.
// It shares `files`, `flet` and the splash with `boot.js`, and asks `phone.js` about the device.
const home = new URL(".", document.baseURI);
const WORDS = swedish
  ? {
      elsewhere: "Chalk är öppet i en annan flik. Stäng den så fortsätter vi här.",
      passedOn: "Länken har öppnats i fliken där Chalk redan är igång. Gå dit.",
      saving: "Sparar Chalk i telefonen…",
      insecure: "Chalk behöver en adress som börjar med https.",
    }
  : {
      elsewhere: "Chalk is open in another tab. Close it to carry on here.",
      passedOn: "The link has been opened in the tab where Chalk already runs. Go there.",
      saving: "Saving Chalk to this phone…",
      insecure: "Chalk needs an address that starts with https.",
    };

// One renderer is chosen once and for all, so that only that one has to be kept offline.
function renderer() {
  const withGarbageCollection = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 95, 1, 120, 0];
  const quick = navigator.vendor === "Google Inc." && window.ImageDecoder && Intl.v8BreakIterator
    && WebAssembly.validate(new Uint8Array(withGarbageCollection))
    && document.createElement("canvas").getContext("webgl2");
  return (localStorage[`renderer ${home.pathname}`] ??= quick ? "skwasm" : "canvaskit");
}

async function showLastScore() {
  const { lastScore } = await import(`${files}store.js`);
  for (const [name, score] of await lastScore(home.pathname)) {
    const side = document.createElement("div");
    side.append(name, Object.assign(document.createElement("b"), { textContent: score }));
    document.getElementById("last").append(side);
  }
}

// Two tabs would each write their own copy of the database over the other's.
function onlyTab() {
  const name = `chalk ${home.pathname}`, links = new BroadcastChannel(name);
  return new Promise((mine) => {
    const waiting = setTimeout(() => {
      const isLink = location.hash.startsWith("#/receive/");
      if (isLink) links.postMessage(location.hash);
      say(isLink ? WORDS.passedOn : WORDS.elsewhere);
      bar.hidden = true;
    }, 500);
    navigator.locks.request(name, () => {
      clearTimeout(waiting);
      if (bar.hidden) location.reload(); // there may be a newer version by now
      else mine();
      links.onmessage = ({ data }) => (location.hash = data);
      return new Promise(() => {});
    });
  });
}

// A new version takes over only here, before the app has started.
async function offlineCopy() {
  const workers = navigator.serviceWorker;
  const register = () => workers.register(`sw.js?renderer=${flet.webRenderer}`);
  const known = await workers.getRegistration(home);
  if (known?.active && known.scope === home.href) {
    if (!known.waiting) return void setTimeout(() => register().then((r) => r.update()).catch(() => {}), 8000);
    workers.oncontrollerchange = () => location.reload();
    known.waiting.postMessage("take over");
    return new Promise((carryOn) => setTimeout(carryOn, 5000));
  }
  say(WORDS.saving);
  workers.onmessage = ({ data }) => (bar.value = data);
  const installing = (await register()).installing;
  await new Promise((done) => {
    installing.onstatechange = () => ["activated", "redundant"].includes(installing.state) && done();
  });
  say("");
  bar.removeAttribute("value");
}

async function answer(what, asked, port) {
  try {
    port.postMessage({ answer: await (await import(`${files}${what}.js`)).default(asked) });
  } catch (error) {
    port.postMessage({ error: String(error) });
  }
}

// Python loads beside Flet's client, not after it. These three are what that client calls.
function startPython() {
  const worker = new Worker(`${files}python.js`, { type: "module" });
  let started, toClient;
  const ready = new Promise((resolve) => (started = resolve));
  const tell = (facts) => worker.postMessage({ facts });
  worker.onerror = (error) => failed(error.message);
  worker.onmessage = ({ data, ports }) => {
    if (data instanceof Uint8Array) toClient(data);
    else if (data.what) answer(data.what, data.asked, ports[0]);
    else if (data.failed) failed(data.failed);
    else if (data.lost) location.reload();
    else if (data.started) started();
    else if (data.drawn) requestAnimationFrame(() => setTimeout(() => splash.remove()));
  };
  worker.postMessage({ home: home.pathname });
  tell(aboutThisPhone());
  followInsets((insets) => tell({ insets }));
  (navigator.storage?.persist?.() ?? Promise.resolve(false)).catch(() => false).then((persistent) => tell({ persistent }));
  globalThis.jsConnect = (id, args, onMessage) => ((toClient = onMessage), ready);
  globalThis.jsSend = async (id, data) => worker.postMessage(data, [data.buffer]);
  globalThis.jsDisconnect = async () => {};
  addEventListener("flutter-first-frame", () => spareFrames(ready));
}

// Flet's spinner turns unseen behind the splash, so it gets few frames until Python is up.
function spareFrames(until) {
  const nextFrame = requestAnimationFrame;
  const rest = () => Promise.race([until, new Promise((done) => setTimeout(done, 500))]);
  window.requestAnimationFrame = (draw) => (rest().then(() => nextFrame(draw)), 0);
  until.then(() => (window.requestAnimationFrame = nextFrame));
}

async function start() {
  if (!isSecureContext) return say(WORDS.insecure);
  showLastScore().catch(() => {});
  Object.assign(flet, { pyodide: true, webRenderer: renderer(), config: { canvasKitVariant: "full" } });
  await onlyTab();
  await offlineCopy().catch(() => say("")); // a private window has none, and runs from the network
  startPython();
  document.body.append(Object.assign(document.createElement("script"), { src: `${files}flutter_bootstrap.js` }));
}

start();
