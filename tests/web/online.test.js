// A browser against the desktop's real window, through `arcade serve`.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { createInterface } from "node:readline";
import { after } from "node:test";
import { ARCADE, DESKTOP, PHONE, scenario, square, TARGET, upright } from "./site.js";

const server = spawn(ARCADE, ["serve", "--port", "0", "--data", mkdtempSync(`${tmpdir()}/arcade-`), "--site", `${TARGET}/web`]);
const [greeting] = await once(createInterface(server.stderr), "line");
const HOME = `${greeting.match(/http:\S+/)[0]}/`;

// A shell with the helpers of the window tests.
const shell = spawn("bash", { env: { ...process.env, ARCADE }, stdio: ["pipe", "pipe", "inherit"] });
const lines = createInterface(shell.stdout)[Symbol.asyncIterator]();
after(() => {
  shell.stdin.end();
  server.kill();
});

/** Runs a command there, and gives what it has printed. */
async function desktop(command) {
  shell.stdin.write(`${command}\necho "status $?"\n`);
  const printed = [];
  for (;;) {
    const { value = "status gone" } = await lines.next();
    if (value === "status 0") return printed.join("\n");
    assert(!value.startsWith("status"), `${command}: ${value}`);
    printed.push(value);
  }
}

await desktop(`source ${import.meta.dirname}/../window/desktop.sh`);
const desktopWins = async (table, name) => desktop(`eventually "the win is entered" has_score '"${table}": ?\\[ ?\\{ ?"name": ?"${name}"'`);

async function wins(player, table) {
  await player.page.waitForFunction(() => localStorage["arcade/highscores.json"]);
  return (await player.stored("highscores")).tables[table];
}

scenario("a Pong match against the desktop goes on after a reload", DESKTOP, async (open) => {
  const link = await desktop(`open_window host pong --name Al --server ${HOME}`);
  const player = await open(new URL(link).hash.slice(1));
  await player.hears("Type your name");
  await player.keys("Bo", "Enter");
  await player.hears("You have the right paddle");
  // Al waits in a corner, and serves.
  await desktop("xdotool keydown Up");
  const serveUntil = async (isDone) => {
    for (let serves = 0; !(await isDone()); serves++) {
      assert(serves < 1000, await player.says());
      await desktop("keys space");
    }
  };
  const points = async () => (await player.says()).match(/Al (\d+), Bo (\d+)/)?.slice(1).reduce((a, b) => +a + +b, 0);
  await serveUntil(async () => (await points()) >= 4);
  await player.picture("online-pong");
  await player.visit();
  await player.hears("You have the right paddle");
  assert((await points()) >= 3);
  await serveUntil(async () => /wins, \d+ to \d+/.test(await player.says()));
  const winner = (await player.says()).match(/(Al|Bo) wins/)[1];
  await player.visit();
  await player.hears(`${winner} wins`);
  assert.deepEqual((await wins(player, "pong-online")).map((row) => Object.values(row)), [[winner, 1]]);
  await desktopWins("pong-online", winner);
  await desktop("xdotool keyup Up; close_window");
}, { home: HOME });

scenario("a phone makes a room for Checkers, and plays the desktop across a reload", PHONE, async (open) => {
  const player = await open("checkers");
  await player.visit("checkers/abcdefgh1234");
  await player.hears("The server has no such room");
  await player.keys("Escape");
  await player.tap({ x: 200, y: 568 });
  await player.keys("Bo", "Enter");
  await player.hears("Your friend opens the link in a browser");
  await player.picture("online-phone-link");
  await desktop(`open_window join '${player.page.url()}' --name Al`);
  const phoneMoves = async (...squares) => {
    await player.hears(/pick a piece|must take/);
    await player.tap(...squares.map(square).map(([x, y]) => upright(x - 14, y - 52, [0, 400])));
    await player.hears("It is Al’s move");
  };
  // White's board is turned round.
  const desktopMoves = (...squares) => desktop(`sleep 1; ${squares.map((number) => `click ${square(33 - number).join(" ")}`).join("; ")}`);
  await phoneMoves(11, 15);
  await desktopMoves(22, 18);
  await player.hears("Al played 22-18");
  await player.visit();
  await phoneMoves(15, 22);
  await desktopMoves(25, 18);
  await player.hears("Al played 25x18");
  await player.picture("online-phone-checkers");
  await desktop("open_dialog ctrl+e; keys Tab Return");
  await player.hears("Bo wins. Al resigned.");
  assert.equal((await wins(player, "checkers-online")).length, 1);
  await desktopWins("checkers-online", "Bo");
  await desktop("close_window");
  assert.match(await desktop("cat $XDG_DATA_HOME/arcade/my-games.pdn"), /Result "1-0"[^]*1\. 11-15 22-18 2\. 15x22 25x18/);
}, { home: HOME });


// The test's own build stands in for the released one, and an empty file for the one for Windows.
const PACK = `root=${TARGET}/..; out=$scratch/out; mkdir -p $out/release $out/x86_64-pc-windows-gnu/release
  cp ${ARCADE} $out/release/arcade; touch $out/arcade.6 $out/x86_64-pc-windows-gnu/release/arcade.exe`;
const INSTALLS = {
  "make install": `make -s -C $root -o $out/release/arcade -o $out/arcade.6 install OUT=$out PREFIX=$scratch/usr
    arcade=$scratch/usr/bin/arcade`,
  "the archive": `(cd $root && CARGO_TARGET_DIR=$out sh resources/dist.sh) && tar -C $scratch -xf $out/dist/*.tar.gz
    arcade=$(echo $scratch/arcade-*-linux-*/arcade)`,
};

for (const [origin, install] of Object.entries(INSTALLS)) {
  scenario(`a desktop from ${origin} serves the page to a friend`, DESKTOP, async (open) => {
    await desktop(`${PACK}\n${install}`);
    const link = new URL(await desktop("open_window host checkers --name Al --address 127.0.0.1"));
    const player = await open(link.hash.slice(1), `${link.origin}/`);
    await player.hears("Type your name");
    await player.keys("Bo", "Enter");
    await player.hears("It is Al’s move");
    await desktop("sleep 1; type_in 11-15; keys Return");
    await player.hears("Al played 11-15");
    await player.page.close();
    await desktop("kill $pid; wait $pid || true");
  }, { allowed: /^http:\/\/127\.0\.0\.1:/ });
}
