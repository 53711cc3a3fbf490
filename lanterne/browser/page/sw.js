// Answers from what the page has kept (download.js), so that the game opens with no network.
// Only index.html is asked for again: the name of any other file changes when its content does.

const PATIENCE = 3000; // milliseconds, for a network that is there and does not answer

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));

async function answer(request) {
  const cacheName = `lanterne ${self.registration.scope}`;
  const isPage = request.mode === "navigate";
  const address = isPage ? request.url.replace(/(index\.html)?([?#].*)?$/, "") : request.url;
  const kept = await caches.match(address, { cacheName, ignoreVary: true });
  if (!kept) return fetch(request);
  if (!isPage) return kept;
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE, kept));
  const fresh = fetch(request, { cache: "no-cache" }).then(
    (response) => (response.status < 500 ? response : kept),
    () => kept,
  );
  return Promise.race([fresh, late]);
}
