#version 150
uniform sampler2D picture;
in vec2 at;
flat in vec4 inside;
flat in vec4 tint;
out vec4 pixel;

void main() {
    vec2 spot = at;
    float stride = max(length(dFdx(at)), length(dFdy(at)));  // for one pixel of the window
#if defined(CRISP) && !defined(BLOCKY)
    // Blend only the window's pixel that lies across an edge, so that squares do not shimmer as
    // they move. Large squares need no blending at all, nor do those of whole pixels.
    vec2 edge = floor(at + 0.5), zoom = 1.0 / vec2(dFdx(at).x, dFdy(at).y);
    // The limit is no round number, so that no usual size is on it.
    bool is_sharp = stride < 0.3003 || length(zoom - round(zoom)) + abs(dFdx(at).y) < 1e-3;
    spot = edge + clamp((at - edge) / (is_sharp ? 1e-5 : min(stride, 1.0)), -0.5, 0.5);
#endif
#ifdef REPEATED
    spot = inside.xy - 0.5 + mod(spot - inside.xy + 0.5, inside.zw - inside.xy + 1.0);
#endif
    spot = clamp(spot, inside.xy, inside.zw);
    vec2 size = vec2(textureSize(picture, 0));
#if defined(BLOCKY)
    pixel = texelFetch(picture, ivec2(spot.x, int(size.y) - 1 - int(spot.y)), 0) * tint;
#elif defined(UNSHRUNK)
    pixel = texture(picture, vec2(spot.x, size.y - spot.y) / size) * tint;
#else
    pixel = textureLod(picture, vec2(spot.x, size.y - spot.y) / size, floor(log2(max(stride, 1.0)))) * tint;
#endif
}
