// Draws the frames that lanterne/browser/engine/buffers.py describes, with WebGL2.

import { Card } from "./renderer-card.js";
import { readFiles } from "./renderer-files.js";
import { Programs } from "./renderer-programs.js";
import { seenIn, setting } from "./renderer-scene.js";
import { takeIn, thingOf } from "./renderer-things.js";

const SEE_THROUGH = ["FUNC_ADD", "SRC_ALPHA", "ONE_MINUS_SRC_ALPHA", "ONE"];

function withBytes(ofPython, use) {
  const view = ofPython.getBuffer("u8");
  try {
    return use(view.data);
  } finally {
    view.release();
  }
}

// Left, right, bottom and top, as parts of a rectangle of pixels.
function partOf([x, y, width, height], sides) {
  const [left, right] = sides.slice(0, 2).map((side) => Math.round(x + side * width));
  const [bottom, top] = sides.slice(2).map((side) => Math.round(y + side * height));
  return [left, bottom, Math.max(right - left, 0), Math.max(top - bottom, 0)];
}

export async function makeRenderer(gl, pyodide) {
  const { madeFrom, readMore } = await readFiles(pyodide.FS);
  const card = new Card(gl);
  const programs = new Programs(card);
  const now = {}; // what WebGL was last told
  gl.enable(gl.SCISSOR_TEST);

  const switched = (feature, use) => (value) => {
    if (!value) return gl.disable(feature);
    gl.enable(feature);
    use(value);
  };
  const SETTERS = {
    blend: switched(gl.BLEND, ([, over, under, overAlpha = over]) =>
      gl.blendFuncSeparate(gl[over], gl[under], gl[overAlpha], gl[under]),
    ),
    cull: switched(gl.CULL_FACE, (side) => gl.cullFace(gl[side])),
    depthTest: switched(gl.DEPTH_TEST, (test) => gl.depthFunc(gl[test])),
    depthWrite: (isOn) => gl.depthMask(isOn),
    colorWrite: (isOn) => gl.colorMask(isOn, isOn, isOn, isOn),
  };

  function set(name, value) {
    if (now[name] !== value) SETTERS[name]((now[name] = value));
  }

  function clear(area, { color, depth }) {
    if (!color && !depth) return;
    gl.scissor(...area);
    set("depthWrite", true);
    set("colorWrite", true);
    if (color) gl.clearColor(...color);
    gl.clear((color ? gl.COLOR_BUFFER_BIT : 0) | (depth ? gl.DEPTH_BUFFER_BIT : 0));
  }

  // WebGL's lines are one pixel wide, so they are drawn again and again, side by side.
  function thickly(thickness, [x, y, ...size], draw) {
    for (let shift = -(thickness >> 1); shift < thickness / 2; shift++) {
      for (const corner of [
        [x + shift, y],
        [x, y + shift],
      ]) {
        gl.viewport(...corner, ...size);
        draw();
      }
    }
    gl.viewport(x, y, ...size);
  }

  function drawRegion(region, area, witnesses) {
    gl.viewport(...area);
    clear(area, region.order.clears);
    let scissor;
    for (const item of seenIn(region, witnesses)) {
      const { state } = item;
      if (scissor !== state.scissor) gl.scissor(...partOf(area, (scissor = state.scissor)));
      set(
        "blend",
        setting(state, "blend") ?? (setting(state, "transparency") ? SEE_THROUGH : null),
      );
      set("cull", setting(state, "cull", "BACK"));
      set("depthTest", setting(state, "depthTest", "LESS"));
      set("depthWrite", setting(state, "depthWrite", true));
      set("colorWrite", Boolean(setting(state, "colorWrite", true)));
      const program = programs.use(setting(state, "shader"), item);
      const thickness = item.geom.mode.startsWith("LINE") ? setting(state, "thickness", 1) : 1;
      if (thickness < 1.5) card.drawMesh(item.geom, program);
      else thickly(Math.round(thickness), area, () => card.drawMesh(item.geom, program));
    }
  }

  function drawOutput({ output, size, clears, regions }, witnesses) {
    const whole = [0, 0, ...size];
    const [plain, first] = [false, output.samples > 0].map((has) => card.framebuffer(output, has));
    gl.bindFramebuffer(gl.FRAMEBUFFER, first);
    clear(whole, clears);
    for (const region of regions) drawRegion(region, partOf(whole, region.order.sides), witnesses);
    if (first !== plain) {
      gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, plain);
      gl.scissor(...whole);
      gl.blitFramebuffer(...whole, ...whole, gl.COLOR_BUFFER_BIT, gl.NEAREST);
    }
  }

  function read(output, width, height) {
    const rows = new Uint8Array(4 * width * height);
    gl.bindFramebuffer(gl.FRAMEBUFFER, card.framebuffer(output, false));
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, rows);
    return rows;
  }

  const about = gl.getExtension("WEBGL_debug_renderer_info");
  const driver = gl.getParameter(about ? about.UNMASKED_RENDERER_WEBGL : gl.RENDERER);
  return {
    isInSoftware: /llvmpipe|softpipe|swiftshader|software|basic render/i.test(driver),
    longestSide: gl.getParameter(gl.MAX_TEXTURE_SIZE),
    mostSamples: gl.getParameter(gl.MAX_SAMPLES),
    readMore,
    familyOf: (content) => withBytes(content, madeFrom),
    pictureOf: (content) => withBytes(content, madeFrom),
    release: (vertex, fragment) => programs.release(vertex, fragment),
    read: (number, width, height) => read(thingOf(number), width, height),

    // Returns the numbers of the witnesses that were drawn.
    draw(text, arrays) {
      const [frame, witnesses] = [withBytes(arrays, (bytes) => takeIn(text, bytes)), []];
      for (const order of frame) drawOutput(order, witnesses);
      return witnesses.join(" ");
    },

    // Returns what is wrong with it, if anything.
    compile(vertex, fragment) {
      try {
        programs.get(vertex, fragment);
      } catch (error) {
        return error.message;
      }
    },

    // Through the card, since a flat canvas would change the colours of what is see-through.
    pixelsOf(picture) {
      const color = { kind: "rgba", size: [1, 1], owned: [] };
      card.bindTexture(color);
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, gl.RGBA, gl.UNSIGNED_BYTE, picture);
      const rows = read({ color, owned: color.owned }, picture.width, picture.height);
      color.owned.forEach((giveBack) => giveBack());
      return rows;
    },
  };
}
