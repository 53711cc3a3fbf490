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
#elif defined(KEPT_TO_CELL)
    // A pixel of a smaller copy is a block of the picture's. Only those wholly in the cell are used.
    vec2 low = inside.xy - 0.5, high = inside.zw + 0.5;
    float level = floor(log2(clamp(min(stride, min(high.x - low.x, high.y - low.y)), 1.0, 64.0)) + 1e-4);
    float block = floor(exp2(level) + 0.5);
    if (level > 0.0 && any(lessThanEqual(floor(high / block), ceil(low / block)))) {
        level -= 1.0;
        block *= 0.5;
    }
    spot = clamp(spot, (ceil(low / block) + 0.5) * block, (floor(high / block) - 0.5) * block);
    pixel = textureLod(picture, vec2(spot.x, size.y - spot.y) / size, level) * tint;
#elif defined(UNSHRUNK)
    pixel = texture(picture, vec2(spot.x, size.y - spot.y) / size) * tint;
#else
    pixel = textureLod(picture, vec2(spot.x, size.y - spot.y) / size, floor(log2(max(stride, 1.0)))) * tint;
#endif
}
