// The parts of the site that Python needs. One of our games is fetched only when it is opened.

import { contents } from "./contents.js";
import { fileAt } from "./dom.js";
import { CutShort, download } from "./download.js";
import { unpacked } from "./python.js";

export { contents };

const listeners = new Set([(share) => window.lanterneCover.progress(share, "loading")]);
let downloading = null;

export function downloaded() {
  return (downloading ??= download((share) => listeners.forEach((hear) => hear(share))));
}

/** `hear(share)` is told how much has been downloaded, from 0 to 1. */
export function withProgress(hear) {
  listeners.add(hear);
}

/** The files of those of our games, for a sandbox. Any other name is passed over. */
export async function ourFiles(names) {
  const wanted = Object.keys(contents.games).filter((name) => names.includes(name));
  const found = await Promise.all(wanted.map((name) => filesIn(contents.games[name].bundle)));
  return Object.fromEntries(
    found.flat().map(([name, bytes]) => [`/program/${name}`, bytes.slice()]),
  );
}

async function filesIn(bundle) {
  try {
    return await unpacked(bundle, await (await fetch(fileAt(bundle.path))).blob());
  } catch {
    throw new CutShort(bundle.path);
  }
}
