// Puts textures, buffers and meshes on the graphics card, each when it is first wanted.

const FORMATS = {
  rgba: ["RGBA8", "RGBA", "UNSIGNED_BYTE", Uint8Array],
  grey: ["R8", "RED", "UNSIGNED_BYTE", Uint8Array],
  fractions: ["R16F", "RED", "FLOAT", Float32Array], // not every card can blend those of 32 bits
  depth: ["DEPTH_COMPONENT24", "DEPTH_COMPONENT", "UNSIGNED_INT", Uint32Array],
  shadows: ["DEPTH_COMPONENT16", "DEPTH_COMPONENT", "UNSIGNED_SHORT", Uint16Array],
};
const COLUMNS = { p3d_Vertex: "vertex", p3d_Normal: "normal", p3d_Color: "color" };
COLUMNS.p3d_MultiTexCoord0 = "texcoord";

export const PLAINLY = "NEAREST NEAREST REPEAT REPEAT";

export class Card {
  samplers = new Map();
  units = []; // the texture that each has now, and its ways
  layout = null; // the one that is bound

  constructor(gl) {
    this.gl = gl;
    gl.pixelStorei(gl.UNPACK_ALIGNMENT, 1);
  }

  // A Texture, a Buffer or the like, which lasts as long as the thing does.
  make(thing, kind) {
    const made = this.gl[`create${kind}`]();
    thing.owned.push(() => this.gl[`delete${kind}`](made));
    return made;
  }

  bindTexture(texture, unit = 0, ways = PLAINLY) {
    const { gl } = this;
    const wantsMipmaps = ways.includes("MIPMAP");
    const now = (this.units[unit] ??= {});
    if (now.ways !== ways) gl.bindSampler(unit, this.sampler((now.ways = ways)));
    if (now.texture === texture && !texture.rows && (texture.hasMipmaps || !wantsMipmaps)) return;
    now.texture = texture;
    gl.activeTexture(gl.TEXTURE0 + unit);
    const isNew = !texture.made;
    gl.bindTexture(gl.TEXTURE_2D, (texture.made ??= this.make(texture, "Texture")));
    if (isNew || texture.rows) {
      const [inner, outer, type, Numbers] = FORMATS[texture.kind];
      const rows = texture.rows ? new Numbers(texture.rows) : null;
      gl.texImage2D(gl.TEXTURE_2D, 0, gl[inner], ...texture.size, 0, gl[outer], gl[type], rows);
      [texture.rows, texture.hasMipmaps] = [null, false];
    }
    if (wantsMipmaps && !texture.hasMipmaps) gl.generateMipmap(gl.TEXTURE_2D);
    texture.hasMipmaps ||= wantsMipmaps;
  }

  // `ways` is how to shrink it, how to enlarge it, and what is beyond its sides and its top.
  sampler(ways) {
    if (!this.samplers.has(ways)) {
      const { gl } = this;
      const sampler = gl.createSampler();
      const values = ways.replaceAll("shadow", "LINEAR").split(" ");
      ["MIN_FILTER", "MAG_FILTER", "WRAP_S", "WRAP_T"].forEach((name, n) =>
        gl.samplerParameteri(sampler, gl[`TEXTURE_${name}`], gl[values[n]]),
      );
      if (ways.includes("shadow")) {
        gl.samplerParameteri(sampler, gl.TEXTURE_COMPARE_MODE, gl.COMPARE_REF_TO_TEXTURE);
      }
      this.samplers.set(ways, sampler);
    }
    return this.samplers.get(ways);
  }

  // The framebuffer of an output's textures, or the one with several samples that comes before.
  framebuffer(output, hasSamples) {
    const { gl } = this;
    const name = hasSamples ? "sampled" : "plain";
    if (output[name] || !(output.color || output.depth)) return output[name] ?? null;
    gl.bindFramebuffer(gl.FRAMEBUFFER, (output[name] = this.make(output, "Framebuffer")));
    const places = [
      [output.color, gl.COLOR_ATTACHMENT0],
      [output.depth, gl.DEPTH_ATTACHMENT],
    ];
    for (const [texture, place] of places.filter(([texture]) => texture)) {
      if (hasSamples) {
        const [store, format] = [this.make(output, "Renderbuffer"), gl[FORMATS[texture.kind][0]]];
        gl.bindRenderbuffer(gl.RENDERBUFFER, store);
        gl.renderbufferStorageMultisample(gl.RENDERBUFFER, output.samples, format, ...texture.size);
        gl.framebufferRenderbuffer(gl.FRAMEBUFFER, place, gl.RENDERBUFFER, store);
      } else {
        this.bindTexture(texture);
        gl.framebufferTexture2D(gl.FRAMEBUFFER, place, gl.TEXTURE_2D, texture.made, 0);
      }
    }
    return output[name];
  }

  drawMesh(geom, program) {
    const { gl } = this;
    geom.layouts ??= new Map();
    if (!geom.layouts.has(program)) this.layOut(geom, program);
    const { layout, missing } = geom.layouts.get(program);
    if (this.layout !== layout) gl.bindVertexArray((this.layout = layout));
    for (const [location, usual] of missing) gl.vertexAttrib4f(location, usual, usual, usual, 1);
    if (geom.corners) {
      gl.bindBuffer(gl.ARRAY_BUFFER, geom.cornerStore);
      gl.bufferData(gl.ARRAY_BUFFER, geom.corners, geom.count ? gl.DYNAMIC_DRAW : gl.STATIC_DRAW);
      [geom.count, geom.corners] = [geom.corners.byteLength / geom.stride, null];
    }
    if (geom.triangles instanceof ArrayBuffer) {
      gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, geom.triangles, gl.STATIC_DRAW);
      geom.triangles = { count: geom.triangles.byteLength / 4 };
    }
    if (geom.triangles) gl.drawElements(gl[geom.mode], geom.triangles.count, gl.UNSIGNED_INT, 0);
    else if (geom.count) gl.drawArrays(gl[geom.mode], 0, geom.count);
  }

  // Tells the card which column is which of the shader's inputs.
  layOut(geom, program) {
    const { gl } = this;
    const [layout, missing, columns] = [this.make(geom, "VertexArray"), [], new Map()];
    geom.stride = 0;
    for (const [name, count] of geom.columns) {
      columns.set(name, { count, start: geom.stride });
      geom.stride += 4 * count;
    }
    gl.bindVertexArray((this.layout = layout));
    gl.bindBuffer(gl.ARRAY_BUFFER, (geom.cornerStore ??= this.make(geom, "Buffer")));
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, (geom.triangleStore ??= this.make(geom, "Buffer")));
    for (const { name, location } of program.attributes) {
      const column = columns.get(COLUMNS[name] ?? name);
      if (column) {
        gl.enableVertexAttribArray(location);
        gl.vertexAttribPointer(location, column.count, gl.FLOAT, false, geom.stride, column.start);
      } else missing.push([location, Number(name === "p3d_Color")]);
    }
    geom.layouts.set(program, { layout, missing });
  }
}
