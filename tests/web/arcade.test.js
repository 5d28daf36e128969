import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { execFileSync } from "node:child_process";
import { ARCADE, DESKTOP, PHONE, scenario, SIDEWAYS, square, upright } from "./site.js";

const START_GAME = [710, 221];
const EDITOR = [884, 181];
const GO_ON = [580, 477];
const REVIEW = [878, 465];

// The parts of the field that a phone shows of each board.
const [PEGS, CHECKERS] = [[92, 508], [0, 400]];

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
  await player.keys("Control+s");
  assert.match(await player.downloaded(), /1\. 11-15 22-18 2\. 15x22 \*/);
});

scenario("a Pong point is in the table after a reload, and two tabs keep each other's", DESKTOP, async (open) => {
  const [first, second] = [await open("pong"), await open("")];
  await second.winAPoint("Cy", "Di");
  await second.keys("Control+e");
  await second.hears("A new best");
  await first.page.bringToFront();
  await first.winAPoint("Al", "Bo");
  assert.equal(await first.page.evaluate(() => scrollY), 0);
  await first.visit();
  await first.picture("desktop-pong");
  assert.match((await first.stored("highscores")).tables.pong.map((row) => row.name).sort().join(), /^(Al|Bo),(Cy|Di)$/);
});

scenario("files open by picker and by drop", DESKTOP, async (open) => {
  const player = await open("checkers");
  await player.keys("Control+o");
  await player.page.waitForTimeout(300);
  const [chooser] = await Promise.all([player.page.waitForEvent("filechooser"), player.keys("Tab", "Tab", "Enter")]);
  await chooser.setFiles({ name: "one.pdn", mimeType: "text/plain", buffer: Buffer.from('[FEN "W:W22:B1"] 22-18 *') });
  await player.hears("White played 22-18");
  await player.keys("Alt+2");
  await player.drop("Broken", "Level:\n");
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
  const player = await open("pong");
  for (const [game, checksum] of [["pong", 2_612_496_909], ["breakout", 3_834_090_072], ["adventure", 3_036_377_445]]) {
    const run = readFileSync(`${import.meta.dirname}/../samples/runs/${game}.json`, "utf8");
    assert.equal(await player.call("checksum", run), checksum, game);
  }
});

const replay = (name) => readFileSync(`${import.meta.dirname}/../samples/replays/${name}`, "utf8");

scenario("the desktop's replays give their scores here, and one opens by a drop", DESKTOP, async (open) => {
  const player = await open("pong");
  for (const text of readdirSync(`${import.meta.dirname}/../samples/replays`).map(replay)) {
    assert.equal(await player.call("verify", text), JSON.parse(text).score);
  }
  await player.drop("friend.replay", replay("garden-v1.replay"));
  await player.hears("Setting Out");
  await player.picture("desktop-replay");
});

scenario("on a phone names are typed, and two fingers lead both paddles", PHONE, async (open, context) => {
  const player = await open("pong");
  await player.picture("phone-pong-title");
  for (const [y, name] of [[456, "Al"], [506, "Bo"]]) await player.tap({ x: 150, y }).then(() => player.keys(name));
  await player.tap({ x: 100, y: 556 });
  await player.hears("Al 0, Bo 0");
  const corner = (x, y) => player.page.screenshot({ clip: { ...upright(x, y), width: 3, height: 3 } });
  const corners = async () => [await corner(10, 18), await corner(584, 378)];
  const before = await corners();
  const session = await context.newCDPSession(player.page);
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ ...upright(86, 8), id: 1 }, { ...upright(486, 393), id: 2 }] });
  await player.frames(60);
  (await corners()).forEach((after, side) => assert(!after.equals(before[side]), `paddle ${side} did not move`));
  await player.picture("phone-pong");
});

scenario("on a phone the other four games are played by touch alone", PHONE, async (open) => {
  const player = await open("pegs");
  await player.tap(upright(300, 318, PEGS), upright(300, 200, PEGS), upright(376, 338, PEGS));
  await player.hears("Pick a ringed hole for peg 14");
  await player.picture("phone-pegs");

  await player.visit("checkers");
  await player.tap(upright(200, 318, CHECKERS));
  await player.tap(...[11, 15].map(square).map(([x, y]) => upright(x - 14, y - 52, CHECKERS)));
  await player.hears("White played");
  await player.picture("phone-checkers");

  await player.visit("breakout");
  await player.tap(upright(300, 318));
  await player.hears("Lives: 3");
  await player.tap(upright(86, 250));
  await player.page.waitForFunction(() => JSON.parse(localStorage["arcade/breakout.json"]).clock > 0);
  await player.picture("phone-breakout");

  await player.visit("adventure");
  await player.tap(upright(300, 318));
  await player.hears("Garden 1 of 10");
  await player.tap(upright(86, 250));
  await player.picture("phone-adventure");
});

scenario("sideways, a game is started and paused by touch", SIDEWAYS, async (open) => {
  const player = await open("breakout");
  await player.tap({ x: 235, y: 290 });
  await player.hears("Lives: 3");
  await player.picture("sideways-breakout");
  await player.tap({ x: 732, y: 28 });
  await player.hears("Paused");
  await player.picture("sideways-paused");
});

scenario("one tap of a pen, which is both a pointer and a touch, picks once", PHONE, async (open) => {
  const player = await open("pegs");
  const { x: clientX, y: clientY } = upright(300, 200, PEGS);
  for (const [pointerEvent, touchEvent] of [["pointerdown", "touchstart"], ["pointerup", "touchend"]]) {
    await player.page.evaluate(([pointerEvent, touchEvent, place]) => {
      const target = document.querySelector("canvas");
      const changedTouches = [new Touch({ identifier: 1, target, ...place })];
      const touches = touchEvent === "touchstart" ? changedTouches : [];
      target.dispatchEvent(new PointerEvent(pointerEvent, { pointerType: "pen", bubbles: true, ...place }));
      target.dispatchEvent(new TouchEvent(touchEvent, { touches, changedTouches, bubbles: true }));
    }, [pointerEvent, touchEvent, { clientX, clientY }]);
    await player.frames();
  }
  await player.hears("Pick a peg to jump");
});

scenario("Breakout holds the pointer and pauses when it is freed, and F11 fills the screen", DESKTOP, async (open) => {
  const player = await open("breakout");
  await player.click([314, 370]);
  await player.page.waitForFunction(() => document.pointerLockElement);
  await player.page.evaluate(() => document.exitPointerLock());
  await player.hears("Paused");
  await player.keys("F11");
  await player.page.waitForFunction(() => document.fullscreenElement);
  await player.keys("F11");
  await player.page.waitForFunction(() => !document.fullscreenElement);
});

scenario("a click on Start game or Go on leaves Breakout running", DESKTOP, async (open) => {
  const player = await open("breakout");
  await player.keys("Al");
  for (const button of [START_GAME, GO_ON, GO_ON, GO_ON]) {
    await player.click(button);
    await player.page.waitForFunction(() => document.pointerLockElement);
    await player.frames(20);
    assert.doesNotMatch(await player.says(), /Paused/);
    await player.page.evaluate(() => document.exitPointerLock());
    await player.hears("Paused");
  }
});

scenario("one Esc leaves the editor's trial", DESKTOP, async (open) => {
  const player = await open("breakout");
  await player.click(EDITOR);
  await player.click([200, 130]);
  await player.hears("It can be cleared");
  await player.keys("Enter");
  await player.click([314, 370]);
  await player.page.waitForFunction(() => document.pointerLockElement);
  // The browser keeps this Esc to itself, and frees the pointer.
  await player.page.evaluate(() => document.exitPointerLock());
  await player.hears("It can be cleared");
});

scenario("a level is drawn by touch and shared, and its link plays it", PHONE, async (open, context) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const player = await open("breakout");
  await player.tap({ x: 320, y: 555 });
  await player.hears("Draw some bricks");
  await player.tap(upright(150, 80), upright(450, 80));
  await player.hears("It can be cleared");
  await player.picture("phone-editor");
  await player.tap({ x: 290, y: 665 });
  await player.hears("This link is on the clipboard");
  const link = new URL(await player.page.evaluate(() => navigator.clipboard.readText()));
  const friend = await open(link.hash.slice(1));
  await friend.hears("A shared level");
  await friend.visit();
  await friend.hears("A shared level");
  await (await open(link.hash.slice(1, -12))).hears("The link: this shared level is damaged");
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

const CLUB = '[Black "Ada"] 11-15 23-19! {Sound} (22-18 15x22) 8-11 1-0\n[Black "Cy"] 9-14 22-18 0-1';

scenario("a collection is studied by keys, with the engine in a worker, and is open after a reload", DESKTOP, async (open) => {
  const player = await open("checkers");
  await player.drop("club.pdn", CLUB);
  await player.frames(20);
  await Promise.all([player.page.waitForEvent("worker"), player.keys("Enter")]);
  // Without a GPU, drawing needs the core that the analysis would keep.
  await player.keys("l", "ArrowRight", "ArrowDown", "ArrowRight");
  await player.hears("White played 22-18");
  await player.visit();
  await player.keys("n");
  await player.page.waitForFunction(() => JSON.parse(localStorage["arcade/checkers-preferences.json"]).game === 1);
  await player.keys(..."10-15", "Enter");
  await player.hears("Black played 10-15");
  await player.keys("h");
  await player.hears("Move the piece on");
  await player.picture("desktop-checkers-study");
});

scenario("the endings of five pieces are fetched when they are first needed", DESKTOP, async (open, context) => {
  const fetched = [];
  context.on("request", (request) => fetched.push(request.url()));
  const player = await open("checkers");
  assert(!fetched.some((url) => url.endsWith(".endings")));
  await player.drop("payne.pdn", '[FEN "W:WK22,K26:B13,K14,K15"] *');
  await player.frames(20);
  await player.keys("h");
  await player.hears("Move the piece on 26");
  await player.keys("h");
  await player.hears(/The best move is 26-(23|30)/);
  assert(fetched.some((url) => url.endsWith(".endings")));
});

scenario("a review marks the moves that it marks on the desktop", DESKTOP, async (open) => {
  const game = "1. 11-15 23-19 2. 8-11 22-17 3. 9-13 17-14 4. 10x17 21x14 5. 15-18 19-15 6. 4-8 24-19 7. 6-10 15x6 8. 1x17 25-22 9. 18x25 30x14 10. 12-16 19x12 0-1";
  const onDesktop = execFileSync(ARCADE, ["checkers", "review", "-"], { input: game }).toString();
  const moves = (pdn) => pdn.split("\n\n")[1].replaceAll("\n", " ").trim();
  assert.match(moves(onDesktop), /\?/);
  const player = await open("checkers");
  await player.drop("one.pdn", game);
  await player.frames(20);
  await player.keys("l");
  await player.click(REVIEW);
  await player.page.waitForFunction(() => localStorage["arcade/checkers.json"].includes("?"), null, { timeout: 180_000 });
  assert.equal(moves((await player.stored("checkers")).study.pdn), moves(onDesktop));
});

scenario("on a phone a game is stepped through, and a problem is solved", PHONE, async (open) => {
  const player = await open("checkers");
  const prefer = async (mode) => {
    await player.page.evaluate((text) => localStorage.setItem("arcade/checkers-preferences.json", text), JSON.stringify({ mode, analysis_off: true }));
    await player.visit();
  };
  await prefer("study");
  await player.drop("one.pdn", CLUB.split("\n")[0]);
  await player.frames(20);
  await player.tap({ x: 245, y: 487 });
  await player.hears("Black played 11-15");
  await player.picture("phone-checkers-study");

  await prefer("problems");
  await player.drop("shots.pdn", '[FEN "B:W21,23,28,29,30:B4,5,9,13,14"] 1-0');
  await player.frames(20);
  const move = (...squares) => player.tap(...squares.map(square).map(([x, y]) => upright(x - 14, y - 52, CHECKERS)));
  await move(14, 17);
  await player.hears("White played 21x14");
  await move(9, 27);
  await player.hears("Solved!");
  await player.picture("phone-checkers-problem");
});
