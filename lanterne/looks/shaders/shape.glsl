// Paints any shape, given `edge`: how far a place is outside it (or inside, below zero).
uniform vec4 p3d_ColorScale;
#ifdef INKED  // in a batch, each copy may have its own colours
flat in vec4 fill_top, fill_bottom, glow;
#else
uniform vec4 fill_top, fill_bottom, glow;
#endif
uniform vec4 outline;
uniform vec4 inset;
uniform vec4 widths;  // of the outline, of the glow, of the inset; and how far the glow drops
in vec2 place;
flat in float sharpness;
out vec4 pixel;

void main() {
    float away = edge(place);
    float inside = clamp(0.5 - away * sharpness, 0.0, 1.0);
    float within_outline = clamp(0.5 - (away + widths.x) * sharpness, 0.0, 1.0);

#ifdef PLAIN  // one colour and an outline, for a third of the cost
    vec4 rim = outline * (1.0 - within_outline);
    pixel = (rim + fill_top * (1.0 - rim.a)) * (inside * p3d_ColorScale.a);
#else
    vec4 body = mix(fill_top, fill_bottom, place.y / (2.0 * shape.y) + 0.5);
    float rim = clamp(1.0 + away / widths.z, 0.0, 1.0);
    vec4 shade = inset * rim * rim * clamp(0.65 - 0.5 * place.y / shape.y, 0.0, 1.0);
    body = shade + body * (1.0 - shade.a);
    vec4 line = outline * (1.0 - within_outline);
    body = line + body * (1.0 - line.a);

    float near = clamp(1.0 - edge(place - vec2(0, widths.w)) / widths.y, 0.0, 1.0);
    pixel = mix(glow * near * near * near, body, inside) * p3d_ColorScale.a;
#endif
}
