#version 150
uniform sampler2D picture;
in vec2 at;
flat in vec4 inside;
flat in vec4 tint;
out vec4 pixel;

void main() {
    vec2 step_size = vec2(length(dFdx(at)), length(dFdy(at)));  // for one pixel of the window
    float stride = max(step_size.x, step_size.y);
    vec2 spot = at;
#ifdef CRISP
    // Blend only the window's pixel that lies across an edge, so that squares do not shimmer as
    // they move. Large squares need no blending at all.
    vec2 edge = floor(at + 0.5);
    spot = edge + clamp((at - edge) / (stride < 0.3 ? 1e-5 : min(stride, 1)), -0.5, 0.5);
#endif
#ifdef REPEATED
    spot = inside.xy - 0.5 + mod(spot - inside.xy + 0.5, inside.zw - inside.xy + 1);
#endif
    spot = clamp(spot, inside.xy, inside.zw) / textureSize(picture, 0);
    pixel = textureLod(picture, vec2(spot.x, 1 - spot.y), floor(log2(max(stride, 1)))) * tint;
}
