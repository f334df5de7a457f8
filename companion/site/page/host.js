// Starts the phone-only app: one tab at a time, from the offline copy, with Python in a worker.
// It shares `files`, `flet` and the splash with `boot.js`, and builds on `offline.js` and `phone.js`.
const WORDS = swedish
  ? {
      elsewhere: "Chalk är öppet i en annan flik. Stäng den så fortsätter vi här.",
      passedOn: "Länken har öppnats i fliken där Chalk redan är igång. Gå dit.",
      insecure: "Chalk behöver en adress som börjar med https.",
      noStorage: "Webbläsarens lagring svarar inte. Stäng webbläsaren och öppna Chalk igen.",
      preparing: "Chalk gör sig i ordning. En ny version tar längst tid första gången.",
      lost: "Webbläsaren har stängt sin lagring, så det senaste trycket sparades inte. Allt före det finns kvar.",
    }
  : {
      elsewhere: "Chalk is open in another tab. Close it to carry on here.",
      passedOn: "The link has been opened in the tab where Chalk already runs. Go there.",
      insecure: "Chalk needs an address that starts with https.",
      noStorage: "The browser's storage does not answer. Close the browser, and open Chalk again.",
      preparing: "Chalk is getting ready. A new version takes longest the first time.",
      lost: "The browser has closed its storage, so the last tap was not saved. All before it is kept.",
    };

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
      say("");
      mine();
      links.onmessage = ({ data }) => (location.hash = data);
      return new Promise(() => {});
    });
  });
}

async function answer(what, asked, port) {
  try {
    port.postMessage({ answer: await (await import(`${files}${what}.js`)).default(asked) });
  } catch (error) {
    port.postMessage({ error: String(error) });
  }
}

function uncover() {
  if (!splash.isConnected) return;
  splash.remove();
  setTimeout(() => lookAfterOfflineCopy().catch(() => {}), 3000);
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
    else if (data.lost) halt(WORDS.lost);
    else if (data.started) started();
    else if (data.drawn) requestAnimationFrame(() => setTimeout(uncover));
  };
  worker.postMessage({ home: home.href, touchPoints: navigator.maxTouchPoints });
  tell(aboutThisPhone());
  followInsets((insets) => tell({ insets }));
  (navigator.storage?.persist?.() ?? Promise.resolve(false)).catch(() => false).then((persistent) => tell({ persistent }));
  globalThis.jsConnect = (id, args, onMessage) => ((toClient = onMessage), ready);
  globalThis.jsSend = async (id, data) => worker.postMessage(data, [data.buffer]);
  globalThis.jsDisconnect = async () => {};
}

async function start() {
  if (!isSecureContext) return halt(WORDS.insecure);
  let storageAnswers = false;
  showLastScore().catch(() => {}).then(() => (storageAnswers = true));
  Object.assign(flet, { pyodide: true, config: { ...flet.config, canvasKitVariant: "full" } });
  await onlyTab();
  await offlineCopy();
  startPython();
  document.body.append(Object.assign(document.createElement("script"), { src: `${files}flutter_bootstrap.js` }));
  setTimeout(() => said.textContent || say(storageAnswers ? WORDS.preparing : WORDS.noStorage), 5000);
}

start().catch(failed);
