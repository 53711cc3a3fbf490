// Walks a tree of nodes, and lists what a camera sees of it, in the order of drawing.

const WHITE = [1, 1, 1, 1];
const OPAQUE = [20, "", 0];
const TRANSPARENT = [30, "far first", 0];
export const IDENTITY = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];

// The first matrix, and then the second.
export function product(a, b) {
  const cells = new Array(16);
  for (let row = 0; row < 16; row += 4) {
    for (let n = 0; n < 4; n++) {
      cells[row + n] =
        a[row] * b[n] + a[row + 1] * b[4 + n] + a[row + 2] * b[8 + n] + a[row + 3] * b[12 + n];
    }
  }
  return cells;
}

// A state is the settings of a node, and the state above it. It lasts as long as both do.
function newState(settings, above, tint, scissor) {
  return { settings, above, tint, scissor, found: new Map(), below: null };
}

const NOTHING_SET = newState(new Map(), null, WHITE, [0, 1, 0, 1]);

export function setting(state, name, usual) {
  let best = state.found.get(name);
  if (best === undefined) {
    best = null;
    for (let each = state; each; each = each.above) {
      const own = each.settings.get(name);
      if (own && (!best || own[1] > best[1])) best = own;
    }
    state.found.set(name, best);
  }
  return best ? best[0] : usual;
}

function stateOf({ settings }, above) {
  if (!settings.size) return above;
  let state = (above.below ??= new WeakMap()).get(settings);
  if (state) return state;
  const [own] = settings.get("tint") ?? [];
  const [cut] = settings.get("scissor") ?? [];
  let { tint, scissor } = above;
  if (settings.has("hasOwnTint")) tint = WHITE;
  if (own) tint = own.map((part, n) => part * tint[n]);
  if (cut) scissor = cut.map((side, n) => (n % 2 ? Math.min : Math.max)(side, scissor[n]));
  above.below.set(settings, (state = newState(settings, above, tint, scissor)));
  return state;
}

// The lowest and the highest of its corners.
function roomOf(geom) {
  if (geom.room) return geom.room;
  const numbers = new Float32Array(geom.corners ?? 0);
  const width = geom.columns.reduce((sum, [, count]) => sum + count, 0);
  const room = [0, 0, 0, 0, 0, 0];
  for (let axis = 0; axis < geom.columns[0][1]; axis++) {
    let [low, high] = [Infinity, -Infinity];
    for (let n = axis; n < numbers.length; n += width) {
      low = Math.min(low, numbers[n]);
      high = Math.max(high, numbers[n]);
    }
    [room[axis], room[axis + 3]] = [low, high];
  }
  return (geom.room = room);
}

// Whether all of a box is beyond one edge of the picture.
function isOutside(room, m) {
  for (let edge = 0; edge < 4; edge++) {
    const [axis, way] = [edge >> 1, edge & 1 ? 1 : -1];
    let furthestIn = m[15] + way * m[12 + axis];
    for (let n = 0; n < 3; n++) {
      const lean = m[4 * n + 3] + way * m[4 * n + axis];
      furthestIn += lean * room[lean > 0 ? n + 3 : n];
    }
    if (furthestIn < 0) return true;
  }
  return false;
}

export function seenIn(region, witnesses) {
  const { root, start, mask, skips } = region.order;
  const viewProjection = product(region.view, region.projection);
  const seen = [];

  function note(node, model, state) {
    const room = node.room?.length === 6 ? node.room : roomOf(node.geom);
    const toClip = product(model, viewProjection);
    if (skips && isOutside(room, toClip)) return;
    const usual = setting(state, "transparency") ? TRANSPARENT : OPAQUE;
    let [turn, way, order] = setting(state, "bin", usual);
    if (way !== "fixed") order = 0;
    if (way.endsWith("first")) {
      const middle = (n) => (room[n] + room[n + 3]) / 2 || 0;
      const depth = [0, 1, 2].reduce((sum, n) => sum + middle(n) * toClip[4 * n + 2], toClip[14]);
      order = way === "near first" ? depth : -depth;
    }
    seen.push({ geom: node.geom, state, model, toClip, viewProjection, region, turn, order });
  }

  function visit(node, above, stateAbove, camerasAbove) {
    const { masks } = node; // those that it is hidden from, and those that it shows through to
    if (masks[0] >= 2 ** 31) return;
    const cameras = (camerasAbove & ~masks[0]) | masks[1];
    if (node.modelAbove !== above) node.model = product(node.matrix, (node.modelAbove = above));
    const { model } = node;
    const state = stateOf(node, stateAbove);
    if (cameras & mask && node.geom) note(node, model, state);
    if (cameras & mask && node.isWitness) witnesses.push(node.number);
    for (const child of node.children) visit(child, model, state, cameras);
  }

  visit(root, IDENTITY, stateOf(start, NOTHING_SET), -1);
  return seen.sort((a, b) => a.turn - b.turn || a.order - b.order);
}
