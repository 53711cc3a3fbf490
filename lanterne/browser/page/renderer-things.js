// Our copy of Python's nodes, meshes and textures. lanterne/browser/panda/things.py is the other end.

class Thing {
  // A node has these. Each of its settings is a value and a priority.
  children = [];
  matrix = null;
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
    if (name === "place") this.matrix.set(value, 12);
    else if (name === "axes") this.matrix.set(value);
    else if (name === "matrix") this.matrix = new Float64Array(value);
    else if (name === "settings") this.settings = new Map(Object.entries(value));
    else if (name === "corners") [this.corners, this.room] = [value, null];
    else if (name === "numbers") this.numbers = new Float32Array(value);
    else if (name[0] !== ".") this[name] = value;
    else if (value) this.settings.set(name.slice(1), value);
    else this.settings.delete(name.slice(1));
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
  if (Array.isArray(value)) value.forEach((item, index) => (value[index] = resolved(item, bytes)));
  else for (const name in value) value[name] = resolved(value[name], bytes);
  return value;
}

// Returns the frame.
export function takeIn(text, bytes) {
  const [gone, frame, ...rounds] = JSON.parse(text);
  for (const [number, changes] of rounds.flat()) {
    const thing = thingOf(number);
    for (const name in changes) {
      if (name === "rows" && thing.made && changes.rows) thing.refill(changes.rows, bytes);
      else thing.set(name, resolved(changes[name], bytes));
    }
  }
  resolved(frame, bytes);
  for (const number of gone) {
    thingOf(number).owned.forEach((giveBack) => giveBack());
    things.delete(number);
  }
  return frame;
}
