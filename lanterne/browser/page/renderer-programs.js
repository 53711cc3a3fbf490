// Compiles shaders, and gives them their inputs.

import { PLAINLY } from "./renderer-card.js";
import { product, setting } from "./renderer-scene.js";

// Our shaders are written in what GLSL 1.50 and GLSL ES 3.00 both take. Only the first line differs.
const HEADER = `#version 300 es
precision highp float; precision highp int; precision highp sampler2D;
precision highp sampler2DShadow;
#line 1
`;
export const inWebGL = (text) => HEADER + text.replace(/#version .*/, "");

// WebGL leaves the size of a point to the shader.
const withPointSize = (text) => `${text.replace(/void main\b/, "void own_main")}
uniform float point_size;
void main() { own_main(); gl_PointSize = point_size; }`;

// For a node that has no shader, as on a desktop.
const PLAIN = {
  texts: [
    `uniform mat4 p3d_ModelViewProjectionMatrix;
    in vec4 p3d_Vertex, p3d_Color; in vec2 p3d_MultiTexCoord0; out vec4 tint; out vec2 uv;
    void main() {
      gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
      tint = p3d_Color;
      uv = p3d_MultiTexCoord0;
    }`,
    `uniform vec4 p3d_ColorScale; uniform sampler2D p3d_Texture0;
    in vec4 tint; in vec2 uv; out vec4 pixel;
    void main() { pixel = texture(p3d_Texture0, uv) * tint * p3d_ColorScale; }`,
  ],
};
// The inputs that Panda3D gives by itself.
const GIVEN = {
  point_size: (item) => [setting(item.state, "thickness", 1)],
  p3d_ColorScale: (item) => item.state.tint,
  p3d_ModelMatrix: (item) => item.model,
  p3d_ViewMatrix: (item) => item.region.view,
  p3d_ProjectionMatrix: (item) => item.region.projection,
  p3d_ModelViewMatrix: (item) => product(item.model, item.region.view),
  p3d_ViewProjectionMatrix: (item) => item.viewProjection,
  p3d_ModelViewProjectionMatrix: (item) => item.toClip,
};
const WIDTHS = { FLOAT: 1, FLOAT_VEC2: 2, FLOAT_VEC3: 3, FLOAT_VEC4: 4, FLOAT_MAT4: 16 };

export class Programs {
  known = new Map();
  white = { kind: "rgba", size: [1, 1], rows: Uint8Array.of(255, 255, 255, 255).buffer, owned: [] };

  constructor(card) {
    [this.card, this.gl] = [card, card.gl];
    this.white.ways = PLAINLY;
  }

  // It throws what the driver said.
  get(vertex, fragment) {
    const key = vertex + fragment;
    if (!this.known.has(key)) this.known.set(key, this.compiled({ vertex, fragment }));
    return this.known.get(key);
  }

  release(vertex, fragment) {
    const program = this.known.get(vertex + fragment);
    if (!program) return;
    this.gl.deleteProgram(program.made);
    program.made = null;
    this.known.delete(vertex + fragment);
  }

  compiled(texts) {
    const { gl } = this;
    const made = gl.createProgram();
    const stages = Object.entries(texts).map(([name, text]) => {
      const stage = gl.createShader(gl[`${name.toUpperCase()}_SHADER`]);
      gl.shaderSource(stage, inWebGL(name === "vertex" ? withPointSize(text) : text));
      gl.compileShader(stage);
      gl.attachShader(made, stage);
      gl.deleteShader(stage); // once the program has done with it
      return [name, stage];
    });
    gl.linkProgram(made);
    if (!gl.getProgramParameter(made, gl.LINK_STATUS) && !gl.isContextLost()) {
      const [name, stage] =
        stages.find(([, s]) => !gl.getShaderParameter(s, gl.COMPILE_STATUS)) ?? [];
      throw Error(
        stage ? `${name} shader\n${gl.getShaderInfoLog(stage)}` : gl.getProgramInfoLog(made),
      );
    }
    const all = (count, read) => Array.from({ length: gl.getProgramParameter(made, count) }, read);
    const attributes = all(gl.ACTIVE_ATTRIBUTES, (_, n) => gl.getActiveAttrib(made, n).name)
      .filter((name) => !name.startsWith("gl_"))
      .map((name) => ({ name, location: gl.getAttribLocation(made, name) }));
    const uniforms = all(gl.ACTIVE_UNIFORMS, (_, n) => {
      const { name, type, size } = gl.getActiveUniform(made, n);
      const [, width] = Object.entries(WIDTHS).find(([kind]) => gl[kind] === type) ?? [];
      if (!width && type !== gl.SAMPLER_2D && type !== gl.SAMPLER_2D_SHADOW) {
        throw Error(`${name}: a page gives a shader only floats, vectors, mat4 and textures`);
      }
      const [location, key] = [gl.getUniformLocation(made, name), `$${name.replace("[0]", "")}`];
      const give =
        width === 16
          ? gl.uniformMatrix4fv.bind(gl, location, false)
          : gl[`uniform${width}fv`]?.bind(gl, location);
      return {
        key,
        location,
        width,
        give,
        given: GIVEN[name],
        last: new Float32Array(width * size || 1),
      };
    });
    return { made, attributes, uniforms };
  }

  use(shader, item) {
    const { gl } = this;
    shader ??= PLAIN;
    if (!shader.program?.made) shader.program = this.get(...shader.texts);
    if (this.current !== shader.program) gl.useProgram((this.current = shader.program).made);
    let unit = 0;
    for (const uniform of this.current.uniforms) {
      const value = uniform.given ? uniform.given(item) : setting(item.state, uniform.key);
      if (!value && uniform.key !== "$p3d_Texture0") {
        throw Error(`the shader has not been given ${uniform.key.slice(1)}`);
      }
      if (uniform.width) this.giveNumbers(uniform, value.numbers ?? value);
      else this.giveTexture(uniform, value ?? this.white, unit++);
    }
    return this.current;
  }

  // The card keeps what it was last given, which at first is zeros.
  giveNumbers({ last, give }, numbers) {
    let isNew = false;
    for (let n = Math.min(last.length, numbers.length) - 1; n >= 0; n--) {
      isNew ||= last[n] !== Math.fround(numbers[n]);
      last[n] = numbers[n];
    }
    if (isNew) give(last);
  }

  // The value is a texture, or a texture and other ways to sample it.
  giveTexture(uniform, value, unit) {
    this.card.bindTexture(value.texture ?? value, unit, value.ways);
    if (uniform.last[0] !== unit) this.gl.uniform1i(uniform.location, (uniform.last[0] = unit));
  }
}
