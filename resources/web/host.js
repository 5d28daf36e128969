// What the page does for the program. The Rust side is src/platform/browser and src/ui/app/page.rs.
import init, { Page } from "./arcade.js";
import * as clipboard from "./clipboard.js";
import { Line } from "./line.js";
import { Mailbox } from "./mailbox.js";
import * as pointer from "./pointer.js";
import * as siteFiles from "./site-files.js";
import * as sound from "./sound.js";
import * as storage from "./storage.js";

// The largest file that any game opens.
const LARGEST = 64 << 20;

const [message, news, picker] = ["message", "news", "picker"].map((id) => document.getElementById(id));
const coarsePointer = matchMedia("(pointer: coarse)");
let canvas = document.getElementById("arcade");
// There is no page while the program starts, or starts again.
let page;

let isPollingPads = false;

// In a phone emulator this size ignores the pixel ratio, and taps then miss. eframe can do without.
delete ResizeObserverEntry.prototype.devicePixelContentBoxSize;

async function open(file) {
  const bytes = file.size > LARGEST ? undefined : new Uint8Array(await file.arrayBuffer());
  page?.open_file(file.name, bytes);
  canvas.focus();
}

const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

const title = { call: "", game: "" };

function showTitle(change) {
  const { call, game } = Object.assign(title, change);
  document.title = [call, game, "Arcade"].filter(Boolean).join(" – ");
}

globalThis.host = {
  Line,
  Mailbox,
  randomise: (bytes) => void crypto.getRandomValues(bytes),
  load: storage.load,
  store: storage.store,
  local_keys: storage.keys,
  has_lock: storage.hasLock,
  is_storage_blocked: () => storage.isBlocked,
  warn: (text) => console.warn(text),
  fetched: (name) => siteFiles.take(name, () => page?.wake()),
  locales: () => [...navigator.languages],
  show_language: (code) => void (document.documentElement.lang = code),
  pick() {
    // Choosing the same file again has to count as a change.
    picker.value = "";
    picker.click();
  },
  download(name, bytes) {
    const href = URL.createObjectURL(new Blob([bytes], { type: "text/plain" }));
    element("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },
  play_sound: sound.play,
  announce(text) {
    if (news.textContent !== text) news.textContent = text;
  },
  show_place(key, game) {
    showTitle({ game });
    history.replaceState(null, "", `#${key}`);
  },
  show_room: (fragment) => history.replaceState(null, "", `#${fragment}`),
  show_call: (call) => showTitle({ call }),
  can_notify: () => "Notification" in globalThis && Notification.permission !== "denied",
  ask_to_notify: () => void Notification.requestPermission(),
  // A phone shows only a service worker's notifications.
  notify(body) {
    const show = (worker) => worker.showNotification("Arcade", { body, tag: "move", renotify: true, icon: "icon.png" });
    navigator.serviceWorker?.ready.then(show).catch(console.warn);
  },
  copy: clipboard.copy,
  request_paste: (question) => clipboard.pasteInto(canvas, question),
  page_address: () => location.href.split("#")[0],
  can_fill_screen: () => Boolean(document.fullscreenEnabled),
  is_touch_screen: () => coarsePointer.matches,
  page_is_full_screen: () => Boolean(document.fullscreenElement),
  set_page_full_screen(isWanted) {
    const change = isWanted ? document.documentElement.requestFullscreen?.() : document.exitFullscreen();
    change?.catch(console.warn);
  },
  hold_page_pointer: (corners) => pointer.hold(canvas, corners),
};

// An address ends in #GAME, or in #GAME/TEXT to hand that game a text.
const place = () => [location.href, ...location.hash.slice(1).split("/")];

function follow([address, game, text]) {
  page?.go_to(game);
  if (text) page?.open_link(address, text);
}

// The Gamepad API has no events for sticks and buttons, so it is asked as long as there is a pad.
function pollPads() {
  page?.poll_pads();
  isPollingPads = navigator.getGamepads().some(Boolean);
  if (isPollingPads) requestAnimationFrame(pollPads);
}

function keepFromBrowser(event) {
  const isCommand = (event.ctrlKey || event.metaKey) && !event.altKey;
  // Alt and AltGr type letters such as ę, and AltGr is reported as Ctrl with Alt.
  const isAltAlone = event.altKey && !event.ctrlKey;
  const isGameDigit = new RegExp(`^Digit[1-${Page.game_count()}]$`).test(event.code);
  const isShortcut = isGameDigit ? isCommand || isAltAlone : isCommand && /^[efgmy]$/i.test(event.key);
  if (isShortcut || /^F(1|2|3|4|6|7|11)$/.test(event.code)) event.preventDefault();
}

function listen() {
  sound.listen();
  addEventListener("hashchange", () => follow(place()));
  addEventListener("pagehide", () => page?.leave());
  document.addEventListener("visibilitychange", () => document.hidden && page?.put_away());
  addEventListener("blur", () => page?.put_away());
  addEventListener("focus", () => page?.come_back());
  // eframe takes a finger both as a pointer and as a touch, which would make one tap two presses.
  addEventListener("pointerdown", (event) => event.pointerType === "touch" && event.stopPropagation(), { capture: true });
  pointer.listen(() => (document.hasFocus() ? page?.escape() : page?.put_away()));
  document.addEventListener("fullscreenchange", () => page?.come_back());
  picker.addEventListener("change", () => [...picker.files].forEach(open));
  addEventListener("drop", (event) => {
    event.preventDefault();
    event.stopPropagation();
    [...event.dataTransfer.files].slice(0, 1).forEach(open);
  }, { capture: true });
  addEventListener("keydown", keepFromBrowser, { capture: true });
  addEventListener("gamepadconnected", () => isPollingPads || pollPads());
}

async function start(stopped) {
  canvas.addEventListener("webglcontextlost", () => recover().catch(failToStart), { once: true });
  if (!element("canvas").getContext("webgl2")) {
    return fail("Arcade needs WebGL 2, which this browser does not offer. Try another browser, or turn on its hardware acceleration.");
  }
  const wanted = place();
  page = await (stopped ? stopped.move_to(canvas) : Page.start(canvas, wanted[1]));
  if (!stopped) follow(wanted);
  // A file may have come while there was no page to wake.
  page.wake();
  message.hidden = true;
  canvas.focus();
}

// A phone takes the graphics away from a tab that is out of sight. The games wait, and go on in a
// new canvas as soon as the tab is shown.
async function recover() {
  const stopped = page;
  stopped?.stop();
  // A page that is closed meanwhile still enters the leader of its match.
  const leave = () => stopped?.leave();
  addEventListener("pagehide", leave);
  page = undefined;
  pointer.hold(canvas, []);
  message.hidden = false;
  await new Promise(requestAnimationFrame);
  const fresh = canvas.cloneNode();
  canvas.replaceWith(fresh);
  canvas = fresh;
  await start(stopped);
  removeEventListener("pagehide", leave);
}

const failToStart = (error) => fail(`Arcade could not start: ${error}`);

try {
  await init();
  listen();
  await start();
  // A page on plain http has no service workers, and blocked storage refuses them.
  navigator.serviceWorker?.register("service-worker.js").catch(console.warn);
} catch (error) {
  failToStart(error);
}
