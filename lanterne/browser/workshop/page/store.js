// The games that this browser keeps, in IndexedDB. Only the page reaches it, and never a game.
//
//   ["game", name]        its title, its lesson, its picture, and when it was last changed
//   ["file", name, path]  one of its files, with a stamp that tells which writing this is
//   ["data", name, path]  its records and its saves. With no name, the settings of all games
//   ["solved", lesson]
//
// A page that closes cannot wait for IndexedDB. It leaves its last changes in localStorage.

import { say } from "./dom.js";

const NAME = `lanterne workshop ${new URL("..", import.meta.url).pathname}`;
const VERSION = 1;
const SETTINGS = "settings.toml";
const MOST_LEFT = 500_000; // bytes: localStorage is small

const opening = new Promise((resolve, reject) => {
  const request = indexedDB.open(NAME, VERSION);
  request.onupgradeneeded = () => request.result.createObjectStore("things");
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
});
opening.catch(() => {}); // each transaction tells of it

/** `trouble` is the sentence that says why work is not being kept. It sends "change". */
export const health = Object.assign(new EventTarget(), { trouble: "" });

function report(trouble) {
  health.trouble = trouble;
  health.dispatchEvent(new Event("change"));
}

/** All of the work is done, or none. If it is none, this gives `otherwise`. */
async function transaction(mode, otherwise, work) {
  try {
    const things = (await opening).transaction("things", mode).objectStore("things");
    const ended = new Promise((resolve, reject) => {
      things.transaction.oncomplete = resolve;
      things.transaction.onabort = () => reject(things.transaction.error);
    });
    return (await Promise.all([work(things), ended]))[0];
  } catch (error) {
    report(say(error?.name === "QuotaExceededError" ? "no_room" : "not_kept"));
    return otherwise;
  }
}

function answerTo(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

const under = (...key) => IDBKeyRange.bound(key, [...key, []]);

/** Pairs: the last part of a key, and what is kept there. */
async function allUnder(things, ...key) {
  const asked = [things.getAllKeys(under(...key)), things.getAll(under(...key))];
  const [keys, values] = await Promise.all(asked.map(answerTo));
  return keys.map((each, index) => [each.at(-1), values[index]]);
}

/** The latest comes first. */
export function games() {
  return transaction("readonly", [], async (things) => {
    const all = await answerTo(things.getAll(under("game")));
    return all.sort((one, other) => other.time - one.time);
  });
}

export function solved() {
  return transaction("readonly", [], async (things) =>
    (await allUnder(things, "solved")).map(([lesson]) => lesson),
  );
}

export function solve(lesson) {
  return transaction("readwrite", null, (things) => things.put(true, ["solved", lesson]));
}

/** `use` is given localStorage and that game's key in it. False if the browser refuses. */
function withLastChanges(name, use) {
  try {
    return use(localStorage, `${NAME} ${name}`) ?? true;
  } catch {
    return false;
  }
}

export function remove(name) {
  withLastChanges(name, (left, key) => left.removeItem(key));
  return transaction("readwrite", null, (things) => {
    for (const kind of ["game", "file", "data"]) things.delete(under(kind, name));
  });
}

export function dataOf(name) {
  return transaction("readonly", [], async (things) => [
    ...(await allUnder(things, "data", name)),
    ...(await allUnder(things, "data", "")),
  ]);
}

export function keepData(name, changes) {
  return transaction("readwrite", null, (things) => {
    for (const [path, content] of changes) {
      const key = ["data", path === SETTINGS ? "" : name, path];
      content ? things.put(content, key) : things.delete(key);
    }
  });
}

export function load(name) {
  return transaction("readonly", null, async (things) => {
    const about = await answerTo(things.get(["game", name]));
    if (!about) return null;
    const game = new Game(about);
    const kept = await allUnder(things, "file", name);
    game.takeIn(kept);
    game.takeLastChanges(new Map(kept));
    return game;
  });
}

/** Keeps a new game, under a name that no other has. If it cannot, the game is still given. */
export async function add({ name, title, files }, reserved) {
  const game = new Game({ name, title, born: Date.now() / 1000 });
  game.files = new Map(Object.entries(files));
  await transaction("readwrite", null, async (things) => {
    const keys = await answerTo(things.getAllKeys(under("game")));
    const taken = [...reserved, ...keys.map((key) => key[1])];
    for (let number = 2; taken.includes(game.about.name); number++) {
      game.about.name = `${name}_${number}`;
    }
    things.put(game.about, ["game", game.about.name]);
  });
  await game.keep([...game.files.keys()]);
  navigator.storage?.persist?.(); // or a browser that is short of room may clear it
  return game;
}

/** One that is open in this tab. It may be open in another too. */
class Game {
  files = new Map(); // their bytes, by their paths
  #seen = new Set(); // the stamps that this tab has read or written
  #unkept = new Set(); // the paths whose writing failed
  #onTheWay = new Map(); // the paths that are being written, each with its latest writing
  #writings = 0;
  #hasLeftChanges = false;

  constructor(about) {
    this.about = { time: Date.now(), ...about };
  }

  /** The page may be about to close. False if that could lose something. */
  leaveLastChanges() {
    const paths = new Set([...this.#unkept, ...this.#onTheWay.keys()]);
    if (!paths.size) return true;
    const files = [...paths]
      .map((path) => [path, this.files.get(path) ?? null])
      .filter(([, content]) => !(content?.length > MOST_LEFT))
      .map(([path, content]) => [path, content && [...content]]);
    const text = JSON.stringify({ born: this.about.born, seen: [...this.#seen], files });
    this.#hasLeftChanges = withLastChanges(this.about.name, (left, key) => left.setItem(key, text));
    return this.#hasLeftChanges && files.length === paths.size && !this.#unkept.size;
  }

  /** The next `keep` writes them, as the page that left them would have. */
  takeLastChanges(kept) {
    withLastChanges(this.about.name, (left, key) => {
      const last = JSON.parse(left.getItem(key));
      if (!last || last.born !== this.about.born) return;
      for (const [path, bytes] of last.files) {
        bytes ? this.files.set(path, Uint8Array.from(bytes)) : this.files.delete(path);
        this.#unkept.add(path);
        const stamp = kept.get(path)?.stamp;
        if (!last.seen.includes(stamp)) this.#seen.delete(stamp); // another tab wrote that
      }
      this.#hasLeftChanges = true;
    });
  }

  /** Returns the paths of those that this tab had not seen. */
  takeIn(kept) {
    const news = kept.filter(
      ([path, { stamp }]) => !this.#seen.has(stamp) && !this.#unkept.has(path),
    );
    for (const [path, { content, stamp }] of news) {
      this.files.set(path, content);
      this.#seen.add(stamp);
    }
    return news.map(([path]) => path);
  }

  /** Takes in what another tab has written. */
  async refresh() {
    const before = this.#writings;
    const kept = await transaction("readonly", [], (things) =>
      allUnder(things, "file", this.about.name),
    );
    return before === this.#writings ? this.takeIn(kept) : [];
  }

  /** What another tab has written in one of them is put beside it. Returns [path, copy] pairs. */
  async keep(paths = []) {
    const { name } = this.about;
    const wanted = new Set([...paths, ...this.#unkept]);
    const writing = ++this.#writings;
    wanted.forEach((path) => this.#onTheWay.set(path, writing));
    const copies = await transaction("readwrite", null, async (things) => {
      const keys = await answerTo(things.getAllKeys(under("file", name)));
      if (!keys.length) this.files.forEach((_, path) => wanted.add(path)); // another tab deleted it
      things.put({ ...this.about, time: Date.now() }, ["game", name]);
      const taken = [...keys.map((key) => key[2]), ...this.files.keys()];
      return (
        await Promise.all([...wanted].map((path) => this.#write(things, path, taken)))
      ).flat();
    });
    wanted.forEach((path) => (copies ? this.#unkept.delete(path) : this.#unkept.add(path)));
    this.#onTheWay.forEach((latest, path) => latest === writing && this.#onTheWay.delete(path));
    if (this.#hasLeftChanges && !this.#onTheWay.size && !this.#unkept.size) {
      this.#hasLeftChanges = !withLastChanges(name, (left, key) => left.removeItem(key));
    }
    if (copies && health.trouble) report("");
    return copies ?? [];
  }

  async #write(things, path, taken) {
    const key = (each) => ["file", this.about.name, each];
    const old = await answerTo(things.get(key(path)));
    const [content, stamp] = [this.files.get(path), Math.random()];
    this.#seen.add(stamp);
    content ? things.put({ content, stamp }, key(path)) : things.delete(key(path));
    if (!old || this.#seen.has(old.stamp) || (content && !indexedDB.cmp(content, old.content))) {
      return [];
    }
    let [copy, number] = [path, 1];
    while (copy === path || taken.includes(copy))
      copy = path.replace(/(\.[^./]*)?$/, `_${++number}$1`);
    things.put(old, key(copy));
    this.takeIn([[copy, old]]);
    return [[path, copy]];
  }
}
