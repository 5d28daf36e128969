// The page around the games: loading, offline play, new versions, the clipboard and gamepads.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { built, DESKTOP, PHONE, PLAIN_HOME, scenario, serve, TARGET } from "./site.js";

const VERSION = readdirSync(`${TARGET}/web`).find((name) => /^v\d+$/.test(name));
const FAILED_LOAD = /Failed to load|Loading failed|ERR_|CORS|MIME|Module source/;

// The same build under another name stands for a new version, which may lack a file.
let published = { version: VERSION };
const changing = await serve(async (file) => {
  if (file.endsWith(published.lacks) || (file.startsWith("v") && !file.startsWith(published.version))) return;
  const bytes = await built(file.replace(published.version, VERSION));
  return /index.html|service-worker/.test(file) ? bytes.toString().replaceAll(VERSION, published.version) : bytes;
});

const incomplete = await serve((file) => file.endsWith("storage.js") ? undefined : built(file));

const forLanguages = await serve();

const versionOf = (player) => player.page.evaluate(() => document.querySelector("script[src]").src.split("/").at(-2));
const isKept = (version) => caches.match(`${version}/index.html`).then((kept) => kept && navigator.serviceWorker.controller);

async function waitUntilKept(player, version) {
  for (let tries = 0; !(await player.page.evaluate(`(${isKept})("${version}").then(Boolean)`)); tries++) {
    assert(tries < 600, `${version} was never kept`);
    await player.page.waitForTimeout(100);
  }
}

test("the first download is at most 3 MB with gzip", () => {
  const comesLater = (file) => file === "licences.txt" || /\.(endings|weights|po)$|\/(noto|droid)\b/.test(file);
  const files = readdirSync(`${TARGET}/web`, { recursive: true }).filter((file) => file !== VERSION && !comesLater(file));
  const size = files.reduce((sum, file) => sum + gzipSync(readFileSync(`${TARGET}/web/${file}`)).length, 0);
  assert(size <= 3_000_000, String(size));
});

scenario("it plays offline after one visit, in the newest version that has arrived whole", DESKTOP, async (open) => {
  const player = await open("pegs");
  await waitUntilKept(player, VERSION);
  published = { version: "v2" };
  await player.visit();
  await waitUntilKept(player, "v2");
  published = { version: "v3", lacks: "worker.js" };
  await player.visit();
  assert.equal(await versionOf(player), "v3");
  changing.stop();
  await player.visit();
  assert.equal(await versionOf(player), "v2");
  await player.click([314, 215]);
  await player.keys("h");
  await player.hears("This jump still wins");
}, { home: changing.home, allowed: /./ });

test("the manifest has what installing needs", async () => {
  const { name, display, start_url, icons } = JSON.parse(await built("manifest.json"));
  assert(name && start_url && display !== "browser");
  for (const { src } of icons) assert(await built(src), src);
});

scenario("with a script missing, the page says so", DESKTOP, async (open) => {
  assert.match(await (await open("")).page.textContent("#message"), /could not be loaded/);
}, { home: incomplete.home, allowed: FAILED_LOAD });

scenario("opened as a file, the page says what to do", DESKTOP, async (open) => {
  assert.match(await (await open("")).page.textContent("#message"), /Put this folder on a web server/);
}, { home: `file://${TARGET}/web/index.html`, allowed: new RegExp(`^file:|${FAILED_LOAD.source}`) });

scenario("without WebGL 2 the page says so", DESKTOP, async (open, context) => {
  await context.addInitScript(() => { HTMLCanvasElement.prototype.getContext = () => null; });
  assert.match(await (await open("")).page.textContent("#message"), /needs WebGL 2/);
});

scenario("Copy works on plain http", DESKTOP, async (open) => {
  const player = await open("checkers");
  assert.equal(await player.page.evaluate(() => isSecureContext), false);
  await player.keys("Al", "Tab", "Bo", "Enter", "Control+c");
  await player.page.evaluate(() => {
    document.body.append(document.createElement("textarea"));
    document.querySelector("textarea").focus();
  });
  await player.keys("Control+v");
  assert.match(await player.page.inputValue("textarea"), /Black "Al"/);
}, { home: PLAIN_HOME });

scenario("Alt with a letter is left to the keyboard's layout", DESKTOP, async (open) => {
  const player = await open("pong");
  const isSwallowed = (init) => player.page.evaluate((init) => {
    return !document.body.dispatchEvent(new KeyboardEvent("keydown", { ...init, bubbles: true, cancelable: true }));
  }, init);
  assert(await isSwallowed({ key: "2", code: "Digit2", altKey: true }));
  assert(!(await isSwallowed({ key: "ę", code: "KeyE", altKey: true })));
  assert(!(await isSwallowed({ key: "ę", code: "KeyE", altKey: true, ctrlKey: true })));
});

scenario("a gamepad that is plugged in starts Breakout, steers and pauses", DESKTOP, async (open) => {
  const player = await open("breakout");
  await player.page.evaluate(() => {
    // The program checks what it is handed against the browser's own classes.
    const like = (type, values) => Object.create(type.prototype, Object.getOwnPropertyDescriptors(values));
    const buttons = Array.from({ length: 17 }, () => like(GamepadButton, { pressed: false, value: 0 }));
    globalThis.pad = like(Gamepad, { id: "Pad", index: 0, connected: true, mapping: "standard", axes: [0, 0, 0, 0], buttons });
    navigator.getGamepads = () => [pad];
    dispatchEvent(new Event("gamepadconnected"));
  });
  const press = async (index) => {
    for (const pressed of [false, true, false]) {
      await player.page.evaluate(([index, pressed]) => void Object.assign(pad.buttons[index], { pressed, value: +pressed }), [index, pressed]);
      await player.frames();
    }
  };
  await press(0);
  await player.hears("Lives: 3");
  const corner = () => player.page.screenshot({ clip: { x: 30, y: 414, width: 4, height: 4 } });
  const before = await corner();
  await player.page.evaluate(() => (pad.axes[0] = -1));
  await player.frames(90);
  assert(!before.equals(await corner()), "the paddle did not move");
  await player.picture("desktop-gamepad");
  await press(9);
  await player.hears("Paused");
});

scenario("it follows the browser's language, which is fetched and then kept for offline play", { ...DESKTOP, locale: "ru-RU" }, async (open) => {
  const player = await open("checkers");
  await player.hears(/PDN.*позицию/);
  await waitUntilKept(player, VERSION);
  await player.page.waitForFunction((file) => caches.match(file).then(Boolean), `${VERSION}/ru.po`, { polling: 100 });
  await player.page.waitForTimeout(500);
  forLanguages.stop();
  await player.visit();
  await player.hears(/PDN.*позицию/);
  assert.equal(await player.page.getAttribute("html", "lang"), "ru");
}, { home: forLanguages.home, allowed: FAILED_LOAD });

scenario("the font of a script is fetched when a name first needs it", DESKTOP, async (open, context) => {
  const fonts = new Set();
  context.on("request", (request) => request.url().endsWith(".ttf") && fonts.add(request.url().split("/").at(-1)));
  const player = await open("pong");
  assert.equal(fonts.size, 0);
  const pong = ["山田", "عبد الله", "प्रिया", "דוד לוי", "𐐀𐐁𐐂"].map((name) => ({ name, score: 1 }));
  await player.page.evaluate((text) => localStorage.setItem("arcade/highscores.json", text), JSON.stringify({ tables: { pong } }));
  await player.visit();
  await player.page.waitForLoadState("networkidle");
  await player.frames(10);
  await player.picture("desktop-scripts");
  assert.deepEqual([...fonts].sort(), ["DroidSansFallbackFull.ttf", "NotoSansArabic-Regular.ttf", "NotoSansDevanagari-Regular.ttf", "NotoSansHebrew-Regular.ttf"]);
});
