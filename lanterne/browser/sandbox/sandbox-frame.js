// The sandbox's frame. It lends the worker what a worker lacks: a canvas, the controls and the sound.
// No game's code runs here, and the worker's orders are only data.

import { connect } from "./calls.js";
import { listen } from "./listening.js";
import { openSound } from "./sound.js";

const canvas = document.querySelector("canvas");

addEventListener("message", function begin({ source, data, ports: [port, complaints] }) {
  if (source !== parent) return;
  removeEventListener("message", begin);
  // An old browser may lack such a worker, or such a canvas.
  const complain = () => complaints.postMessage("");
  addEventListener("error", complain);
  const worker = new Worker(new URL("sandbox-worker.js", import.meta.url), { type: "module" });
  const screen = data.isShown ? canvas.transferControlToOffscreen() : new OffscreenCanvas(1, 1);
  const isTouchScreen = matchMedia("(pointer: coarse)").matches;
  worker.postMessage({ ...data, screen, isTouchScreen, size: size() }, [screen, port]);
  worker.onerror = (event) => event instanceof ErrorEvent || complain();
  removeEventListener("error", complain);
  if (data.isShown) lend(worker, data.downloaded);
});

// A browser would leave the page, to show a file that is dropped here.
for (const name of ["dragover", "drop"]) addEventListener(name, (event) => event.preventDefault());

function size() {
  return [
    ...[innerWidth, innerHeight].map((side) => Math.round(side * devicePixelRatio)),
    devicePixelRatio,
  ];
}

function lend(worker, downloaded) {
  const listener = listen(canvas);
  let file = null; // the sound that is being decoded
  const opening = openSound(
    downloaded,
    { readFile: () => file },
    (name) => call("notice", name),
    (name, hasFailed) => call("composed", name, hasFailed),
  );
  const withSound =
    (use) =>
    async (...details) =>
      void use(await opening, ...details);
  const call = connect(worker, {
    wantLock: (isWanted) => listener.wantLock(Boolean(isWanted)),
    wantText: listener.wantText,
    setFullscreen,
    order: withSound((sound, text) => sound.order(text)),
    load: withSound((sound, name, bytes, count) => sound.load(name, { toJs: () => bytes }, count)),
    compose: withSound((sound, name, module) => sound.compose(name, module)),
    decode: withSound((sound, path, bytes) => {
      file = bytes;
      sound.decode(path);
    }),
  });

  const passOn = () => {
    const heard = listener.take();
    if (heard) call("heard", heard);
    requestAnimationFrame(passOn);
  };
  passOn();
  addEventListener("dragenter", () => call("dragged")); // the page takes what is dropped
  addEventListener("resize", () => call("resized", size()));
  addEventListener("focus", () => document.querySelector("input").hidden && canvas.focus());
  document.addEventListener("visibilitychange", async () => {
    if (document.hidden) listener.interrupt();
    if (document.hidden) call("hidden");
    (await opening).follow(!document.hidden);
  });
  for (const name of ["fullscreenchange", "fullscreenerror"]) {
    document.addEventListener(name, () => call("fullscreen", Boolean(document.fullscreenElement)));
  }
}

function setFullscreen(isWanted) {
  if (isWanted === Boolean(document.fullscreenElement)) return;
  const asking = isWanted
    ? document.documentElement.requestFullscreen?.()
    : document.exitFullscreen();
  if (asking) asking.catch(() => {});
  else document.dispatchEvent(new Event("fullscreenerror")); // as on an iPhone
}
