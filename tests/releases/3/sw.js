// The offline copy. The build puts VERSION and FILES above: each file's hash and size,
// and the renderer or the use that it is only for.
const PREFIX = `chalk ${registration.scope} `;
const CACHE = PREFIX + VERSION;
const renderer = new URL(location).searchParams.get("renderer");
const ISOLATED = { "Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp" };
const TYPES = { js: "text/javascript", mjs: "text/javascript", wasm: "application/wasm", css: "text/css", html: "text/html" };

async function fromEarlierVersion(hash) {
  const address = await caches.match(`hash/${hash}`);
  return address && caches.match(await address.text());
}

async function keep(cache, path, content) {
  const type = TYPES[path.split(".").at(-1)] ?? content.type;
  await cache.put(path, new Response(content, { headers: { ...ISOLATED, "Content-Type": type } }));
  await cache.put(`hash/${FILES[path].hash}`, new Response(path));
}

// Passed on as it comes, so that the app can show how far it has got. Later versions bring it along.
async function onFirstUse(event, path) {
  const response = await fetch(path, { cache: "no-cache" });
  event.waitUntil(response.clone().blob().then(async (content) => {
    const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", await content.arrayBuffer()));
    if (btoa(String.fromCharCode(...hash)) !== FILES[path].hash) return;
    const cache = await caches.open(CACHE);
    await keep(cache, path, content);
    await cache.put(`used/${FILES[path].use}`, new Response());
  }));
  return response;
}

// Every file is checked against its hash.
async function install() {
  const cache = await caches.open(CACHE);
  const camera = await caches.match("used/camera");
  if (camera) await cache.put("used/camera", new Response());
  const wanted = Object.entries(FILES).filter(([, file]) => [undefined, renderer].includes(file.renderer) && (camera || !file.use));
  const total = wanted.reduce((sum, [, file]) => sum + file.size, 0);
  let done = 0;
  const results = await Promise.allSettled(wanted.map(async ([path, { hash, size }]) => {
    const response = (await fromEarlierVersion(hash)) ?? (await fetch(path, { integrity: `sha256-${hash}`, cache: "no-cache" }));
    await keep(cache, path, await response.blob());
    done += size;
    for (const page of await clients.matchAll({ includeUncontrolled: true })) page.postMessage(done / total);
  }));
  const failure = results.find((result) => result.status === "rejected");
  if (failure) throw failure.reason;
}

// A browser may clear the copy and leave this worker, which is then never installed again.
let refilling;
const refill = () => (refilling ??= install().catch(() => {}).finally(() => (refilling = null)));

async function activate() {
  for (const name of await caches.keys()) if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  await clients.claim();
}

async function respond(event) {
  const path = event.request.url.split(/[?#]/)[0].replace(registration.scope, "") || "index.html";
  const kept = await caches.match(path, { cacheName: CACHE });
  if (!kept && FILES[path]?.use) return onFirstUse(event, path);
  if (!kept && path in FILES) event.waitUntil(refill());
  return kept ?? fetch(event.request);
}

async function installWhole() {
  try {
    await install();
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
}

oninstall = (event) => event.waitUntil(installWhole());
onactivate = (event) => event.waitUntil(activate());
onfetch = (event) => event.respondWith(respond(event));
onmessage = () => skipWaiting();
