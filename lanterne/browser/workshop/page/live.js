// The game beside the code. It is sent each saved file, and its tools are the desktop's studio.

import { addressOf, button, element, language, say, tell } from "./dom.js";
import { neededBy } from "./judge.js";
import { askForLevel, sendLevel } from "./levels.js";
import { downloaded } from "./parts.js";
import { flags, ignoreClosed, Runner, sentenceFor } from "./runner.js";
import { openSandbox } from "./sandbox.js";

const PATIENCE = 12000; // milliseconds that an edit waits for the one before, which may never end
const TOOLS = [
  ["restart_level", "restart", "start_again"],
  ["freeze", "pause", "tool_freeze"],
  ["rewind", "rewind", "tool_rewind"],
  ["xray", "eye", "tool_xray"],
  ["sliders", "sliders", "tool_sliders"],
  ["draw_sprite", "pencil", "tool_draw_sprite"],
  ["make_sound", "sound", "tool_make_sound"],
];
const SWITCHES = ["freeze", "xray", "sliders", "draw_sprite", "make_sound", "editor"];

export class LiveGame {
  runner = new Runner(
    (name, text) => this.#hear(name, text),
    () => this.start().catch(console.warn),
  );
  #buttons = new Map(TOOLS.map((tool) => [tool[0], this.#toolButton(...tool)]));
  #unsent = new Set();
  #sending = Promise.resolve();
  #trials = null;
  #job = "";

  /** It tells `desk.showState(state)` how things stand, and `desk.written(files)` what it writes. */
  constructor(desk) {
    this.desk = desk;
    const switchEditor = () => this.#ask("switch_editor").then(() => this.focus());
    const larger = button("larger", say("larger"), () => {
      larger.ariaPressed = desk.view.classList.toggle("larger");
    });
    this.#buttons.set("editor", button("bricks", say("level_editor"), switchEditor));
    const tools = element(
      "div",
      { className: "tools", role: "toolbar" },
      ...this.#buttons.values(),
      larger,
    );
    tools.onmousedown = (event) => event.preventDefault(); // the game would freeze as it lost the keys
    this.view = element(
      "section",
      { className: "game", ariaLabel: say("the_game") },
      this.runner.view,
      tools,
    );
    this.#showState({});
  }

  #toolButton(action, picture, words) {
    const press = (isDown) => this.#ask("tool", action, isDown);
    const made = button(picture, say(words), (event) => event.detail || this.tap(action));
    made.onpointerdown = () => {
      press(true); // held down, Rewind goes on
      this.focus();
    };
    made.onpointerup = made.onpointerleave = () => press(false);
    return made;
  }

  tap(action) {
    for (const isDown of [true, false]) this.#ask("tool", action, isDown);
  }

  focus() {
    this.runner.box?.focus();
  }

  async #ask(...order) {
    if (this.runner.isPlaying) return this.runner.box.ask(...order).catch(ignoreClosed);
  }

  async report() {
    await this.#sending;
    if (!this.runner.isPlaying) throw new Error("the game is not running");
    return JSON.parse(await this.runner.box.ask("report"));
  }

  /** What it has written, if it is free to say. */
  collect() {
    return Promise.race([
      this.runner.collect(),
      new Promise((resolve) => setTimeout(resolve, 500)),
    ]);
  }

  picture() {
    return this.#ask("picture");
  }

  /** `box` is one that the runner has just opened, and in which no game has run. */
  start(box = this.runner.open()) {
    this.#unsent.clear();
    const starting = this.#play(box)
      .catch(ignoreClosed)
      .catch((error) => {
        this.runner.stop(sentenceFor(error));
        throw error;
      });
    this.#sending = starting.catch(() => {});
    return starting;
  }

  async #play(box) {
    const { name } = this.desk.game.about;
    await box.write(await this.#withOurs([...this.desk.game.files.keys()]));
    const written = (files) => this.desk.written(files.filter(([path]) => !this.#unsent.has(path)));
    await this.runner.play(name, written, "lanterne.browser.workshop.editing", name, flags());
  }

  /** Those files as the sandbox names them, with any of our games that they import. */
  async #withOurs(paths) {
    const { files, about } = this.desk.game;
    const code = paths.filter((path) => files.has(path)).map((path) => [path, files.get(path)]);
    const own = paths.map((path) => [
      `/data/scenes/${about.name}/${path}`,
      files.get(path) ?? null,
    ]);
    return { ...(await neededBy({ files: Object.fromEntries(code) })), ...Object.fromEntries(own) };
  }

  note(path) {
    this.#unsent.add(path);
  }

  /** Sends the files that were noted. Its promise is kept once the game has taken them in. */
  send() {
    if (!this.#unsent.size) return this.#sending;
    if (!this.runner.box) return this.start().catch(console.warn);
    const late =
      this.runner.isPlaying && setTimeout(() => this.start().catch(console.warn), PATIENCE);
    const { box } = this.runner;
    const sending = this.#sending.then(async () => {
      clearTimeout(late);
      if (box !== this.runner.box || !this.#unsent.size) return;
      const paths = [...this.#unsent];
      this.#unsent.clear();
      await box.write(await this.#withOurs(paths));
      await box.ask("saved");
    });
    return (this.#sending = sending.catch(ignoreClosed).catch(console.warn));
  }

  #hear(name, text) {
    if (name === "left") this.desk.leave(addressOf());
    if (name === "dragged") this.desk.view.querySelector(".drop").hidden = false;
    if (name === "stopped") this.#showState({ problem: null, printed: "" });
    if (name === "state") this.#showState(JSON.parse(text));
    if (name === "trial") this.#tryLevel(text).catch(ignoreClosed);
    if (name === "level") sendLevel(JSON.parse(text), this.desk.game.about.source);
    if (name === "wants_level") askForLevel((content) => this.addLevel(content));
  }

  async addLevel(content) {
    if (!(await this.#ask("add_level", content))) tell(say("level_needs_mending"));
    this.focus();
  }

  #showState(state) {
    for (const [name, each] of this.#buttons) {
      each.disabled = !(name === "editor" ? state.has_levels : state.is_playing);
      if (SWITCHES.includes(name)) each.ariaPressed = Boolean(state[name]);
    }
    if ("problem" in state) this.desk.showState(state);
  }

  /** The level editor's pilot plays in a second sandbox, so that dragging never waits for it. */
  async #tryLevel(job) {
    this.#job = job;
    if (!job) {
      this.#trials?.close();
      this.#trials = null;
      return;
    }
    const box = (this.#trials ??= openSandbox(downloaded(), { language }));
    const call = (...order) => box.call("lanterne.browser.workshop.trials", ...order);
    await this.runner.collect();
    await box.write(await this.#withOurs([...this.desk.game.files.keys()]));
    if (job === this.#job) await call("take_job", job);
    for (let answer; job === this.#job && (answer = await call("next_answer"));) {
      this.#ask("tested", answer);
    }
  }
}
