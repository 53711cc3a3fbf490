// The middle of the desk: the list of a game's files, and the one that is open.

import { CodeEditor, coloured } from "./code.js";
import { ask, button, chooseFiles, element, say, takeDrops, tell, withCode } from "./dom.js";
import { isPlain } from "./runner.js";

const MEGABYTES = 20;
const MOST_TABS = 6; // more files than that are a menu
const [LARGE_PICTURE, ACTOR_SIZE] = [100, 40]; // pixels
const KINDS = {
  text: /\.(py|txt|md|json|toml|csv|xml|tmx|tsx|tmj|tsj|frag|vert|glsl)$/i,
  picture: /\.(png|jpe?g|gif|bmp|webp)$/i,
  sound: /\.(wav|ogg|mp3|flac)$/i,
  other: /\.(glb|gltf|bin|obj|mtl|ttf|otf)$/i,
};
const kindOf = (path) => Object.keys(KINDS).find((kind) => KINDS[kind].test(path));
const asBytes = (text) => new TextEncoder().encode(text);

/** A map from Notepad may be in another encoding. It becomes UTF-8 if it is edited. */
export function asText(bytes) {
  const marked = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2)];
  try {
    return new TextDecoder(marked, { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

export class FilesPane {
  #tabs = element("nav", { className: "tabs", ariaLabel: say("files") });
  #preview = element("div", { className: "preview", hidden: true });
  #mistake = element("button", { className: "mistake", hidden: true });
  #printed = element("pre", { className: "printed", hidden: true, title: say("printed") });
  #bin = button("bin", say("delete_file"), () => this.#remove(), "bare");
  #editor = new CodeEditor((path, text) => this.changed(path, asBytes(text), true));
  #problem = null;
  files = new Map();
  path = "";

  /** `changed(path, bytes or null, isTyped)` is called for all that a person does to a file. */
  constructor(changed) {
    this.changed = changed;
    const add = (files) => this.add(files);
    const header = element(
      "header",
      {},
      this.#tabs,
      button("picture", say("add_file"), () => chooseFiles(add, { multiple: true }), "bare"),
      button("plus", say("new_file"), () => this.#make(), "bare"),
      this.#bin,
    );
    const parts = [header, this.#editor.view, this.#preview, this.#mistake, this.#printed];
    this.view = element("section", { className: "files", ariaLabel: say("the_code") }, parts);
  }

  begin(files, path) {
    this.files = files;
    this.#openFirst(path);
    takeDrops((dropped) => this.add(dropped), say("drop_here"));
  }

  #openFirst(path) {
    const { files } = this;
    this.open([path, "game.py", "__init__.py", ...files.keys()].find((each) => files.has(each)));
  }

  open(path) {
    if (!path) return this.#list();
    const isText = kindOf(path) === "text";
    this.path = path;
    this.view.classList.toggle("previewing", !isText);
    this.#preview.hidden = isText;
    this.#preview.replaceChildren(...(isText ? [] : previewOf(path, this.files.get(path))));
    if (isText) this.#editor.show(path, asText(this.files.get(path)));
    this.#bin.disabled = ["game.py", "__init__.py"].includes(path);
    this.#showProblem();
  }

  /** These have been changed by something else than typing. */
  follow(paths) {
    if (!this.files.has(this.path)) this.#openFirst();
    else if (paths.includes(this.path)) this.open(this.path);
    else this.#list();
  }

  read(path) {
    if (!this.files.has(path)) throw new Error(`there is no ${path} in this game`);
    return asText(this.files.get(path)).replace(/\r\n?/g, "\n");
  }

  /** As if it were typed. */
  write(path, text) {
    if (!isPlain(path) || kindOf(path) !== "text") throw new Error(say("bad_name", { file: path }));
    if (!this.files.has(path)) this.changed(path, asBytes(""), true);
    this.open(path);
    this.#editor.replace(text);
  }

  async add(dropped) {
    for (const file of dropped) {
      const name = file.name.normalize("NFC");
      const path = this.#pathFor(name);
      if (!kindOf(name) || !isPlain(name)) tell(say("bad_kind", { file: name }));
      else if (file.size > MEGABYTES * 2 ** 20)
        tell(say("too_large", { file: name, megabytes: MEGABYTES }));
      else if (
        !this.files.has(path) ||
        (await ask(say("replace_it", { file: path }), say("replace")))
      ) {
        this.changed(path, new Uint8Array(await file.arrayBuffer()), false);
        this.open(path);
      }
    }
  }

  /** A desktop may take Hero.png and hero.png for one file. */
  #pathFor(name) {
    return [...this.files.keys()].find((path) => path.toLowerCase() === name.toLowerCase()) ?? name;
  }

  async #make() {
    const field = element("input", {
      required: true,
      ariaLabel: say("file_name"),
      autocapitalize: "off",
    });
    if (!(await ask(say("new_file"), say("ok"), element("p", {}, say("file_name")), field))) return;
    const path = this.#pathFor(field.value.trim());
    if (!isPlain(path) || kindOf(path) !== "text") return tell(say("bad_name", { file: path }));
    if (!this.files.has(path)) this.changed(path, asBytes(""), false);
    this.open(path);
    this.#editor.goTo(1);
  }

  async #remove() {
    const { path } = this;
    const note = element("p", {}, say("for_good"));
    if (!(await ask(say("delete_it", { name: path }), say("delete"), note))) return;
    this.changed(path, null, false);
    this.follow([path]);
  }

  #list() {
    const rank = (path) =>
      path === "game.py" ? "" : `${path.split("/").length}${kindOf(path) !== "text"}${path}`;
    const tab = (path) => {
      const className = path === this.#problem?.[0] ? "faulty" : "";
      const ariaCurrent = String(path === this.path);
      return element("button", { className, ariaCurrent, onclick: () => this.open(path) }, path);
    };
    const paths = [...this.files.keys()].sort((one, other) => rank(one).localeCompare(rank(other)));
    const menu = () => {
      const options = paths.map((value) => element("option", { value }, value));
      const onchange = ({ target }) => this.open(target.value);
      return Object.assign(element("select", { onchange, ariaLabel: say("files") }, options), {
        value: this.path,
      });
    };
    this.#tabs.replaceChildren(...(paths.length > MOST_TABS ? [menu()] : paths.map(tab)));
  }

  /** `problem` is a file, a line and a cause, or null. */
  showState(problem, printed) {
    this.#printed.hidden = !printed;
    if (printed !== this.#printed.textContent) {
      this.#printed.textContent = printed;
      this.#printed.scrollTop = this.#printed.scrollHeight;
    }
    if (String(problem) === String(this.#problem)) return;
    this.#problem = problem;
    this.#showProblem();
  }

  #showProblem() {
    const [file, line, cause] = this.#problem ?? [];
    this.#list();
    this.#editor.mark(file === this.#editor.path ? line : 0);
    this.#mistake.hidden = !file;
    if (!file) return;
    const place = file === this.path ? say("at_line", { line }) : say("place", { file, line });
    this.#mistake.replaceChildren(element("b", {}, place), " ", ...withCode(cause));
    this.#mistake.onclick = () => {
      if (!this.files.has(file)) return;
      this.open(file);
      this.#editor.goTo(line);
    };
  }
}

function previewOf(path, content) {
  const kind = kindOf(path);
  if (kind !== "picture" && kind !== "sound") return [element("p", {}, say("cannot_show"))];
  const [src, name] = [URL.createObjectURL(new Blob([content])), JSON.stringify(path)];
  const shown =
    kind === "picture"
      ? element("img", { src, alt: path })
      : element("audio", { src, controls: true });
  const example = kind === "picture" ? `texture = ${name}` : `sounds = {"won": ${name}}`;
  const lines = element("pre", {}, coloured(example));
  shown.onload = () => {
    if (Math.max(shown.naturalWidth, shown.naturalHeight) > LARGE_PICTURE)
      lines.append(...coloured(`size = ${ACTOR_SIZE}`)); // or an actor is as large as its picture
  };
  return [shown, element("p", {}, say("use_it")), lines];
}
