// Makes the data folder last. Python writes in memory, and what has changed goes to IndexedDB.
// That is not done at once, so a tab that is closing also leaves a note in localStorage, which is.

import { HOME, writeFile } from "./python.js";

const VERSION = 1;

/** Fills the folder, and returns `keep(isClosing)`. `tell` is given the name of a sentence. */
export async function openStorage(FS, key, tell) {
  const name = `lanterne ${key}`;
  let database;
  try {
    const opening = indexedDB.open(name, VERSION);
    opening.onupgradeneeded = () => opening.result.createObjectStore("files");
    database = await answerTo(opening);
    await takeInNote(database, name);
    const files = database.transaction("files").objectStore("files");
    const [paths, contents] = await Promise.all([files.getAllKeys(), files.getAll()].map(answerTo));
    paths.forEach((path, index) => writeFile(FS, `${HOME}/${path}`, contents[index]));
  } catch (error) {
    tell(sentenceFor(error));
    return () => {};
  }

  let kept = stampsIn(FS); // of what is surely in the database
  let [isWriting, hasTold] = [false, false];
  // The same game in another tab: each hears what the other has written, as on one disk.
  const others = new BroadcastChannel(name);
  others.onmessage = ({ data: changes }) => {
    const before = stampsIn(FS);
    const taken = changes.filter(([path]) => before.get(path) === kept.get(path));
    for (const [path, content] of taken) {
      if (before.has(path)) FS.unlink(`${HOME}/${path}`);
      if (content) writeFile(FS, `${HOME}/${path}`, content);
    }
    const after = stampsIn(FS);
    for (const [path] of taken) kept.set(path, after.get(path));
  };
  return async function keep(isClosing) {
    if (isWriting && !isClosing) return;
    const now = stampsIn(FS);
    const changes = [...new Set([...kept.keys(), ...now.keys()])]
      .filter((path) => kept.get(path) !== now.get(path))
      .map((path) => [path, now.has(path) ? FS.readFile(`${HOME}/${path}`) : null]);
    if (!changes.length) return;
    isWriting = true;
    if (isClosing) leaveNote(name, changes);
    try {
      others.postMessage(changes);
      await write(database, changes);
      kept = now;
      if (sameStamps(now, stampsIn(FS))) attempt(() => localStorage.removeItem(name));
    } catch (error) {
      if (!hasTold) tell(sentenceFor(error));
      hasTold = true;
    }
    isWriting = false;
  };
}

function sentenceFor(error) {
  return error?.name === "QuotaExceededError" ? "storage_full" : "no_storage";
}

function answerTo(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** All of them, or none. No content means that the file has gone. */
function write(database, changes) {
  return new Promise((resolve, reject) => {
    const transaction = database.transaction("files", "readwrite");
    const files = transaction.objectStore("files");
    for (const [path, content] of changes) content ? files.put(content, path) : files.delete(path);
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
    transaction.commit();
  });
}

export function stampsIn(FS, folder = HOME, stamps = new Map()) {
  for (const name of FS.readdir(folder).filter((each) => each !== "." && each !== "..")) {
    const [path, { mode, ino, size, mtime }] = [`${folder}/${name}`, FS.lstat(`${folder}/${name}`)];
    if (FS.isDir(mode)) stampsIn(FS, path, stamps);
    if (FS.isFile(mode)) stamps.set(path.slice(HOME.length + 1), `${ino} ${size} ${+mtime}`);
  }
  return stamps;
}

function sameStamps(one, other) {
  return String([...one]) === String([...other]);
}

function leaveNote(name, changes) {
  const asText = (bytes) => Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  const files = changes.map(([path, content]) => [path, content && btoa(asText(content))]);
  attempt(() => localStorage.setItem(name, JSON.stringify({ version: VERSION, files })));
}

async function takeInNote(database, name) {
  const asBytes = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
  const read = ([path, text]) => [path, text === null ? null : asBytes(text)];
  const changes = attempt(() => JSON.parse(localStorage.getItem(name)).files.map(read));
  if (!changes) return;
  await write(database, changes);
  localStorage.removeItem(name);
}

/** The note is only a second chance: there may be none, or no room for one. */
function attempt(work) {
  try {
    return work();
  } catch {
    return null;
  }
}
