// Hears the keyboard, the mouse, the fingers and the gamepads, for ../devices.py.

import { listenToTyping } from "./typing.js";

// The browser's names for the places of keys, where ours are not just those in small letters.
const KEYS = {
  ...{ Backquote: "`", Minus: "-", Equal: "=", BracketLeft: "[", BracketRight: "]", Slash: "/" },
  ...{ Semicolon: ";", Quote: "'", Comma: ",", Period: ".", Backslash: "\\", IntlBackslash: "<" },
  ...{ ShiftLeft: "lshift", ShiftRight: "rshift", ControlLeft: "lcontrol", AltLeft: "lalt" },
  ...{ ControlRight: "rcontrol", AltRight: "ralt", NumpadEnter: "enter", CapsLock: "caps_lock" },
  ...{ PageUp: "page_up", PageDown: "page_down", NumpadAdd: "+", NumpadSubtract: "-" },
};
const AZERTY = { q: "a", w: "z", a: "q", z: "w", ";": "m", m: "," };
// In a sandbox, which has no origin, F5 starts the game again and not the page round it.
const THE_BROWSERS = origin === "null" ? /^(f12|meta.*)$/ : /^(f5|f12|meta.*)$/;
const MOUSE_KEYS = ["mouse1", "mouse2", "mouse3"];
const WHEEL_STEP = 50; // pixels, for a touchpad
const PAD_BUTTONS = 16;

function keyAt(code) {
  return (
    KEYS[code] ??
    code
      .replace(/^(Key|Digit|Numpad)/, "")
      .replace("Arrow", "arrow_")
      .toLowerCase()
  );
}

export function listen(canvas) {
  const heard = [];
  const hear = (...what) => heard.push(what);
  const pollPads = listenToPads(hear);
  const forgetFingers = listenToPointers(canvas, hear);
  const interrupt = () => {
    forgetFingers();
    hear("interruption");
  };
  listenToKeys(hear);
  listenToWheel(canvas, hear);
  addEventListener("blur", interrupt);
  for (const name of ["contextmenu", "gesturestart", "touchend"]) {
    canvas.addEventListener(name, (event) => event.cancelable && event.preventDefault());
  }
  return {
    interrupt,
    wantLock: pointerLock(canvas, hear),
    wantText: listenToTyping(canvas, hear),
    take() {
      pollPads();
      return heard.length ? JSON.stringify(heard.splice(0)) : "";
    },
  };
}

function listenToKeys(hear) {
  const printed = {};
  const learn = (code, letter) => {
    const key = keyAt(code);
    if (key.length > 1 || letter.length > 1 || code.startsWith("Numpad")) return;
    if (printed[key] === letter) return;
    Object.assign(printed, AZERTY[key] === letter ? AZERTY : {}, { [key]: letter });
    hear("layout", { ...printed });
  };
  // Only some browsers tell the layout, and not in an iframe. Elsewhere it is learnt key by key.
  if (!navigator.language.startsWith("fr")) learn("KeyW", "w");
  navigator.keyboard?.getLayoutMap?.().then(
    (layout) => layout.forEach((letter, code) => learn(code, letter)),
    () => {},
  );
  const held = new Set();
  addEventListener("keydown", (event) => {
    let key = keyAt(event.code);
    if (event.target instanceof HTMLButtonElement || THE_BROWSERS.test(key)) return;
    const isTyping = event.target instanceof HTMLInputElement;
    if (isTyping && event.key === "Enter" && !event.isComposing) key = "enter"; // a phone's has no code
    if (isTyping && (event.isComposing || !/^(enter|escape|f\d+)$/.test(key))) {
      if (/^(Arrow|Home|Tab)/.test(event.key)) event.preventDefault(); // the caret stays at the end
      return;
    }
    // Ctrl+R is the browser's. But a game may crouch with Ctrl while it walks.
    const isShortcut = event.metaKey || (event.ctrlKey && /^[rlt0=-]$/.test(event.key));
    if (isShortcut || !key) return;
    event.preventDefault();
    if (!(event.shiftKey || event.altKey)) learn(event.code, event.key.toLowerCase());
    if (!event.repeat) hear("key", key, true);
    if ([...event.key].length === 1) hear("typed", event.key);
    held.add(key);
    if (!event.code && held.delete(key)) hear("key", key, false);
  });
  addEventListener("keyup", (event) => {
    // A Mac tells of no key that comes up while Cmd is down.
    for (const key of event.key === "Meta" ? [...held] : [keyAt(event.code)]) {
      if (held.delete(key)) hear("key", key, false);
    }
  });
}

function listenToPointers(canvas, hear) {
  const fingers = new Map(); // each has the lowest number that was free
  const isLocked = () => document.pointerLockElement === canvas;
  const point = (phase, event, finger) => {
    const density = canvas.width / canvas.clientWidth;
    hear("pointer", phase, event.clientX * density, event.clientY * density, finger);
  };

  canvas.addEventListener("pointerdown", (event) => {
    if (document.querySelector("input").hidden) canvas.focus(); // an iframe has no keys until then
    if (event.pointerType === "mouse") return;
    event.preventDefault(); // or the browser would tell of it again, as a mouse
    let number = 0;
    while ([...fingers.values()].includes(number)) number++;
    fingers.set(event.pointerId, number);
    point("down", event, number);
  });
  addEventListener("pointermove", (event) => {
    if (fingers.has(event.pointerId)) point("move", event, fingers.get(event.pointerId));
    else if (isLocked()) hear("sweep", event.movementX, event.movementY);
    else if (event.pointerType === "mouse") point("move", event, null);
  });
  for (const name of ["pointerup", "pointercancel"]) {
    addEventListener(name, (event) => {
      if (fingers.has(event.pointerId)) point("up", event, fingers.get(event.pointerId));
      fingers.delete(event.pointerId);
    });
  }

  // Pointer events tell only of the first button that goes down.
  let isPointing = false;
  canvas.addEventListener("mousedown", (event) => {
    if (event.button === 1) event.preventDefault(); // it would scroll
    if (event.button === 0 && !isLocked()) {
      isPointing = true;
      point("down", event, null);
    } else if (event.button < MOUSE_KEYS.length) hear("key", MOUSE_KEYS[event.button], true);
  });
  addEventListener("mouseup", (event) => {
    if (event.button === 0 && isPointing) {
      isPointing = false;
      point("up", event, null);
    } else if (event.button < MOUSE_KEYS.length) hear("key", MOUSE_KEYS[event.button], false);
  });
  return () => fingers.clear();
}

function listenToWheel(canvas, hear) {
  let turned = 0;
  const onWheel = (event) => {
    event.preventDefault();
    const isSideways = Math.abs(event.deltaX) > Math.abs(event.deltaY);
    turned += (isSideways ? event.deltaX : event.deltaY) * (event.deltaMode ? WHEEL_STEP : 1);
    if (Math.abs(turned) < WHEEL_STEP) return;
    const ways = isSideways ? ["left", "right"] : ["up", "down"];
    hear("wheel", `wheel_${ways[Number(turned > 0)]}`);
    turned = 0;
  };
  canvas.addEventListener("wheel", onWheel, { passive: false });
}

/** Returns `wantLock(isWanted)`. A browser gives the lock only just after a key or a click. */
function pointerLock(canvas, hear) {
  let isWanted = false;
  const follow = () => {
    const isOn = document.pointerLockElement === canvas;
    if (isWanted && !isOn) canvas.requestPointerLock?.()?.catch(() => {});
    if (isOn && !isWanted) document.exitPointerLock();
    if (isOn && isWanted) hear("lock", true);
  };
  canvas.addEventListener("mousedown", follow);
  addEventListener("keydown", (event) => event.repeat || event.code === "Escape" || follow());
  document.addEventListener("pointerlockchange", () => {
    if (document.pointerLockElement === canvas) follow();
    else hear("lock", false);
  });
  return (wanted) => {
    isWanted = wanted;
    follow();
  };
}

/** Returns `poll()`, as gamepads send no events. */
function listenToPads(hear) {
  const known = new Map(); // by the browser's index: our number, and what was last heard
  let isAllowed = true;
  return () => {
    let pads = [];
    try {
      pads = isAllowed ? navigator.getGamepads().filter(Boolean) : [];
    } catch {
      isAllowed = false; // by the page that has this one in an iframe
    }
    for (const [index, { number }] of known) {
      if (pads.some((pad) => pad.index === index)) continue;
      known.delete(index);
      hear("unplugged", number);
    }
    for (const pad of pads) {
      let number = 0;
      while ([...known.values()].some((each) => each.number === number)) number++;
      if (!known.has(pad.index)) known.set(pad.index, { number, down: [], axes: "" });
      hearPad(pad, known.get(pad.index), hear);
    }
  };
}

function hearPad(pad, last, hear) {
  pad.buttons.slice(0, PAD_BUTTONS).forEach(({ pressed }, index) => {
    if (pressed !== Boolean(last.down[index])) hear("button", last.number, index, pressed);
    last.down[index] = pressed;
  });
  const [left_x = 0, leftDown = 0, right_x = 0, rightDown = 0] = pad.axes;
  const [left_trigger, right_trigger] = [6, 7].map((index) => pad.buttons[index]?.value ?? 0);
  const axes = {
    left_x,
    left_y: -leftDown,
    right_x,
    right_y: -rightDown,
    left_trigger,
    right_trigger,
  };
  if (JSON.stringify(axes) !== last.axes) hear("axes", last.number, axes);
  last.axes = JSON.stringify(axes);
}
