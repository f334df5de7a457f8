// The worker that runs the app's Python. `build.js` is written by the build.
import { DATA_FILES, READER_FILES } from "./build.js";
import { loadPyodide } from "./pyodide/pyodide.mjs";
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
// It lies in this version's offline copy, and goes when that does.
async function compiledBefore() {
  const kept = await caches.match(COMPILED).catch(() => null);
  return new Uint8Array(kept ? await kept.arrayBuffer() : 0);
}

async function keepCompiled(python) {
  const news = python.pyimport("sitecustomize").news();
  for (const name of news ? await caches.keys() : []) {
    const cache = await caches.open(name);
    if (await cache.match(import.meta.url)) await cache.put(COMPILED, new Response(news.toJs()));
  }
  news?.destroy();
}

async function start(home) {
  const store = new Store(home, "/data", () => postMessage({ lost: true }));
  const wanted = ["app.zip", "sitecustomize.py", ...DATA_FILES.map((name) => `app/${name}`)];
  const fetched = Promise.all([compiledBefore(), ...wanted.map(bytes)]);
  const python = await loadPyodide({
    env: { CHALK_DATA: store.folder, PYTHONPATH: "/app", PYDANTIC_DISABLE_PLUGINS: "__all__" },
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
  for (const seconds of [2, 30, 300]) setTimeout(() => keepCompiled(python).catch(() => {}), seconds * 1000);
}

onmessage = ({ data }) => {
  if (data instanceof Uint8Array) flet.send(data);
  else if (data.facts) Object.assign(host.facts, data.facts);
  else start(data.home).catch((error) => {
    console.error(error);
    postMessage({ failed: String(error).trim().split("\n").at(-1) });
  });
};
