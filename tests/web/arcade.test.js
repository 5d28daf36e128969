import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { DESKTOP, PHONE, scenario, TARGET, upright } from "./site.js";

/** The centre of a checkers square on the page, with Black at the bottom. */
function square(number) {
  const row = Math.floor((number - 1) / 4);
  return [389 - 50 * (((number - 1) % 4) * 2 + ((row + 1) % 2)), 427 - 50 * row];
}

async function winAPoint(player, left, right) {
  await player.keys(left, "Tab", right, "Enter");
  // A slow machine may pause the game, which Space also ends.
  while (!/ 1[,.]/.test(await player.page.textContent("#news"))) await player.keys("Space").then(() => player.page.waitForTimeout(700));
}

test("the download is at most 3 MB with gzip", () => {
  const sizes = readdirSync(`${TARGET}/web`).map((file) => gzipSync(readFileSync(`${TARGET}/web/${file}`)).length);
  assert(sizes.reduce((a, b) => a + b) <= 3_000_000, String(sizes));
});

scenario("checkers is played by click and by drag, survives a reload, and downloads", DESKTOP, async (open) => {
  const player = await open("checkers");
  await player.keys("Al", "Tab", "Bo", "Enter");
  await player.click(square(11));
  await player.click(square(15));
  await player.hears("Black played 11-15");
  const { mouse } = player.page;
  for (const step of [() => mouse.move(...square(22)), () => mouse.down(), () => mouse.move(...square(18), { steps: 3 }), () => mouse.up()]) {
    await step().then(() => player.frames());
  }
  await player.hears("Captures are forced");
  await player.click(square(15));
  await player.picture("desktop-checkers");
  await player.click(square(22));
  await player.hears("White must take");
  await player.visit();
  await player.hears("White must take");
  const [download] = await Promise.all([player.page.waitForEvent("download"), player.keys("Control+s")]);
  assert.match(readFileSync(await download.path(), "utf8"), /1\. 11-15 22-18 2\. 15x22 \*/);
});

scenario("a Pong point is in the table after a reload, and two tabs keep each other's", DESKTOP, async (open) => {
  const [first, second] = [await open("pong"), await open("")];
  await winAPoint(second, "Cy", "Di");
  await second.keys("Control+e");
  await second.hears("A new best");
  await first.page.bringToFront();
  await winAPoint(first, "Al", "Bo");
  assert.equal(await first.page.evaluate(() => scrollY), 0);
  await first.visit();
  await first.picture("desktop-pong");
  assert.match((await first.stored("highscores")).tables.pong.map((row) => row.name).sort().join(), /^(Al|Bo),(Cy|Di)$/);
});

scenario("files open by picker and by drop", DESKTOP, async (open) => {
  const player = await open("checkers");
  await player.keys("Control+o");
  await player.page.waitForTimeout(300);
  const [chooser] = await Promise.all([player.page.waitForEvent("filechooser"), player.keys("Tab", "Enter")]);
  await chooser.setFiles({ name: "one.pdn", mimeType: "text/plain", buffer: Buffer.from('[FEN "W:W22:B1"] 22-18 *') });
  await player.hears("White to move");
  await player.keys("Alt+2");
  await player.page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["Level:\n"], "Broken"));
    document.querySelector("canvas").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  await player.hears("Broken, line 1");
});

scenario("a hidden tab pauses", DESKTOP, async (open) => {
  const player = await open("adventure");
  await player.keys("Al", "Enter", "Space");
  await player.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
    delete document.hidden;
  });
  await player.hears("Paused");
});

scenario("losing the window's focus pauses, and two keys in one frame keep their labels", DESKTOP, async (open) => {
  const player = await open("breakout");
  await player.keys("Al", "Enter");
  await player.hears("Lives: 3");
  await player.page.evaluate(() => dispatchEvent(new Event("blur")));
  await player.hears("Paused");
  await player.keys("Control+e");
  await player.visit("adventure");
  await player.keys("Al", "Enter");
  await player.page.evaluate(() => {
    for (const [key, code] of [["ArrowLeft", "ArrowLeft"], ["l", "KeyL"]]) document.querySelector("canvas").dispatchEvent(new KeyboardEvent("keydown", { key, code }));
  });
  await player.frames();
  await player.hears("Left and Right turn");
});

scenario("a fixed run of each game ends on the desktop's checksum", DESKTOP, async (open) => {
  const { page } = await open("pong");
  for (const [game, checksum] of [["pong", 2_612_496_909], ["breakout", 2_960_822_843], ["adventure", 3_036_377_445]]) {
    const run = readFileSync(`${import.meta.dirname}/../samples/runs/${game}.json`, "utf8");
    assert.equal(await page.evaluate(async (run) => (await import("./arcade.js")).Page.checksum(run), run), checksum, game);
  }
});

scenario("full storage gets a message, and play goes on", DESKTOP, async (open, context) => {
  await context.addInitScript(() => {
    Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); };
  });
  const player = await open("pegs");
  await player.click([314, 290]);
  await player.hears("storage is full");
  await player.keys("Escape", "h");
  await player.hears("This jump still wins");
});

scenario("without WebGL 2 the page says so", DESKTOP, async (open, context) => {
  await context.addInitScript(() => { HTMLCanvasElement.prototype.getContext = () => null; });
  assert.match(await (await open("")).page.textContent("#message"), /needs WebGL 2/);
});

scenario("on a phone everything fits, and two fingers lead both paddles", PHONE, async (open, context) => {
  const player = await open("pong");
  for (const [y, name] of [[528, "Al"], [562, "Bo"]]) await player.tap([200, y]).then(() => player.keys(name));
  await player.tap([150, 600]);
  await player.hears("Al 0, Bo 0");
  const corner = (x, y) => player.page.screenshot({ clip: { ...upright(x, y), width: 3, height: 3 } });
  const corners = async () => [await corner(24, 70), await corner(598, 430)];
  const before = await corners();
  const session = await context.newCDPSession(player.page);
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ ...upright(100, 60), id: 1 }, { ...upright(500, 445), id: 2 }] });
  await player.frames(60);
  (await corners()).forEach((after, side) => assert(!after.equals(before[side]), `paddle ${side} did not move`));
  await player.picture("phone-pong");
});

scenario("on a phone the other four games are played by touch alone", PHONE, async (open) => {
  const player = await open("pegs");
  await player.tap([314, 225], [235, 390], [314, 225], [390, 390]);
  await player.hears("Pick a ringed hole for peg 14");
  await player.picture("phone-pegs");

  const startAsGuest = async (game, start, guest) => {
    await player.visit(game);
    await player.tap([150, start], [260, guest]);
  };
  await startAsGuest("checkers", 632, 540);
  await player.tap(square(11), square(15));
  await player.hears("Black played 11-15");
  await player.picture("phone-checkers");

  await startAsGuest("breakout", 598, 530);
  await player.hears("Lives: 3");
  await player.tap([100, 300]);
  await player.page.waitForFunction(() => JSON.parse(localStorage["arcade/breakout.json"]).clock > 0);
  await player.picture("phone-breakout");

  await startAsGuest("adventure", 598, 530);
  await player.hears("Garden 1 of 10");
  await player.tap([100, 300]);
  await player.picture("phone-adventure");
});

scenario("the computer replies, and both moves are heard", DESKTOP, async (open, context) => {
  await context.addInitScript(() => {
    const players = { "checkers-black": { name: "Al" }, "checkers-white": { name: "", computer: "master" } };
    if (location.host) localStorage.setItem("arcade/settings.json", JSON.stringify({ version: 1, players }));
    const start = AudioBufferSourceNode.prototype.start;
    globalThis.peaks = [];
    AudioBufferSourceNode.prototype.start = function () {
      peaks.push(Math.max(...this.buffer.getChannelData(0)));
      start.call(this);
    };
  });
  const player = await open("checkers");
  await player.keys("Enter");
  await player.click(square(11));
  await player.click(square(15));
  await player.hears("White played");
  const peaks = await player.page.evaluate(() => globalThis.peaks);
  assert(peaks.length >= 2 && peaks.every((peak) => peak > 0.01), String(peaks));
});
