// The sandbox's worker: Python, and the renderer. A game can change anything that is in here.

import { connect } from "./calls.js";
import { HOME, page, startPython, watch, writeFile } from "./python.js";
import { makeRenderer } from "./renderer.js";
import { stampsIn } from "./storage.js";

const MOST_BYTES = 1000 * 2 ** 20; // of Python's memory, as in app/course/verdict.py

let screen, python, renderer, guarded, toPage, toFrame;
let [game, size, heard, stamps] = [null, null, [], new Map()];

self.onmessage = ({ data, ports: [port] }) => {
  ({ screen, size } = data);
  const started = start(data);
  const once =
    (work) =>
    async (...details) => {
      await started;
      return work(...details);
    };
  const orders = { started() {}, write, changes, call, play, ask };
  toPage = connect(port, Object.fromEntries(Object.entries(orders).map(([n, f]) => [n, once(f)])));
  toFrame = connect(self, {
    heard: (text) => void (game && heard.push(...JSON.parse(text))),
    resized: (now) => void (size = now),
    notice: (name) => tell("notice", name),
    dragged: () => tell("dragged"),
    hidden: () => game && ask("save", []),
    fullscreen: (isOn) => game && ask("fullscreen_is", [isOn]),
    composed,
  });
};

const tell = (name, text = "") => void toPage("hear", name, text);
const composed = (name, hasFailed) => game && ask("composed", [name, hasFailed]);

async function start({ downloaded, language, isShown, isTouchScreen }) {
  const gl = screen.getContext("webgl2", { alpha: false, antialias: false, depth: true });
  if (!gl) throw new Error("no_webgl");
  screen.addEventListener("webglcontextlost", () => tell("lost_context"));
  limitMemory();
  python = await startPython(downloaded, language);
  guarded = watch(python);
  renderer = await makeRenderer(gl, python);
  const lent =
    (name) =>
    (...details) =>
      void (isShown && toFrame(name, ...details).catch(console.warn));
  const sound = {
    order: lent("order"),
    load: (name, bytes, count) => lent("load")(name, bytes.toJs(), count),
    decode: (path) => lent("decode")(path, python.FS.readFile(path)),
    // The composer has the pack's recipes. A game's own may have been edited since it started.
    compose: (name, module) =>
      /^(audio\.|$)/.test(module)
        ? lent("compose")(name, module)
        : setTimeout(composed, 0, name, true),
  };
  Object.assign(page, {
    ...Object.fromEntries(["wantLock", "wantText", "setFullscreen"].map((n) => [n, lent(n)])),
    ...{ renderer, canvas: screen, sound, isTouchScreen, tell, density: () => size[2] },
  });
}

/** Python then has a MemoryError, long before the browser would give up the tab. */
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * 2 ** 16 <= MOST_BYTES) return grow.call(this, pages);
    tell("too_large");
    throw new RangeError();
  };
}

async function write(files) {
  const { FS } = python;
  for (const [path, content] of Object.entries(files)) {
    if (content !== null) writeFile(FS, path, content);
    else if (FS.analyzePath(path).exists) FS.unlink(path);
  }
  const now = stampsIn(FS);
  for (const path of Object.keys(files).filter((each) => each.startsWith(`${HOME}/`))) {
    const name = path.slice(HOME.length + 1);
    stamps.set(name, now.get(name));
  }
  await renderer.readMore(Object.keys(files).filter((path) => files[path] !== null));
}

function changes() {
  const [before, now] = [stamps, (stamps = stampsIn(python.FS))];
  const names = [...new Set([...before.keys(), ...now.keys()])];
  const changed = names.filter((name) => before.get(name) !== now.get(name));
  const content = (name) => (now.has(name) ? python.FS.readFile(`${HOME}/${name}`) : null);
  return Object.fromEntries(changed.map((name) => [`${HOME}/${name}`, content(name)]));
}

function invoke(owner, name, details) {
  return guarded(() => python.pyimport("lanterne.browser.calls").invoke(owner, name, details));
}

function asData(answer) {
  if (!(answer instanceof python.ffi.PyProxy)) return answer ?? null;
  const data = answer.toJs({ dict_converter: Object.fromEntries, create_pyproxies: false });
  answer.destroy();
  return data;
}

function call(module, name, details) {
  return asData(invoke(module, name, details));
}

function ask(name, details) {
  return asData(invoke(game, name, details));
}

/** Returns once the first frame is drawn, or with `--frames=N` the last. */
function play(module, details) {
  game = null;
  fit();
  const begun = invoke(module, "begin", details);
  if (typeof begun === "string") throw new Error(begun);
  const step = (game = begun).frame.copy();
  const frame = (seconds) => {
    if (fit()) game.resized();
    return guarded(() => step(seconds, heard.length ? JSON.stringify(heard.splice(0)) : ""));
  };
  const counted = details
    .flat()
    .join(" ")
    .match(/--frames=(\d+)/);
  if (counted) return rush(frame, Number(counted[1]));

  let last = null;
  const loop = (now) => {
    if (game !== begun) return;
    try {
      const goesOn = frame(last === null ? 0 : Math.max(now - last, 0) / 1000);
      last = now;
      if (goesOn) return requestAnimationFrame(loop);
      tell("left");
    } catch (error) {
      tell("failed", String(error.message ?? error));
    }
    toFrame("wantLock", false);
  };
  frame(0);
  requestAnimationFrame(loop);
}

async function rush(frame, count) {
  for (; count > 0; count--) {
    if (count % 30 === 0) await new Promise((resolve) => setTimeout(resolve));
    frame(0);
  }
}

/** Gives the canvas one pixel for each of the screen's. True if that has changed it. */
function fit() {
  const [width, height] = size;
  if (!(width && height) || (width === screen.width && height === screen.height)) return false;
  Object.assign(screen, { width, height });
  return true;
}
