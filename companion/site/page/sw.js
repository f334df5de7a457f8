// The offline copy. The build puts VERSION and FILES above: each file's hash and size,
// and the renderer or the use that it is only for.
//
// A file is checked and then kept under its hash, so whatever is kept is right, for any version.
// A version is installed once all its files are kept. The browser changes over to it when no page
// is open, and nothing is removed before it has started the app.
const CACHE = `chalk ${registration.scope}`;
const PATIENCE = 30_000; // for the next byte
const TYPES = { js: "text/javascript", mjs: "text/javascript", wasm: "application/wasm", css: "text/css", html: "text/html" };
const renderer = new URL(location).searchParams.get("renderer");
const pages = new BroadcastChannel(`saving ${registration.scope}`);

const address = (path) => registration.scope + path;
const keyOf = (path) => address(`kept/${FILES[path].hash}`);
const CAMERA_USED = address("used/camera");

async function keep(path, response) {
  const content = await response.arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  const hash = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  if (hash !== FILES[path].hash) throw new Error(`${path} did not arrive as it was built`);
  const headers = { "Content-Type": TYPES[path.split(".").at(-1)] ?? response.headers.get("Content-Type") };
  const cache = await caches.open(CACHE);
  await cache.put(keyOf(path), new Response(content, { headers }));
  if (FILES[path].use) await cache.put(CAMERA_USED, new Response());
}

async function missingFiles() {
  const cache = await caches.open(CACHE), withCamera = await caches.match(CAMERA_USED), missing = [];
  for (const [path, file] of Object.entries(FILES)) {
    const wanted = (file.renderer ?? renderer) === renderer && (withCamera || !file.use);
    if (wanted && !(await cache.match(keyOf(path)))) missing.push(path);
  }
  return missing;
}

// One file that fails stops no other, so that the next try has less to do.
async function fill() {
  const missing = await missingFiles();
  const total = missing.reduce((sum, path) => sum + FILES[path].size, 0), download = new AbortController();
  let arrived = 0, stalled;
  function count(length) {
    arrived += length;
    clearTimeout(stalled);
    stalled = setTimeout(() => download.abort(), PATIENCE);
    pages.postMessage({ share: arrived / total || 0 });
  }
  count(0);
  const results = await Promise.allSettled(missing.map(async (path) => {
    const response = await fetch(address(path), { cache: "no-cache", signal: download.signal });
    const counting = new TransformStream({ transform: (part, onward) => (count(part.length), onward.enqueue(part)) });
    await keep(path, new Response(response.body.pipeThrough(counting), response));
  }));
  clearTimeout(stalled);
  const failure = results.find((result) => result.status === "rejected")?.reason;
  if (!failure) return;
  pages.postMessage({ failure: { name: failure.name, message: failure.message } });
  throw failure;
}

// Python keeps its bytecode under VERSION. Up to format 3, each version had a cache of its own.
async function tidy() {
  const cache = await caches.open(CACHE), ours = new Set([CAMERA_USED, ...Object.keys(FILES).map(keyOf)]);
  for (const { url } of await cache.keys()) {
    if (registration.installing || registration.waiting) return; // it may be counting on this file
    if (!ours.has(url) && !url.startsWith(address(VERSION))) await cache.delete(url);
  }
  for (const name of await caches.keys()) if (name.startsWith(`${CACHE} `)) await caches.delete(name);
}

// The camera's files are not kept until they are first used, and a browser may have cleared any.
async function respond(event, path) {
  const kept = await caches.match(keyOf(path), { cacheName: CACHE }).catch(() => null);
  if (kept) return kept;
  const response = await fetch(event.request);
  event.waitUntil(keep(path, response.clone()).catch(() => {}));
  return response;
}

oninstall = (event) => event.waitUntil(fill());
onactivate = (event) => event.waitUntil(clients.claim());
onmessage = (event) => event.data === "started" && event.waitUntil(fill().then(tidy));
onfetch = (event) => {
  const path = event.request.url.split(/[?#]/)[0].replace(registration.scope, "") || "index.html";
  if (Object.hasOwn(FILES, path)) event.respondWith(respond(event, path));
};
