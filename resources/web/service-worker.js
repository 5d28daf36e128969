// Keeps the site for offline play.
//
// The program lies in a folder that is named for its contents, and index.html names that folder.
// So whichever index.html a visitor gets, all that it loads is of the same version.

// build.sh fills these in.
const VERSION = "@VERSION@";
const FILES = [@FILES@];

// Several sites may share one origin.
const PREFIX = `${registration.scope} `;
const CACHE = PREFIX + VERSION;
// How long a bad connection may take before the kept page is shown, in milliseconds.
const PATIENCE = 3000;

// addAll keeps every file or none, and until it has succeeded the older version stays in charge.
async function keepThisVersion() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES).catch(async (error) => {
    await caches.delete(CACHE);
    throw error;
  });
  await skipWaiting();
}

// The version before this one stays, for a tab that still runs it.
async function dropOldVersions() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await clients.claim();
}

async function newestPage(request) {
  const timeout = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const fetched = await Promise.race([fetch(request, { cache: "no-cache" }).catch(() => undefined), timeout]);
  if (fetched && fetched.status < 400) return fetched;
  const kept = await caches.match(`${VERSION}/index.html`);
  // A new response has no address of its own, so the page's links start from the one asked for.
  return kept ? new Response(kept.body, kept) : (fetched ?? Response.error());
}

// The large files of this version are fetched when they are first needed, and kept from then on.
async function fetchAndKeep(request) {
  const response = await fetch(request);
  if (response.ok && request.url.startsWith(`${registration.scope}${VERSION}/`)) {
    const copy = response.clone();
    caches.open(CACHE).then((cache) => cache.put(request, copy)).catch(console.warn);
  }
  return response;
}

async function keptFile(request) {
  return (await caches.match(request, { cacheName: CACHE })) ?? (await caches.match(request)) ?? fetchAndKeep(request);
}

addEventListener("install", (event) => event.waitUntil(keepThisVersion()));
addEventListener("activate", (event) => event.waitUntil(dropOldVersions()));
addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(clients.matchAll({ type: "window" }).then(([page]) => page?.focus()));
});
addEventListener("fetch", (event) => {
  const path = event.request.url.split(/[?#]/)[0].replace(registration.scope, "");
  const isPage = path === "" || path === "index.html";
  event.respondWith(isPage ? newestPage(event.request) : keptFile(event.request));
});
