// Fetches the game's files, and keeps them for the next visit. sw.js answers from the same store.

const TOP = new URL("..", import.meta.url).href;
const ENGINE = "pyodide/pyodide.asm.wasm";
const MEMORY = `${TOP}memory`; // no host has it: it is only in the store
const ROOM = 500 * 2 ** 20; // bytes that must be free, before Python's memory is kept
const STALL = 30000; // milliseconds with not one byte
const store = Promise.resolve()
  .then(() => caches.open(`lanterne ${TOP}`))
  .catch(() => null); // it is forbidden here: the game is then fetched at each visit

export class CutShort extends Error {}

/** What `about.json` says, and each large file as a Blob, by its name. */
export async function download(progress) {
  const about = JSON.parse(await (await fetched(new URL("about.json", import.meta.url))).text());
  const names = Object.keys(about.files).filter(isLarge);
  const total = names.reduce((sum, name) => sum + about.files[name], 0);
  let done = 0;
  const count = (bytes) => progress((done += bytes) / total);
  const one = async (name) => [
    name,
    await fetched(addressOf(about, name), about.files[name], count),
  ];
  return { about, files: Object.fromEntries(await Promise.all(names.map(one))) };
}

/** The page does this first, so that sw.js is there by the time that Python is compiled. */
export async function startAnswering() {
  if (await store) await navigator.serviceWorker?.register(`${TOP}sw.js`);
}

/** What spares `startPython` the work of an earlier visit. */
export async function remembered(about) {
  const [cache, address] = [await store, addressOf(about, ENGINE)];
  const kept = (each) => cache?.match(each).catch(() => undefined);
  const memory = await (await kept(addressOfMemory(about)))?.blob().catch(() => undefined);
  // A browser keeps what it has compiled beside the file, but only if sw.js has given it that.
  const isGiven = navigator.serviceWorker?.controller && (await kept(address));
  return { engine: isGiven ? address : undefined, memory };
}

/** It is large, and must never take the room of a saved game. */
export async function remember({ about, memory }) {
  const { quota, usage } = await navigator.storage.estimate();
  if (quota - usage > ROOM) await (await store)?.put(addressOfMemory(about), new Response(memory));
}

/** After a failure, "Try again" starts from nothing. */
export async function forget() {
  await (await store)?.delete(MEMORY, { ignoreSearch: true });
}

/** Once the game runs: keep the page's small files too, and drop those of an older version. */
export async function keepForOffline(about) {
  const cache = await store;
  if (!cache || !navigator.serviceWorker) return;
  const wanted = Object.keys(about.files).map((name) => addressOf(about, name));
  const kept = (await cache.keys()).map((request) => request.url);
  const index = await cache.match(TOP);
  await cache.addAll(wanted.filter((address) => !kept.includes(address)));
  if (!(await index?.text())?.includes(about.build)) {
    const page = await fetch(`${TOP}index.html`, { cache: "no-cache" });
    // A host may redirect to the folder, and a browser refuses such an answer for a page.
    if (page.ok) await cache.put(TOP, new Response(await page.blob()));
  }
  wanted.push(TOP, addressOfMemory(about), new URL("about.json", import.meta.url).href);
  await Promise.all(
    kept.filter((each) => !wanted.includes(each)).map((each) => cache.delete(each)),
  );
  await startAnswering();
}

function isLarge(name) {
  return !name.startsWith("page-");
}

function addressOf(about, name) {
  return TOP + name + (name.startsWith("pyodide/") ? `?${about.pyodide}` : "");
}

/** Python has read the language, and has fitted itself to what the browser can do. */
function addressOfMemory({ build }) {
  const [language, browser] = [document.documentElement.lang, navigator.userAgent];
  return `${MEMORY}?${new URLSearchParams({ build, language, browser })}`;
}

async function fetched(address, size, count = () => {}) {
  const cache = await store;
  const kept = await cache?.match(address).then(
    (each) => each?.blob(),
    () => null,
  );
  if (kept) {
    count(kept.size);
    return kept;
  }
  const blob = await pieces(address, count).then(
    (all) => new Blob(all),
    () => null,
  );
  if (!blob || (size && blob.size !== size)) throw new CutShort(address);
  if (!size)
    await blob
      .text()
      .then(JSON.parse)
      .catch(() => Promise.reject(new CutShort(address)));
  const headers = String(address).includes(ENGINE) ? { "Content-Type": "application/wasm" } : {};
  // With no room, it still plays.
  await cache?.put(address, new Response(blob, { headers })).catch(() => {});
  return blob;
}

async function pieces(address, count) {
  const stopper = new AbortController();
  const patience = () => setTimeout(() => stopper.abort(), STALL);
  let timer = patience();
  const response = await fetch(address, { signal: stopper.signal });
  if (!response.ok) throw new CutShort(address);
  const [reader, all] = [response.body.getReader(), []];
  for (let piece; !(piece = await reader.read()).done;) {
    clearTimeout(timer);
    timer = patience();
    all.push(piece.value);
    count(piece.value.length);
  }
  clearTimeout(timer);
  return all;
}
