// The player's small files, as entries in the browser's local storage.

// Milliseconds for which the lock is kept: until the page has used it, and after that until the
// other tabs can see what was written.
const GRACE = 5000;
const SETTLING = 50;

function isUsable() {
  try {
    localStorage.setItem("arcade/probe", "");
    localStorage.removeItem("arcade/probe");
    return true;
  } catch (error) {
    // A storage that is full can still be read, and has room again when something goes.
    return error.name === "QuotaExceededError" && localStorage.length > 0;
  }
}

export const isBlocked = !isUsable();

// Stands in for a blocked storage until the page is closed.
const memory = new Map();
let hasAskedToPersist = false;

// Firefox puts the question to the player, so it comes when no game is running: with the first
// score, or at the start of a later visit.
function askToPersist() {
  if (hasAskedToPersist) return;
  hasAskedToPersist = true;
  navigator.storage?.persist?.().catch(console.warn);
}

if (!isBlocked && Object.keys(localStorage).some((key) => key.startsWith("arcade/"))) askToPersist();

export const keys = () => (isBlocked ? [] : Object.keys(localStorage));

export function load(key) {
  return isBlocked ? memory.get(key) : localStorage.getItem(key);
}

/** Without a text, removes the entry. Throws a reason in the player's words. */
export function store(key, text) {
  if (isBlocked) return void memory.set(key, text);
  if (text === undefined) return localStorage.removeItem(key);
  try {
    localStorage.setItem(key, text);
  } catch {
    throw "the browser’s storage is full";
  }
  if (key === "arcade/highscores.json") askToPersist();
}

// A page on plain http has no locks.
let canLock = Boolean(navigator.locks) && !isBlocked;
let isAsking = false;
// While this tab has the lock: how to give it up, and the timer that will.
let release, timer;

function releaseAfter(delay) {
  clearTimeout(timer);
  timer = setTimeout(() => {
    release();
    release = undefined;
    isAsking = false;
  }, delay);
}

/** Whether this tab may save now. If not, it has asked for the lock that all tabs share. */
export function hasLock() {
  if (!canLock) return true;
  if (release) {
    releaseAfter(SETTLING);
    return true;
  }
  if (!isAsking) {
    isAsking = true;
    const hold = () => new Promise((resolve) => {
      release = resolve;
      releaseAfter(GRACE);
    });
    navigator.locks.request("arcade/storage", hold).catch(() => (canLock = false));
  }
  return false;
}
