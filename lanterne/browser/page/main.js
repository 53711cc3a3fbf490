// Starts the game, and asks ../playing.py for a frame each time that the browser wants one.

import { CutShort, download, keepForOffline, startAnswering } from "./download.js";
import { forget, remember, remembered } from "./download.js";
import { listen } from "./listening.js";
import { memoryOf, page, startPython, watch } from "./python.js";
import { makeRenderer } from "./renderer.js";
import { openSound } from "./sound.js";
import { openStorage } from "./storage.js";

const OPTIONS = ["autopilot", "seed", "level", "mode", "quality", "language", "frames"];
const DOWNLOAD = 0.85; // of the progress bar
const KEEP_EVERY = 1000; // milliseconds
const LONGEST_RUSH = 50; // milliseconds of counted frames, before the browser has its turn

const cover = window.lanterneCover;
const canvas = document.querySelector("canvas");
const address = new URLSearchParams(location.search);
const painted = () => new Promise((resolve) => setTimeout(resolve, 20));

start().catch(async (error) => {
  await forget().catch(console.warn);
  fail(error);
});

function fail(error) {
  console.error(error);
  if (error instanceof CutShort) cover.stop("cut_short");
  else
    cover.stop(
      "failed",
      String(error.message ?? error)
        .trim()
        .split("\n")
        .pop(),
    );
}

async function start() {
  const gl = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: true });
  if (!gl) return cover.stop("no_webgl");
  canvas.addEventListener("webglcontextlost", () => cover.stop("lost_context"));
  startAnswering().catch(console.warn);
  const downloaded = await download((share) => cover.progress(share * DOWNLOAD, "loading"));
  cover.progress(DOWNLOAD, "starting");
  Object.assign(downloaded, await remembered(downloaded.about));
  const isNew = !downloaded.memory;
  const python = await startPython(downloaded, cover.language, isNew);
  downloaded.memory ??= memoryOf(python);
  cover.progress(0.92, "starting");

  const guarded = watch(python);
  let game = null;
  const composed = (name, hasFailed) => guarded(() => game.composed(name, hasFailed));
  const [renderer, keep, sound] = await Promise.all([
    makeRenderer(gl, python),
    openStorage(python.FS, downloaded.about.key, cover.tell),
    openSound(downloaded, python.FS, cover.tell, composed),
    painted(),
  ]);
  const listener = listen(canvas);
  const isTouchScreen = matchMedia("(pointer: coarse)").matches;
  const { wantLock, wantText } = listener;
  Object.assign(page, {
    renderer,
    canvas,
    sound,
    wantLock,
    wantText,
    setFullscreen,
    isTouchScreen,
    density,
  });

  fit();
  game = guarded(() => python.pyimport("lanterne.browser.playing").begin(flags()));
  if (typeof game === "string") return cover.stop("", game);
  Object.assign(window.lanterne, { game, report: () => JSON.parse(game.report()) });
  await play(game, guarded, gl, listener, keep, sound);
  window.lanterne.kept = keepForOffline(downloaded.about)
    .then(() => isNew && remember(downloaded))
    .catch(console.warn);
}

/** It returns once the first frame is drawn, or with `frames` the last. */
async function play(game, guarded, gl, listener, keep, sound) {
  const step = game.frame.copy();
  let [isOver, last] = [false, null];
  const frame = (seconds) => {
    if (fit()) game.resized();
    isOver ||= !guarded(() => step(seconds, listener.take()));
  };
  if (address.has("frames")) return rush(frame, Number(address.get("frames")));

  const leave = () => {
    if (!isOver) guarded(() => game.save());
    keep(true);
    sound.follow(false);
    listener.interrupt();
    last = null;
  };
  const loop = (now) => {
    if (gl.isContextLost()) return leave();
    try {
      frame(last === null ? 0 : Math.max(now - last, 0) / 1000);
    } catch (error) {
      isOver = true;
      fail(error);
    }
    last = now;
    if (!isOver) return requestAnimationFrame(loop);
    leave();
    document.exitPointerLock?.();
    cover.stop("left");
  };
  frame(0);
  cover.lift();
  cover.ready();
  canvas.focus({ preventScroll: true });
  requestAnimationFrame(loop);
  setInterval(keep, KEEP_EVERY);
  addEventListener("pagehide", leave);
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) leave();
    else sound.follow(!isOver && !gl.isContextLost());
  });
  for (const name of ["fullscreenchange", "fullscreenerror"]) {
    document.addEventListener(name, () => game.fullscreen_is(Boolean(document.fullscreenElement)));
  }
}

/** One tick a frame, as fast as they can be drawn. */
async function rush(frame, count) {
  cover.lift();
  for (let since = performance.now(); count > 0; count--) {
    if (performance.now() - since > LONGEST_RUSH) {
      await new Promise((resolve) => setTimeout(resolve));
      since = performance.now();
    }
    frame(0);
  }
  cover.ready();
}

function flags() {
  const given = OPTIONS.filter((name) => address.has(name));
  return given.map((name) => `--${name}${address.get(name) && "="}${address.get(name)}`);
}

function density() {
  return canvas.width / Math.max(canvas.clientWidth, 1);
}

/** Gives the canvas one pixel for each of the screen's. True if that has changed it. */
function fit() {
  const [width, height] = [innerWidth, innerHeight].map((side) =>
    Math.round(side * devicePixelRatio),
  );
  if (!(width && height) || (width === canvas.width && height === canvas.height)) return false;
  Object.assign(canvas, { width, height });
  return true;
}

function setFullscreen(isWanted) {
  if (isWanted === Boolean(document.fullscreenElement)) return;
  const asking = isWanted
    ? document.documentElement.requestFullscreen?.()
    : document.exitFullscreen();
  if (asking) asking.catch(() => {});
  else setTimeout(() => document.dispatchEvent(new Event("fullscreenerror"))); // as on an iPhone
}
