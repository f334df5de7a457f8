// As much of a browser as a service worker meets: a host, the caches and the worker's life.
// Every fetch and every use of a cache is a step, after any of which the browser can be killed.
import { readFileSync } from "node:fs";
import { compileFunction } from "node:vm";

export const SCOPE = "https://pub.example/club/";
const never = new Promise(() => {});
const urlOf = (request) => new URL(request.url ?? request, SCOPE).href;

export class Host {
  asked = [];
  publish(folder) { this.folder = folder; }
  read(path) {
    try { return readFileSync(`${this.folder}/${path}`); } catch { return null; }
  }
  fetch(request) {
    const path = urlOf(request).slice(SCOPE.length) || "index.html";
    this.asked.push(path);
    if (this.isAway) throw new TypeError("Failed to fetch");
    const content = this.spoil ? this.spoil(path, this.read(path)) : this.read(path);
    return new Response(content ?? "Not found", { status: content ? 200 : 404 });
  }
}

export class Browser {
  caches = new Map(); // by name, the bytes under each address
  active = null;
  waiting = null;
  installing = null;
  #life = {};
  #stepsLeft = Infinity;

  constructor(host) { this.host = host; }

  // Resolves to whether it was killed, and did not get to the end.
  killedAfter(steps, work) {
    this.#stepsLeft = steps;
    const killed = new Promise((resolve) => (this.#life.ended = () => resolve(true)));
    return Promise.race([killed, work().then(() => false)]).finally(() => (this.#stepsLeft = Infinity));
  }

  // Resolves to whether the host's version is installed by then.
  async update() {
    const script = this.host.read("sw.js").toString();
    if (script === (this.waiting ?? this.active)) return true;
    this.installing = script;
    const isWhole = await this.#send(script, "install").then(() => true, () => false);
    this.installing = null;
    if (isWhole) this.waiting = script;
    return isWhole;
  }

  // With no page open, a version that waits takes over. Resolves to each file that the page asks for.
  async open(paths) {
    if (this.waiting) {
      [this.active, this.waiting] = [this.waiting, null];
      await this.#send(this.active, "activate");
    }
    const page = await this.get("");
    return Promise.all(paths(page).map((path) => this.get(path)));
  }

  tell(data, script = this.active) { return this.#send(script, "message", { data }); }

  async get(path) {
    const request = { url: SCOPE + path };
    let answer;
    if (this.active) await this.#send(this.active, "fetch", { request, respondWith: (given) => (answer = given) });
    return (await (answer ?? this.host.fetch(request))).text();
  }

  async #send(script, name, details = {}) {
    const work = [], worker = this.#scope();
    compileFunction(script, [], { contextExtensions: [worker] })();
    const waitUntil = (promise) => work.push(promise);
    const respondWith = (promise) => (waitUntil(promise), details.respondWith(promise));
    worker[`on${name}`]({ ...details, waitUntil, respondWith });
    for (const promise of work) await promise;
  }

  #scope() {
    const life = this.#life, browser = this;
    const step = (act) => async (...given) => {
      if (life === this.#life && this.#stepsLeft-- === 0) {
        [this.#life, this.installing] = [{}, null];
        life.ended();
      }
      return life === this.#life ? act(...given) : never;
    };
    const found = (files, request) => files?.has(urlOf(request)) ? new Response(files.get(urlOf(request))) : undefined;
    const opened = (files) => ({
      match: step((request) => found(files, request)),
      keys: step(() => [...files.keys()].map((url) => ({ url }))),
      delete: step((request) => files.delete(urlOf(request))),
      put: async (request, response) => step((bytes) => {
        if (this.isFull) throw new DOMException("", "QuotaExceededError");
        files.set(urlOf(request), bytes);
      })(await response.bytes()),
    });
    const caches = {
      open: step((name) => opened(this.caches.get(name) ?? this.caches.set(name, new Map()).get(name))),
      keys: step(() => [...this.caches.keys()]),
      delete: step((name) => this.caches.delete(name)),
      match: step((request, { cacheName } = {}) => {
        const searched = cacheName ? [this.caches.get(cacheName)] : [...this.caches.values()];
        return searched.map((files) => found(files, request)).find(Boolean);
      }),
    };
    return {
      caches, oninstall: null, onactivate: null, onmessage: null, onfetch: null,
      setTimeout: (...given) => setTimeout(...given).unref(),
      fetch: step((request) => this.host.fetch(request)),
      location: `${SCOPE}sw.js?renderer=skwasm`,
      clients: { claim: step(() => {}), matchAll: async () => [] },
      registration: { scope: SCOPE, get installing() { return browser.installing; }, get waiting() { return browser.waiting; } },
      BroadcastChannel: class { postMessage(news) { browser.heard = news; } },
    };
  }
}
