// One game in its sandbox: what goes in, what may come back, and what is shown while it starts.

import { element, language, say, tell } from "./dom.js";
import { CutShort } from "./download.js";
import { downloaded, withProgress } from "./parts.js";
import { Closed, openSandbox } from "./sandbox.js";
import * as store from "./store.js";

const OPTIONS = ["autopilot", "seed", "level", "mode", "quality", "frames"];
const COLLECT_EVERY = 250; // milliseconds
const MOST_DATA = 8 * 2 ** 20; // bytes, in one file that a game writes
const KEPT_DATA = /^(?!scenes\/|screenshots\/|logs\/)/;

export class Refusal extends Error {}

export function sentenceFor(error) {
  if (error instanceof CutShort) return say("cut_short");
  if (error instanceof Refusal || ["no_webgl", "too_old"].includes(error.message))
    return say(error.message);
  return `${say("failed")}\n${String(error.message ?? error)
    .trim()
    .split("\n")
    .pop()}`;
}

/** Those options of `play` that the address holds. */
export function optionsInAddress() {
  const given = [...new URLSearchParams(location.search)];
  return Object.fromEntries(given.filter(([name]) => OPTIONS.includes(name)));
}

export function flags() {
  const given = Object.entries({ ...optionsInAddress(), language });
  return given.map(([name, value]) => `--${name}${value && "="}${value}`);
}

export function isPlain(path) {
  return path.split("/").every((part) => /^[^.\\:\p{Cc}][^\\:\p{Cc}]*$/u.test(part));
}

export function ignoreClosed(error) {
  if (!(error instanceof Closed)) throw error;
}

export class Runner {
  #sentence = element("p", { role: "status" });
  #progress = element("progress", { value: 0 });
  #again = element("button", {}, say("again"));
  #veil = element("div", { className: "veil" }, this.#progress, this.#sentence, this.#again);
  #timer = null;
  view = element("div", { className: "screen" }, this.#veil);
  box = null;
  isPlaying = false;

  /** `hear(name, text)` gets what the game tells, and `again()` starts it after a failure. */
  constructor(hear, again) {
    this.hear = hear;
    this.#again.onclick = again;
    withProgress((share) => {
      share < 1 ? (this.#progress.value = share) : this.#progress.removeAttribute("value");
    });
  }

  /** A new Python, in which no game has run. */
  open() {
    this.close();
    this.#cover(say("starting"), true);
    const hear = (name, text) => {
      if (name === "notice") tell(say(text === "no_sound" ? text : "bad_sound"));
      else if (name === "stuck") this.stop(say("was_stuck"));
      else if (name === "lost_context") this.stop(say(name));
      else if (name === "failed") this.stop(sentenceFor(new Error(text)));
      else this.hear(name, text);
    };
    const settings = { language, holder: this.view, title: say("the_game"), hear };
    return (this.box = openSandbox(downloaded(), settings));
  }

  /** `written(files)` gets what it writes in its own folder. The rest is kept as its data. */
  async play(name, written, ...details) {
    const { box } = this;
    const data = await store.dataOf(name);
    await box.write(Object.fromEntries(data.map(([path, content]) => [`/data/${path}`, content])));
    await box.play(...details);
    this.unveil();
    this.collect = () => collect(box, name, written).catch(ignoreClosed);
    const later = () => {
      if (box === this.box)
        this.#timer = setTimeout(() => this.collect().finally(later), COLLECT_EVERY);
    };
    later();
  }

  unveil() {
    this.#veil.hidden = this.isPlaying = true;
  }

  stop(sentence) {
    this.close();
    this.#cover(sentence, false);
    this.hear("stopped", "");
  }

  close() {
    clearTimeout(this.#timer);
    this.box?.close();
    [this.box, this.isPlaying] = [null, false];
  }

  #cover(sentence, isStarting) {
    this.#sentence.textContent = sentence;
    [this.#veil.hidden, this.#progress.hidden, this.#again.hidden] = [
      false,
      !isStarting,
      isStarting,
    ];
  }
}

async function collect(box, name, written) {
  const isSound = (content) =>
    content === null || (content instanceof Uint8Array && content.length <= MOST_DATA);
  const changes = Object.entries(await box.changes())
    .map(([path, content]) => [path.replace(/^\/data\//, ""), content])
    .filter(([path, content]) => isPlain(path) && isSound(content));
  const folder = `scenes/${name}/`;
  const own = changes.filter(([path]) => path.startsWith(folder));
  if (own.length) written(own.map(([path, content]) => [path.slice(folder.length), content]));
  const data = changes.filter(([path]) => KEPT_DATA.test(path));
  if (data.length) await store.keepData(name, data);
}
