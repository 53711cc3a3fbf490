// Fetches the game's files, and keeps them for the next visit. sw.js answers from the same store.

const TOP = new URL("..", import.meta.url).href;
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
  wanted.push(TOP, new URL("about.json", import.meta.url).href);
  await Promise.all(
    kept.filter((each) => !wanted.includes(each)).map((each) => cache.delete(each)),
  );
  await navigator.serviceWorker.register(`${TOP}sw.js`);
}

function isLarge(name) {
  return !name.startsWith("page-");
}

function addressOf(about, name) {
  return TOP + name + (name.startsWith("pyodide/") ? `?${about.pyodide}` : "");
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
  cache?.put(address, new Response(blob)).catch(() => {}); // with no room, it still plays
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
