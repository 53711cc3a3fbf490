// The page to work in: the lesson, the code, the running game and the checklist.

import { LESSONS, lessonToKeep, misfit, stepOf } from "./course.js";
import { addressOf, ask, button, element, icon, language, save, say, tell } from "./dom.js";
import { FilesPane } from "./files.js";
import { manualPage } from "./hub.js";
import { Checklist, LessonPane } from "./lesson.js";
import { LiveGame } from "./live.js";
import { homeLink } from "./ours.js";
import { contents, ourFiles } from "./parts.js";
import { optionsInAddress, Refusal } from "./runner.js";
import { handIn, linkTo, python, share } from "./sharing.js";
import * as store from "./store.js";

const PAUSE = 250; // milliseconds with no key, after which the game is sent the text
const SETTLE = 400; // and more, before the exercise is checked
const POSE = 3000; // and before the picture of its card is taken
const LARGEST_ZIP = 100; // megabytes
const GAMES = "lanterne.browser.workshop.games";
const OURS = Object.keys(contents.games);

/** The wish has a `kept` game, a `source` to copy, a `file` to open or a `game` to take in.
    With it may come a `level` to add. */
export async function openDesk(wish) {
  const desk = new Desk();
  document.querySelector("#page").replaceChildren(desk.view);
  desk.showLesson(wish.lesson ?? wish.kept?.about.lesson);
  window.lanterneCover.lift();
  const box = desk.live.runner.open();
  const game =
    wish.kept ?? (await store.add(wish.game ?? (await made(wish, box)), [...OURS, "hub"]));
  game.about.source ??= wish.source;
  desk.begin(game);
  // Its text can be read and downloaded even where the game cannot run.
  await desk.live.start(box).catch(window.lanterneCover.fail);
  window.lanterneCover.ready();
  if (document.activeElement === document.body) desk.live.focus();
  if (wish.level) await desk.live.addLevel(new TextEncoder().encode(wish.level));
  desk.settle();
  desk.finishRenaming();
}

/** No game has run in that sandbox yet, so it can do this for us. */
async function made({ source, file }, box) {
  const taken = [...OURS, ...(await store.games()).map((game) => game.name)];
  if (source) {
    await box.write(await ourFiles([source]));
    const title = OURS.includes(source) ? `my_${source}` : say("my_game");
    return orRefuse(await box.call(GAMES, "made", source, title, taken, language));
  }
  const blanks = { file: file.name, megabytes: LARGEST_ZIP };
  if (file.size > LARGEST_ZIP * 2 ** 20) throw new Refusal(say("too_large", blanks));
  const content = new Uint8Array(await file.arrayBuffer());
  const answer = await box.call(GAMES, "opened", file.name, content, taken, language);
  return orRefuse(answer.files ? answer : say("cannot_open", { ...blanks, cause: answer }));
}

function orRefuse(answer) {
  if (typeof answer === "string") throw new Refusal(answer);
  return answer;
}

class Desk {
  #title = element("h1");
  #kept = element("span", { className: "kept" }, icon("check"), say("kept"));
  #trouble = element("p", { className: "trouble", role: "alert", hidden: true });
  #chooser = this.#lessonChooser();
  #lessonPane = new LessonPane();
  #checklist = new Checklist(
    (lesson) => this.#goTo(lesson),
    () => share(this.#asData()),
    (lesson) => this.#solved(lesson),
  );
  #files = new FilesPane((...change) => this.#changed(...change));
  #timers = [];
  #isHalfTyped = false;
  #keeping = Promise.resolve();
  live = new LiveGame(this);

  constructor() {
    const bar = element(
      "header",
      { className: "bar" },
      homeLink(),
      this.#title,
      button("pencil", say("rename"), () => this.#rename(), "bare"),
      this.#kept,
      this.#chooser,
      element(
        "a",
        { className: "button", href: manualPage(), target: "_blank", title: say("the_manual") },
        icon("book"),
        element("span", { className: "label" }, say("the_manual")),
      ),
      button("download", say("download"), () => this.#download()),
      button("tray", say("hand_in"), () => handIn(this.#asData())),
      button("link", say("share"), () => share(this.#asData()), "accented"),
    );
    const panes = [this.#lessonPane, this.#files, this.live, this.#checklist];
    const main = element(
      "main",
      {},
      panes.map((pane) => pane.view),
    );
    this.view = element("div", { className: "desk" }, bar, this.#trouble, main);
    bar.inert = this.#files.view.inert = this.#checklist.view.inert = true;
  }

  begin(game) {
    this.game = game;
    for (const each of this.view.querySelectorAll("[inert]")) each.inert = false;
    game.about.reached ??= Math.max(stepOf(game.about.lesson ?? this.lesson), 0);
    this.#noteLesson();
    this.#files.begin(game.files, contents.lessons[this.lesson]?.file);
    this.#showHealth();
    store.health.addEventListener("change", () => this.#showHealth());
    addEventListener("beforeunload", (event) => game.leaveLastChanges() || event.preventDefault());
    addEventListener("pagehide", () => game.leaveLastChanges());
    addEventListener("focus", () => this.#followOtherTabs());
    document.addEventListener("visibilitychange", () => document.hidden || this.#followOtherTabs());
    addEventListener("keydown", (event) => this.#shortcut(event));
    Object.assign(window.lanterne, {
      report: () => this.live.report(),
      read: (path) => this.#read(path),
      write: (path, text) => this.#write(path, text),
      link: () => linkTo(this.#asData()),
    });
  }

  #shortcut(event) {
    const isSave = event.key === "s" && (event.ctrlKey || event.metaKey);
    const action = {
      F3: "xray",
      F4: "sliders",
      F5: "restart_level",
      F6: "freeze",
      F7: "one_tick",
      F8: "rewind",
    }[event.key];
    if (!(isSave || (action && !event.ctrlKey))) return;
    event.preventDefault();
    this.#send().then(() => action && this.live.tap(action));
  }

  // The files

  /** The text is kept at each key, so that nothing the game then does can cost it. */
  #changed(path, content, isTyped) {
    content ? this.game.files.set(path, content) : this.game.files.delete(path);
    this.#keep([path]);
    this.live.note(path);
    this.#later([isTyped ? PAUSE : 0, () => this.#send()]);
  }

  /** By the sliders or the level editor. */
  written(files) {
    for (const [path, content] of files) {
      content ? this.game.files.set(path, content) : this.game.files.delete(path);
    }
    const paths = files.map(([path]) => path);
    this.#keep(paths);
    this.#files.follow(paths);
    this.#later([0, () => this.#send()]);
  }

  #keep(paths) {
    this.#keeping = this.game.keep(paths).then((copies) => {
      for (const [file, copy] of copies) tell(say("other_tab", { file, copy }));
      if (copies.length) this.#takeIn(copies.map(([, copy]) => copy));
    });
  }

  async #followOtherTabs() {
    const paths = await this.game.refresh();
    if (paths.length) this.#takeIn(paths);
  }

  #takeIn(paths) {
    this.#files.follow(paths);
    paths.forEach((path) => this.live.note(path));
    this.#later([PAUSE, () => this.#send()]);
  }

  /** Each job is a delay and a function. They take the place of those that were waiting. */
  #later(...jobs) {
    this.#timers.forEach(clearTimeout);
    this.#timers = jobs.map(([delay, work]) => setTimeout(work, delay));
  }

  async #send() {
    this.#later();
    await this.live.send();
    this.settle();
  }

  /** The game has what was sent. If more has been typed since, that comes first. */
  settle() {
    if (this.#timers.length) return;
    const pose = async () => {
      const picture = await this.live.picture();
      if (picture instanceof Uint8Array) this.#note({ picture });
    };
    const check = () =>
      this.#isHalfTyped ? this.#checklist.wait() : this.#checklist.check(this.#asData());
    this.#later([SETTLE, check], [POSE, pose]);
  }

  async #read(path) {
    if (this.live.runner.isPlaying) await this.live.collect();
    return this.#files.read(path);
  }

  async #write(path, text) {
    this.#files.write(String(path), String(text));
    await Promise.all([this.#keeping, this.#send()]);
  }

  #asData() {
    const { about, files } = this.game;
    const { name, title, born } = about;
    return { name, title, born, files: Object.fromEntries(files) };
  }

  async #rename() {
    const input = element("input", { value: this.game.about.title, required: true, maxLength: 40 });
    input.ariaLabel = say("its_name");
    const asking = ask(say("its_name"), say("rename"), input);
    input.select();
    if (!(await asking)) return;
    this.#note({ newTitle: input.value });
    await this.finishRenaming();
  }

  /** Python may take seconds to start. If the page is left meanwhile, the next visit does this. */
  async finishRenaming() {
    const { newTitle } = this.game.about;
    if (!newTitle) return;
    await this.live.collect();
    const { title, files } = this.#asData();
    const answer = await python(GAMES, "renamed", files, title, newTitle, language);
    if (newTitle !== this.game.about.newTitle) return;
    if (typeof answer === "string") {
      this.#note({ newTitle: "" });
      return tell(answer);
    }
    const changed = Object.entries(answer.files);
    const isStale = changed.some(([path]) => this.game.files.get(path) !== files[path]);
    if (isStale) return this.finishRenaming();
    changed.forEach(([path]) => this.live.note(path));
    this.written(changed);
    this.#note({ title: answer.title, newTitle: "" });
  }

  async #download() {
    const { name, files } = this.#asData();
    save(`${name}.zip`, await python(GAMES, "zipped", name, files));
  }

  async leave(address) {
    await this.#keeping;
    location.assign(address);
  }

  // What is shown

  /** It comes from the game, which may say anything. */
  showState({ title, problem, is_half_typed, printed, ...tools }) {
    this.#isHalfTyped = Boolean(is_half_typed);
    const short = typeof title === "string" && title.slice(0, 80);
    if (short && short !== this.game.about.title) this.#note({ title: short });
    const [file, line, cause] = Array.isArray(problem) ? problem : [];
    const checked = file ? [String(file), Math.max(Math.trunc(line) || 1, 1), String(cause)] : null;
    this.#files.showState(checked, String(printed));
    const needsRoom = ["editor", "xray", "sliders", "draw_sprite", "make_sound"].some(
      (name) => tools[name],
    );
    const hasLeftTools = this.view.classList.contains("with-tools") && !needsRoom;
    this.view.classList.toggle("with-tools", needsRoom);
    this.view.classList.toggle("with-editor", Boolean(tools.editor) && !checked);
    if (hasLeftTools) this.#later([PAUSE, () => this.#send()]); // its card may have been repainted
  }

  #note(facts) {
    Object.assign(this.game.about, facts);
    this.#title.textContent = this.game.about.newTitle || this.game.about.title;
    document.title = `${this.#title.textContent} · Lanterne`;
    this.#keep([]);
  }

  #showHealth() {
    this.#trouble.textContent = store.health.trouble;
    this.#kept.hidden = !(this.#trouble.hidden = !store.health.trouble);
  }

  #lessonChooser() {
    const option = (value) =>
      element("option", { value }, `${value}. ${contents.lessons[value].title[language]}`);
    const properties = {
      ariaLabel: say("choose_lesson"),
      onchange: ({ target }) => this.#goTo(target.value),
    };
    return element(
      "select",
      properties,
      element("option", { value: "" }, say("no_lesson")),
      LESSONS.map(option),
    );
  }

  showLesson(name) {
    this.lesson = this.#chooser.value = Object.hasOwn(contents.lessons, name ?? "") ? name : "";
    this.view.classList.toggle("with-lesson", Boolean(this.lesson));
    this.#lessonPane.show(this.lesson);
    this.#checklist.begin(this.lesson);
  }

  #noteLesson() {
    const [{ about }, lesson] = [this.game, this.lesson];
    this.#note({ lesson: lessonToKeep(about, lesson) });
    this.#lessonPane.offerFreshGame(misfit(about, lesson));
    const query = { game: about.name, ...(lesson !== about.lesson && { lesson }) };
    history.replaceState(null, "", addressOf({ ...query, ...optionsInAddress() }));
  }

  #solved(lesson) {
    store.solve(lesson);
    this.#note({ reached: Math.max(this.game.about.reached, stepOf(lesson) + 1) });
    this.#lessonPane.offerFreshGame(false);
  }

  /** A lesson on another of our games needs a copy of that one. */
  #goTo(lesson) {
    const [old, wanted] = [this.lesson, lesson].map((name) => contents.lessons[name]);
    if (old && wanted && old.game !== wanted.game) return this.leave(addressOf({ lesson }));
    this.showLesson(lesson);
    this.#noteLesson();
    if (this.game.files.has(wanted?.file)) this.#files.open(wanted.file);
    this.#send().then(() => this.live.tap("restart_level"));
  }
}
