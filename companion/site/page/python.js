// The worker that runs the app's Python. `build.js` is written by the build.
import { DATA_FILES, READER_FILES } from "./build.js";
import { Store } from "./store.js";

const here = (path) => new URL(path, import.meta.url).href;
const COMPILED = here("compiled");
const flet = { documentUrl: here("..") }; // Flet's Python side adds its two functions
const host = {
  facts: { persistent: true, hasCamera: Object.keys(READER_FILES).length > 0 && "OffscreenCanvas" in self },
  ask,
  reader: () => import("./reader.js"),
  drawn: () => postMessage({ drawn: true }),
};

// For what only the page can do. `host.js` imports the module of that name.
function ask(what, json, bytes) {
  const { port1, port2 } = new MessageChannel();
  postMessage({ what, asked: { ...JSON.parse(json), bytes: bytes?.toJs() } }, [port2]);
  return new Promise((resolve, reject) => {
    port1.onmessage = ({ data }) => (data.error ? reject(new Error(data.error)) : resolve(data.answer));
  });
}

async function bytes(path) {
  const response = await fetch(here(path));
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

// Bytecode can only be made by the Python that runs it, so the phone keeps what it has compiled.
// It lies in the offline copy, which drops it with its version.
async function compiledBefore() {
  const kept = await caches.match(COMPILED).catch(() => null);
  return new Uint8Array(kept ? await kept.arrayBuffer() : 0);
}

async function keepCompiled(python, home) {
  const news = python.pyimport("sitecustomize").news(), compiled = news?.toJs();
  news?.destroy();
  if (compiled) await (await caches.open(`chalk ${home}`)).put(COMPILED, new Response(compiled));
}

function fail(error) {
  console.error(error);
  postMessage({ failed: String(error).trim().split("\n").at(-1) });
}

// Pyodide only logs it when its own program cannot be loaded, and then waits for ever.
const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = (...given) => instantiate(...given).catch((error) => {
  fail(error);
  throw error;
});

// An iPad says that it is a Mac. As it loads, Pyodide tells them apart by what a worker lacks,
// and would otherwise crash there.
function pyodide(touchPoints) {
  Object.defineProperty(navigator, "maxTouchPoints", { value: touchPoints });
  return import("./pyodide/pyodide.mjs");
}

async function start({ home, touchPoints }) {
  const store = new Store(new URL(home).pathname, "/data", () => postMessage({ lost: true }));
  const wanted = ["app.zip", "sitecustomize.py", ...DATA_FILES.map((name) => `app/${name}`)];
  const fetched = Promise.all([compiledBefore(), ...wanted.map(bytes)]);
  const { loadPyodide } = await pyodide(touchPoints);
  const python = await loadPyodide({
    env: { CHALK_DATA: store.folder, PYTHONPATH: "/app" },
    async fsInit(FS) {
      const paths = ["/compiled", "/app.zip", "/app/sitecustomize.py", ...wanted.slice(2).map((p) => `/${p}`)];
      (await fetched).forEach((content, index) => {
        FS.mkdirTree(paths[index].slice(0, paths[index].lastIndexOf("/")));
        FS.writeFile(paths[index], content, { canOwn: true });
      });
      await store.mount(FS);
    },
  });
  host.persist = () => store.persist();
  host.show_at_start = (score) => store.showAtStart(score);
  python.registerJsModule("flet_js", flet);
  python.registerJsModule("host_js", host);
  await python.runPythonAsync("import entry");
  await flet.start_connection((message) => {
    const copy = message.toJs();
    postMessage(copy, [copy.buffer]);
  });
  postMessage({ started: true });
  for (const seconds of [2, 30, 300]) setTimeout(() => keepCompiled(python, home).catch(() => {}), seconds * 1000);
}

onmessage = ({ data }) => {
  if (data instanceof Uint8Array) flet.send(data);
  else if (data.facts) Object.assign(host.facts, data.facts);
  else start(data).catch(fail);
};
