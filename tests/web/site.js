// Serves target/web under a sub-path, and drives it as a player would: in Chromium, or in Firefox
// with ENGINE=firefox, which needs a display.
import assert from "node:assert/strict";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import { chromium, firefox } from "playwright-core";

export const TARGET = path.join(import.meta.dirname, "../../target");
export const ARCADE = process.env.ARCADE ?? `${TARGET}/debug/arcade`;
export const IS_FIREFOX = process.env.ENGINE === "firefox";
const SCREENSHOTS = path.join(TARGET, "screenshots", IS_FIREFOX ? "firefox" : "chromium");
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm", ".svg": "image/svg+xml" };

export const built = (file) => readFile(path.join(TARGET, "web", file)).catch(() => undefined);

/** Serves the site at an address of its own. `read` gives a file's bytes, or nothing. */
export async function serve(read = built) {
  const server = createServer(async (request, response) => {
    const file = request.url.replace("/some/where/", "") || "index.html";
    const body = await read(file);
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[path.extname(file)] ?? "text/plain" }).end(body);
  });
  await new Promise((ready) => server.listen(0, "127.0.0.1", ready));
  const stop = () => server.close().closeAllConnections();
  server.unref();
  return { home: `http://127.0.0.1:${server.address().port}/some/where/`, stop };
}

const { home: HOME } = await serve();

function installed(names, variable) {
  const paths = process.env.PATH.split(path.delimiter).flatMap((folder) => names.map((name) => path.join(folder, name)));
  const found = process.env[variable] ?? paths.find(existsSync);
  assert(found, `Install ${names[0]}, or name it in $${variable}`);
  return found;
}

// A browser trusts a page on loopback as it trusts https. Under this name it does not.
export const PLAIN_HOME = HOME.replace("127.0.0.1", "friend.test");

const downloadsPath = mkdtempSync(path.join(tmpdir(), "arcade-downloads-"));

// package.json holds Playwright at 1.64, since later ones send a command that Firefox ESR 153 lacks.
const browser = await (IS_FIREFOX
  ? firefox.launch({
    channel: "moz-firefox",
    executablePath: installed(["firefox-esr", "firefox"], "FIREFOX"),
    headless: false,
    downloadsPath,
    firefoxUserPrefs: {
      "webgl.force-enabled": true,
      "network.dns.localDomains": "friend.test",
      "network.proxy.type": 0,
      "security.fileuri.strict_origin_policy": true,
    },
  })
  : chromium.launch({
    executablePath: installed(["chromium", "chromium-browser", "google-chrome"], "CHROMIUM"),
    downloadsPath,
    args: ["--enable-unsafe-swiftshader", "--disable-quic", "--no-proxy-server", "--host-resolver-rules=MAP friend.test 127.0.0.1"],
  }));
after(() => browser.close().then(() => rmSync(downloadsPath, { recursive: true })));

export const DESKTOP = { viewport: { width: 950, height: 506 } };
export const PHONE = { viewport: { width: 393, height: 760 }, deviceScaleFactor: 1.5, hasTouch: true, isMobile: true };

export const SIDEWAYS = { ...PHONE, viewport: { width: 760, height: 393 } };

/** Where a point of the field is on the upright phone, which shows the field from `left` to `right`. */
export function upright(x, y, [left, right] = [0, 600]) {
  const scale = PHONE.viewport.width / (right - left);
  return { x: (x - left) * scale, y: 58 + y * scale };
}

/** The centre of a checkers square on the page, with Black at the bottom. */
export function square(number) {
  const row = Math.floor((number - 1) / 4);
  return [389 - 50 * (((number - 1) % 4) * 2 + ((row + 1) % 2)), 427 - 50 * row];
}

/** A test that fails on any console error that is not `allowed`, and on any request that leaves the site. */
export function scenario(name, device, play, { home = HOME, allowed = /$^/ } = {}) {
  test(name, { skip: IS_FIREFOX && device.hasTouch && "Firefox cannot be driven as a phone" }, async () => {
    const context = await browser.newContext(device);
    context.setDefaultTimeout(60_000);
    const faults = [];
    context.on("console", (line) => line.type() === "error" && faults.push(line.text()));
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on("request", (request) => request.url().replace("blob:", "").startsWith(new URL(home).origin) || faults.push(request.url()));
    try {
      await play(async (game, site = home) => new Player(await context.newPage(), site).visit(game), context);
    } catch (error) {
      await context.pages().at(-1)?.screenshot({ path: path.join(SCREENSHOTS, `failed, ${name}.png`) });
      throw error;
    } finally {
      await context.close();
    }
    assert.deepEqual(faults.filter((fault) => !allowed.test(fault)), []);
  });
}

class Player {
  constructor(page, home) {
    this.home = home;
    this.page = page;
  }

  async visit(game) {
    await (game === undefined ? this.page.reload() : this.page.goto(`${this.home}#${game}`));
    await this.page.waitForFunction(() => !document.querySelector("#message:not([hidden]) progress:not([hidden])"));
    await this.frames(8);
    return this;
  }

  frames(count = 4) {
    return this.page.evaluate(async (count) => {
      while (count--) await new Promise(requestAnimationFrame);
    }, count);
  }

  /** Waits until the page's live region says this. */
  async hears(pattern) {
    await this.page.locator("#news").filter({ hasText: pattern }).waitFor({ state: "attached" })
      .catch(async () => assert.fail(`expected ${pattern}, but heard: ${await this.page.textContent("#news")}`));
  }

  says() {
    return this.page.textContent("#news");
  }

  async keys(...keys) {
    for (const key of keys) {
      await (/^[A-Z][a-z]$/.test(key) ? this.page.keyboard.type(key) : this.page.keyboard.press(key));
      await this.frames();
    }
  }

  /** As a person clicks: frames pass between the press and its release. */
  async click([x, y]) {
    await this.page.mouse.move(x, y);
    await this.page.mouse.down();
    await this.frames(2);
    await this.page.mouse.up();
    await this.frames();
  }

  async tap(...points) {
    for (const { x, y } of points) {
      await this.page.touchscreen.tap(x, y);
      await this.frames(6);
    }
  }

  drop(name, text) {
    return this.page.evaluate(([name, text]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], name));
      document.querySelector("canvas").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }, [name, text]);
  }

  /** The text of the one file that has been downloaded. Firefox tells Playwright nothing of it. */
  async downloaded() {
    for (let tries = 0; tries < 600; tries++) {
      const names = readdirSync(downloadsPath);
      const isWhole = names.length === 1 && !/\.(part|crdownload)$/.test(names[0]);
      const text = isWhole && readFileSync(path.join(downloadsPath, names[0]), "utf8");
      if (text) {
        rmSync(path.join(downloadsPath, names[0]));
        return text;
      }
      await this.page.waitForTimeout(100);
    }
    assert.fail("nothing was downloaded");
  }

  /** Calls a function of the program's `Page` class. */
  call(name, argument) {
    return this.page.evaluate(async ([name, argument]) => {
      const { Page } = await import(new URL("arcade.js", document.querySelector("script[src]").src));
      return Page[name](argument);
    }, [name, argument]);
  }

  async winAPoint(left, right) {
    await this.keys(left, "Tab", right, "Enter");
    // A slow machine may pause the game, which Space also ends. Pressed often, it would serve a second ball.
    const point = this.page.locator("#news").filter({ hasText: / 1[,.]/ });
    while (!(await point.count())) {
      await this.keys("Space");
      await point.waitFor({ state: "attached", timeout: 10_000 }).catch(() => {});
    }
  }

  stored(name) {
    return this.page.evaluate((name) => JSON.parse(localStorage.getItem(`arcade/${name}.json`)), name);
  }

  /** The large files, by their keys. */
  database() {
    return this.page.evaluate(async () => {
      const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await answer(indexedDB.open("arcade"));
      const files = database.transaction("files").objectStore("files");
      const [keys, texts] = await Promise.all([answer(files.getAllKeys()), answer(files.getAll())]);
      database.close();
      return Object.fromEntries(keys.map((key, index) => [key, texts[index]]));
    });
  }

  /** Waits until the large file with this key has what `pattern` matches, and gives its text. */
  async large(key, pattern) {
    for (let tries = 0; tries < 600; tries++) {
      const text = (await this.database())[`arcade/${key}`] ?? "";
      if (pattern.test(text)) return text;
      await this.page.waitForTimeout(100);
    }
    assert.fail(`${key} never had ${pattern}`);
  }

  picture(name) {
    return this.page.screenshot({ path: path.join(SCREENSHOTS, `${name}.png`) });
  }
}
