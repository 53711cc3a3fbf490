// Runs Python where a game can reach neither this page, nor its storage, nor the network.
//
//   this page ── a frame with no origin and no network ── a worker, in which Python runs
//
// The frame (sandbox-frame.js) runs only our code. A game could use a frame to open a connection in
// ways that no policy forbids, such as WebRTC, but a worker (sandbox-worker.js) has none of those.
// Whatever comes back from a sandbox in which a game has run may be a lie, and is only data.

import { connect } from "./calls.js";

const POLICY = [
  "default-src 'none'",
  "script-src data: blob: 'unsafe-eval'",
  "worker-src data:",
  "connect-src blob:",
  "style-src 'unsafe-inline'",
].join("; ");
const LINK = /from "\.\/([\w.-]+)"|new URL\("([\w.-]+)", import\.meta\.url\)/g;
const [TO_START, TO_ANSWER] = [90, 20]; // seconds, before a game is said to be stuck

export class Closed extends Error {}

/** With no `holder` to fill, it has no picture and no sound. */
export function openSandbox(downloaded, { language, holder, title = "", hear = () => {} }) {
  const frame = Object.assign(document.createElement("iframe"), { title, hidden: !holder });
  frame.sandbox = "allow-scripts allow-pointer-lock";
  frame.allow = "autoplay *; fullscreen *; gamepad *";
  frame.style = "width: 100%; height: 100%; border: 0; vertical-align: top";
  const { port1: port, port2: theirs } = new MessageChannel();
  const send = connect(port, { hear: (name, text) => void hear(String(name), String(text)) });

  let [close, watchdog] = [null, null];
  const closed = new Promise((_, reject) => (close = reject));
  const started = Promise.race([closed, start()]);
  const call = (...order) => started.then(() => (close ? send(...order) : closed));
  closed.catch(send.giveUp);
  started.catch(() => {}); // each call tells of it

  async function start() {
    frame.srcdoc = await frameText();
    const loaded = new Promise((resolve) => (frame.onload = resolve));
    if (!close) return;
    (holder ?? document.body).append(frame);
    const [files] = await Promise.all([downloaded, loaded]);
    const given = { downloaded: files, language, isShown: Boolean(holder) };
    const { port1: complaints, port2: theirComplaints } = new MessageChannel();
    complaints.onmessage = () => close?.(new Error("too_old"));
    frame.contentWindow?.postMessage(given, "*", [theirs, theirComplaints]);
    await send("started");
  }

  async function play(module, ...details) {
    await started;
    let [silence, patience] = [0, TO_START];
    clearInterval(watchdog);
    watchdog = setInterval(() => {
      if (silence++ === 0)
        call("started").then(
          () => (silence = 0),
          () => {},
        );
      if (silence === patience) hear("stuck", "");
    }, 1000);
    await call("play", module, details).catch((error) => {
      clearInterval(watchdog);
      throw error;
    });
    patience = TO_ANSWER;
  }

  return {
    write: (files) => call("write", files),
    changes: () => call("changes"),
    call: (module, name, ...details) => call("call", module, name, details),
    play,
    ask: (name, ...details) => call("ask", name, details),
    focus: () => frame.contentWindow?.focus(),
    close() {
      close?.(new Closed());
      close = null;
      clearInterval(watchdog);
      port.close();
      frame.remove();
    },
  };
}

let shared = null;

/** The sandbox for our own Python. No game ever runs in it, so what it says is true. */
export function helper(downloaded, language = document.documentElement.lang) {
  return (shared ??= openSandbox(downloaded, { language }));
}

async function frameText() {
  return `<!doctype html>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<style>
  html, body { margin: 0; height: 100%; overflow: hidden; overscroll-behavior: none; }
  canvas { position: fixed; inset: 0; width: 100%; height: 100%; touch-action: none; outline: none;
    -webkit-user-select: none; user-select: none; -webkit-tap-highlight-color: transparent; }
  input { position: fixed; top: 0; left: 0; width: 1px; font-size: 16px; opacity: 0; pointer-events: none; }
</style>
<canvas tabindex="0"></canvas>
<input hidden autocomplete="off" autocorrect="off" spellcheck="false" enterkeyhint="done">
<script type="module" src="${await packed("sandbox-frame.js")}"></script>`;
}

const addresses = new Map();

/** A sandbox can fetch nothing. So a script goes in as an address that holds it, and its imports. */
function packed(name) {
  if (!addresses.has(name)) addresses.set(name, pack(name));
  return addresses.get(name);
}

async function pack(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  const text = await response.text();
  const links = [...text.matchAll(LINK)].map(([, module, other]) => packed(module ?? other));
  const found = await Promise.all(links);
  const whole = text.replace(LINK, (_, module) => `${module ? "from " : ""}"${found.shift()}"`);
  const bytes = new TextEncoder().encode(`${whole}\n//# sourceURL=${name}`);
  const letters = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return `data:text/javascript;base64,${btoa(letters)}`;
}
