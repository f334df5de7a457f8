// Run by `test_worker.py`, which builds the versions in the folder that VERSIONS names.
import assert from "node:assert/strict";
import { test } from "node:test";

import { Browser, Host } from "./browser.mjs";

const FILES = ["app.zip", "pyodide.wasm", "main.dart.wasm"], CAMERA = "reader/cards.onnx";
const whole = (name) => [`app of ${name}`, "the same in all", `client of ${name}`];
const publish = (browser, name) => browser.host.publish(`${process.env.VERSIONS}/${name}`);
const isWhole = (opened, ...names) => names.some((name) => String(whole(name)) === String(opened));

// A page is the name of its version's folder, and nothing else.
async function start(browser, { signal = false, files = FILES } = {}) {
  browser.host.isAway = !signal;
  return browser.open((folder) => files.map((file) => folder + file)).finally(() => (browser.host.isAway = false));
}

async function phoneWith(name) {
  const browser = new Browser(new Host());
  publish(browser, name);
  assert(await browser.update());
  await start(browser);
  return browser;
}

async function updateTo(browser, name) {
  publish(browser, name);
  assert(await browser.update());
  assert.deepEqual(await start(browser), whole(name));
  await browser.tell("started");
}

// Kills a fresh browser after each step of the work in turn, and then checks it.
async function cutEverywhere(make, work, check) {
  for (let steps = 0; ; steps++) {
    const browser = await make(), wasKilled = await browser.killedAfter(steps, () => work(browser));
    await check(browser);
    if (!wasKilled) return assert(steps > 10, "hardly anything was cut");
  }
}

async function holdsOnly(browser, name) {
  const held = (phone) => [...phone.caches].map(([cache, files]) => [cache, [...files.keys()].sort()]);
  assert.deepEqual(held(browser), held(await phoneWith(name)));
}

test("a first visit that is cut is finished by the next", () => cutEverywhere(
  () => new Browser(new Host()),
  (browser) => updateTo(browser, "one"),
  async (browser) => {
    if (browser.active || browser.waiting) assert.deepEqual(await start(browser), whole("one"));
    await updateTo(browser, "one");
  },
));

for (const signal of [false, true]) {
  for (const next of ["one", "two", "three"]) {
    test(`an update that is cut leaves a whole version, with signal ${signal}, and ${next} follows`, () => cutEverywhere(
      () => phoneWith("one"),
      (browser) => updateTo(browser, "two"),
      async (browser) => {
        const expected = browser.waiting || browser.active.includes("app-two/") ? "two" : "one";
        assert.deepEqual(await start(browser, { signal }), whole(expected));
        await updateTo(browser, next);
        await holdsOnly(browser, next);
      },
    ));
  }
}

test("an update that is cut again and again gets there", async () => {
  const browser = await phoneWith("one");
  publish(browser, "two");
  for (let steps = 0; await browser.killedAfter(steps, () => browser.update()); steps++) {
    assert.deepEqual(await start(browser), whole("one"));
  }
  assert.deepEqual(await start(browser), whole("two"));
});

test("tidying up takes nothing from a version that comes meanwhile", async () => {
  for (let turns = 0; turns < 60; turns++) {
    const browser = await phoneWith("one");
    publish(browser, "two");
    await browser.update();
    await start(browser);
    publish(browser, "one"); // whose files are about to go
    const tidied = browser.tell("started");
    for (let turn = 0; turn < turns * 3; turn++) await null;
    assert(await browser.update());
    await tidied;
    await browser.tell("started");
    assert.deepEqual(await start(browser), whole("one"));
  }
});

const FAULTS = { missing: () => null, "cut short": (bytes) => bytes.subarray(1), "a login page": () => "Log in" };
for (const [fault, spoil] of Object.entries(FAULTS)) {
  test(`a file that is ${fault} fails the update, and only it is fetched again`, async () => {
    const browser = await phoneWith("one");
    publish(browser, "two");
    browser.host.spoil = (path, bytes) => (path.endsWith("app.zip") ? spoil(bytes) : bytes);
    assert(!(await browser.update()));
    assert.match(browser.heard.failure.message, /app\.zip/);
    assert.deepEqual(await start(browser), whole("one"));
    Object.assign(browser.host, { spoil: null, asked: [] });
    await updateTo(browser, "two");
    assert.deepEqual(browser.host.asked, ["app-two/app.zip"]);
  });
}

test("a full phone keeps its version, and is told why", async () => {
  const browser = await phoneWith("one");
  publish(browser, "two");
  browser.isFull = true;
  assert(!(await browser.update()));
  assert.equal(browser.heard.failure.name, "QuotaExceededError");
  assert.deepEqual(await start(browser), whole("one"));
});

test("only one renderer is fetched, and the camera once it has been used", async () => {
  const browser = await phoneWith("one");
  await updateTo(browser, "two");
  assert.deepEqual(browser.host.asked.filter((path) => /canvaskit|reader/.test(path)), []);
  await start(browser, { signal: true, files: [CAMERA] });
  await updateTo(browser, "three");
  assert.deepEqual(await start(browser, { files: [CAMERA] }), ["model of three"]);
});

test("a copy that the browser has cleared is filled at the next start with a signal", async () => {
  const browser = await phoneWith("one");
  browser.caches.clear();
  await start(browser, { signal: true, files: [] });
  await browser.tell("started");
  assert.deepEqual(await start(browser), whole("one"));
});

test("a phone on release 3 updates, however it is cut, and keeps its camera", () => cutEverywhere(
  async () => {
    const browser = await phoneWith("released");
    await start(browser, { signal: true, files: [CAMERA] });
    return browser;
  },
  (browser) => updateTo(browser, "two"),
  async (browser) => {
    assert(isWhole(await start(browser), "released", "two"));
    await updateTo(browser, "two");
    assert.equal(browser.caches.size, 1);
    assert.deepEqual(await start(browser, { files: [CAMERA] }), ["model of two"]);
  },
));

test("a phone that release 3 left stuck comes back", async () => {
  let stuck = 0;
  await cutEverywhere(
    () => phoneWith("released"),
    (browser) => (publish(browser, "released-next"), browser.update()),
    async (browser) => {
      await browser.update();
      stuck += !isWhole(await start(browser, { signal: true }), "released-next");
      await updateTo(browser, "one");
      await holdsOnly(browser, "one");
    },
  );
  assert(stuck > 0, "release 3's fault was never met");
});
