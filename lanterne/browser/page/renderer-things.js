// Our copy of Python's nodes, meshes and textures. lanterne/browser/panda/things.py is the other end.

const COMBINED = ["tint", "scissor"]; // with those of the nodes above
const MATRIX = 16 * 8; // bytes

class Thing {
  // A node has these. Each of its settings is a value and a priority.
  children = [];
  matrix = [];
  model = null; // its matrix, and then `modelAbove`
  modelAbove = null;
  masks = null;
  settings = new Map();
  room = null;
  geom = null;
  isWitness = false;
  // What gives back each thing that the card has made for it.
  owned = [];

  constructor(number) {
    this.number = number;
  }

  set(name, value) {
    if (name === "settings") this.settings = new Map(Object.entries(value));
    else if (name === "corners") [this.corners, this.room] = [value, null];
    else if (name === "numbers") this.numbers = new Float32Array(value);
    else if (name === "eye") {
      const cells = Array.from(new Float64Array(value), (cell) => cell || 0);
      [this.view, this.projection] = [cells.slice(0, 16), cells.slice(16)];
    } else if (name[0] === ".") this.change(name.slice(1), value);
    else this[name] = value;
  }

  // renderer-scene.js keeps what it has found in a Map of settings, until that is another Map.
  change(name, setting) {
    const was = this.settings.get(name);
    if (setting && was?.[1] === setting[1] && !COMBINED.includes(name)) was[0] = setting[0];
    else {
      this.settings = new Map(this.settings);
      if (setting) this.settings.set(name, setting);
      else this.settings.delete(name);
    }
  }

  move(bytes, start) {
    for (let n = 0; n < 16; n++) this.matrix[n] = bytes.getFloat64(start + 8 * n, true) || 0;
    this.modelAbove = null;
  }

  // Pixel art fills a texture on each frame. New memory each time would be much garbage.
  refill({ start, size }, bytes) {
    if (this.spare?.length !== size) this.spare = new Uint8Array(size);
    this.spare.set(bytes.subarray(start, start + size));
    this.rows = this.spare.buffer;
  }
}

const things = new Map();

export function thingOf(number) {
  if (!things.has(number)) things.set(number, new Thing(number));
  return things.get(number);
}

// Puts things and arrays in the place of their numbers.
function resolved(value, bytes) {
  if (typeof value !== "object" || value === null) return value;
  if (value.thing) return thingOf(value.thing);
  if (typeof value.start === "number") {
    return bytes.slice(value.start, value.start + value.size).buffer;
  }
  if (Array.isArray(value)) {
    for (let n = 0; n < value.length; n++) value[n] = resolved(value[n], bytes);
  } else for (const name in value) value[name] = resolved(value[name], bytes);
  return value;
}

// Returns the frame.
export function takeIn(text, bytes) {
  const [gone, moved, frame, ...rounds] = JSON.parse(text);
  for (const [number, changes] of rounds.flat()) {
    const thing = thingOf(number);
    for (const name in changes) {
      if (name === "rows" && thing.made && changes.rows) thing.refill(changes.rows, bytes);
      else thing.set(name, resolved(changes[name], bytes));
    }
  }
  const matrices = new DataView(
    bytes.buffer,
    bytes.byteOffset + bytes.length - moved.length * MATRIX,
  );
  moved.forEach((number, index) => thingOf(number).move(matrices, index * MATRIX));
  resolved(frame, bytes);
  for (const number of gone) {
    thingOf(number).owned.forEach((giveBack) => giveBack());
    things.delete(number);
  }
  return frame;
}
