// Has a game played in a sandbox that is out of sight (judging.py), under a limit of time.

import { language } from "./dom.js";
import { contents, downloaded, ourFiles } from "./parts.js";
import { openSandbox } from "./sandbox.js";

const JUDGING = "lanterne.browser.sharing.judging";
const GRACE = 2000; // milliseconds, for a check that nobody wants any more to end by itself
const TRIAL = 30000; // milliseconds, to see which files a game opens

export const placed = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, each]) => [`${folder}/${name}`, each]));

/** The files of those of the seven games that this one imports from, and of `original`. */
export function neededBy(game, original) {
  const code = Object.entries(game.files).filter(([name]) => name.endsWith(".py"));
  const text = code.map(([, each]) => new TextDecoder().decode(each)).join("\n");
  const isNamed = (id) => id === original || new RegExp(`(scenes|entities)\\.${id}\\b`).test(text);
  return ourFiles(Object.keys(contents.games).filter(isNamed));
}

/** It can judge one game after another, but each can then change the verdict on the next. */
export class Judge {
  count = 0;
  box = null;

  /** `met` of the `goals`, the `advice` on the next, and whether it `is_refused` for this lesson. */
  async verdictOn(game, lesson) {
    const hear = (name, text) => this.hear?.(name, text);
    const box = (this.box ??= openSandbox(downloaded(), { language, hear }));
    const folder = `/judged/${++this.count}/${game.name}`;
    const ours = await neededBy(game, contents.lessons[lesson].game);
    await box.write({ ...ours, ...placed(folder, game.files) });
    const terms = await box.call(JUDGING, "terms", lesson, language);

    let [last, cause] = [JSON.stringify({ met: 0, advice: terms.ended }), null];
    const stop = (why) => ((cause = why), this.close());
    this.hear = (name, text) =>
      name === "verdict" ? (last = text) : name === "too_large" && stop(terms[name]);
    const timer = setTimeout(stop, terms.seconds * 1000, terms.too_slow);
    this.isPlaying = true;
    await box.call(JUDGING, "check", lesson, folder, game.main ?? "").catch(() => this.close());
    this.isPlaying = false;
    clearTimeout(timer);
    return tamed(last, cause, terms);
  }

  close() {
    this.box?.close();
    this.box = null;
  }
}

/** Whatever the sandbox has said, this has a verdict's shape. */
function tamed(text, cause, { goals, ended }) {
  try {
    const { met, advice, is_refused } = JSON.parse(text);
    const count = Math.min(Math.max(Math.trunc(met) || 0, 0), goals.length);
    const said = cause ?? (String(advice).slice(0, 2000) || (count < goals.length ? ended : ""));
    return { met: count, advice: said, is_refused: Boolean(is_refused), goals };
  } catch {
    return { met: 0, advice: ended, is_refused: false, goals };
  }
}

const checklist = { judge: new Judge(), name: "", newest: null, turn: Promise.resolve() };

/** For the game that is being edited. The answer is null if it has been asked again since. */
export function verdictOn(game, lesson) {
  const { judge, turn } = checklist;
  const mine = (checklist.newest = {});
  const hurry = setInterval(() => judge.isPlaying && judge.close(), GRACE);
  const answer = turn.then(async () => {
    clearInterval(hurry);
    if (checklist.newest !== mine) return null;
    if (checklist.name !== game.name) judge.close();
    checklist.name = game.name;
    const verdict = await judge.verdictOn(game, lesson);
    return checklist.newest === mine ? verdict : null;
  });
  checklist.turn = answer.catch(() => judge.close());
  return answer;
}

/** The names of the files that a game opens when it is played. */
export async function openedInPlay(game) {
  const [opened, folder] = [new Set(), `/tried/${game.name}`];
  const hear = (name, text) =>
    name === "opened" && Object.hasOwn(game.files, text) && opened.add(text);
  const box = openSandbox(downloaded(), { language, hear });
  const timer = setTimeout(box.close, TRIAL);
  try {
    await box.write({ ...(await neededBy(game)), ...placed(folder, game.files) });
    await box.call(JUDGING, "trace", folder);
  } catch {
    // A game with a mistake in it can still be handed in.
  }
  clearTimeout(timer);
  box.close();
  return [...opened];
}
