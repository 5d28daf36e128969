// What a player has stored, in browsers that keep it badly or not at all.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { DESKTOP, scenario, square } from "./site.js";

const DATA_PAGE = [540, 137];
const EXPORT_ALL = [245, 258];

const fillStorage = (player, prefix) => player.page.evaluate((prefix) => {
  for (let size = 1 << 22; size >= 1; size /= 2) {
    try { localStorage.setItem(`${prefix}${size}`, "x".repeat(size)); } catch {}
  }
}, prefix);

async function loseGraphics(player) {
  await player.page.evaluate(() => {
    globalThis.lost = document.querySelector("canvas");
    lost.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext();
  });
  await player.page.waitForFunction(() => !lost.isConnected && document.querySelector("#message").hidden);
  await player.frames(8);
}

const sample = (name) => readFileSync(`${import.meta.dirname}/../samples/${name}`, "utf8");

async function finishAGame(player, black) {
  await player.page.bringToFront();
  await player.keys(black, "Tab", "Bo", "Enter");
  await player.keys("Control+e");
  await player.hears("End the game");
  await player.keys("Tab", "Enter");
}

scenario("the large files of an earlier Arcade move from local storage to the database, whole", DESKTOP, async (open) => {
  const player = await open("pegs");
  const files = {
    "arcade/my-games.pdn": sample("my-games-v1.pdn"),
    "arcade/checkers-collection.json": sample("checkers-collection-v1.json"),
    "arcade/replays/00000000000001.replay": sample("replays/pong-v1.replay"),
  };
  await player.page.evaluate((files) => Object.assign(localStorage, files), files);
  await player.visit();
  assert.deepEqual(await player.database(), files);
  assert.deepEqual(await player.page.evaluate((keys) => keys.filter((key) => key in localStorage), Object.keys(files)), []);

  const later = '[Event "From a tab that was still open"] 11-15 *';
  await player.page.evaluate((text) => localStorage.setItem("arcade/my-games.pdn", text), later);
  await player.visit();
  assert.equal((await player.database())["arcade/my-games.pdn"], `${files["arcade/my-games.pdn"]}\n${later}`);
});

scenario("two tabs each finish a game, and My games has both", DESKTOP, async (open) => {
  const [first, second] = [await open("checkers"), await open("checkers")];
  await finishAGame(first, "Al");
  await first.large("my-games.pdn", /"Al"/);
  await finishAGame(second, "Cy");
  await second.large("my-games.pdn", /"Al"[^]*"Cy"/);
});

scenario("a collection that local storage could not hold is open after a reload", DESKTOP, async (open) => {
  const player = await open("checkers");
  await player.keys("l");
  await player.drop("large.pdn", `[Event "One"] 11-15 {${"x".repeat(60_000)}} *\n`.repeat(100));
  await player.large("checkers-collection.json", /large\.pdn/);
  await player.keys("Enter");
  await player.visit();
  await player.frames(60);
  await player.keys("n");
  await player.page.waitForFunction(() => JSON.parse(localStorage["arcade/checkers-preferences.json"]).game === 1);
});

scenario("a game that the database refuses is said to be unsaved, and is in a backup", DESKTOP, async (open) => {
  const player = await open("checkers");
  await player.page.evaluate(() => {
    IDBTransaction.prototype.commit = IDBTransaction.prototype.abort;
  });
  await finishAGame(player, "Al");
  await player.hears("storage is full");
  await player.keys("Escape", "F2");
  await player.click(DATA_PAGE);
  await player.click(EXPORT_ALL);
  assert.equal(JSON.parse(await player.downloaded()).files["my-games.pdn"].match(/Black "Al"/g).length, 1);
});

scenario("full storage gets one message, and play goes on", DESKTOP, async (open) => {
  const player = await open("pegs");
  await fillStorage(player, "other/");
  await player.click([314, 215]);
  await player.hears("storage is full");
  await player.keys("Escape", "h");
  await player.hears("This jump still wins");
});

scenario("a backup holds the score that the full storage could not", DESKTOP, async (open) => {
  const player = await open("pong");
  await player.winAPoint("Al", "Bo");
  await fillStorage(player, "other/");
  await player.keys("Control+e");
  await player.hears("storage is full");
  await player.keys("Escape", "F2");
  await player.click(DATA_PAGE);
  await player.click(EXPORT_ALL);
  const { files } = JSON.parse(await player.downloaded());
  assert.equal(JSON.parse(files["highscores.json"]).tables.pong[0].score, 1);
});

scenario("blocked storage gets one message, and the games are kept for the visit", DESKTOP, async (open, context) => {
  await context.addInitScript(() => {
    Object.defineProperty(globalThis, "localStorage", { get() { throw new DOMException("", "SecurityError"); } });
  });
  const player = await open("pong");
  await player.hears("Nothing is being saved");
  await player.keys("Escape");
  await player.winAPoint("Al", "Bo");
  await player.keys("Control+e");
  await player.hears("A new best");
  await player.keys("Alt+4");
  await player.click([314, 215]);
  await player.keys("h");
  await player.hears("This jump still wins");
  await player.picture("desktop-not-saved");
});

scenario("a tab waits with its save while another has the lock, and the next visit asks to persist", DESKTOP, async (open, context) => {
  await context.addInitScript(() => {
    if (navigator.storage) navigator.storage.persist = async () => (globalThis.hasAsked = true);
  });
  const player = await open("pegs");
  await player.page.evaluate(() => new Promise((granted) => {
    navigator.locks.request("arcade/storage", () => new Promise((release) => granted(void (globalThis.release = release))));
  }));
  await player.click([314, 215]);
  await player.page.waitForFunction(async () => (await navigator.locks.query()).pending.length);
  assert.equal(await player.stored("pegs"), null);
  await player.page.evaluate(() => release());
  await player.page.waitForFunction(() => localStorage["arcade/pegs.json"]);
  const hasAsked = () => player.page.evaluate(() => Boolean(globalThis.hasAsked));
  assert(!(await hasAsked()));
  await player.visit();
  assert(await hasAsked());
});

scenario("the desktop's backup is imported, and all is exported again", DESKTOP, async (open) => {
  const backup = sample("backup-v1.json");
  const player = await open("pegs");
  await player.drop("arcade-backup.json", backup);
  await player.hears("The backup was imported");
  await player.keys("Escape", "F2");
  await player.click(DATA_PAGE);
  await player.picture("desktop-data");
  await player.click(EXPORT_ALL);
  const [before, after] = [backup, await player.downloaded()].map((text) => JSON.parse(text).files);
  assert.deepEqual(Object.keys(after), Object.keys(before));
  assert.equal(after["highscores.json"], before["highscores.json"]);
});

scenario("Checkers goes on after the graphics were lost, twice", DESKTOP, async (open) => {
  const player = await open("checkers");
  await player.keys("Al", "Tab", "Bo", "Enter");
  for (const [from, to, news] of [[11, 15, "Black played 11-15"], [22, 18, "White played 22-18"], [15, 22, "Black played 15x22"]]) {
    await player.click(square(from));
    await player.click(square(to));
    await player.hears(news);
    if (to === 22) break;
    await loseGraphics(player);
  }
  await player.picture("desktop-recovered");
});

scenario("a Pong match waits after the graphics were lost", DESKTOP, async (open) => {
  const player = await open("pong");
  await player.winAPoint("Al", "Bo");
  await loseGraphics(player);
  await player.hears(/Paused.* 1[,.]/);
  assert.equal(await player.stored("highscores"), null);
});
