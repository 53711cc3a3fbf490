// Reads the files and the folders that a person drops or chooses, by their paths.

import { say } from "./dom.js";

const [MEGABYTES, MOST_FILES] = [500, 20000];

/** Call it during the event: the browser takes its items away afterwards. */
export async function dropped({ items }) {
  const files = [...items].filter((item) => item.kind === "file");
  const things = files.map((item) => item.webkitGetAsEntry() ?? item.getAsFile());
  const found = [];
  for (const thing of things) await gather(thing, found);
  return read(found);
}

export function chosen(files) {
  return read(files.map((file) => [file.webkitRelativePath || file.name, file]));
}

async function gather(thing, found) {
  const answerOf = (owner, name) => new Promise((...ends) => owner[name](...ends));
  if (thing instanceof File) return found.push([thing.name, thing]);
  if (thing.isFile) return found.push([thing.fullPath.slice(1), await answerOf(thing, "file")]);
  const reader = thing.createReader();
  for (
    let some;
    found.length <= MOST_FILES && (some = await answerOf(reader, "readEntries")).length;
  ) {
    for (const each of some) await gather(each, found);
  }
}

async function read(found) {
  const size = found.reduce((sum, [, file]) => sum + file.size, 0);
  if (found.length > MOST_FILES || size > MEGABYTES * 2 ** 20) {
    throw new Error(say("teacher_too_much", { megabytes: MEGABYTES, count: MOST_FILES }));
  }
  const bytesOf = async ([path, file]) => [path, new Uint8Array(await file.arrayBuffer())];
  return Promise.all(found.map(bytesOf));
}
