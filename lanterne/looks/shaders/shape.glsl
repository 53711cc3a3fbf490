// Paints any shape, given `edge`: how far a place is outside it (or inside, below zero).
flat in vec4 top_ink, bottom_ink, glow_ink, line_ink, inset_ink;
flat in vec4 reaches;  // of the outline, of the glow, of the inset; and how far the glow drops
flat in float opacity;
in vec2 place;
flat in float sharpness;
out vec4 pixel;

void main() {
    float away = edge(place);
    float inside = clamp(0.5 - away * sharpness, 0.0, 1.0);
    float within_outline = clamp(0.5 - (away + reaches.x) * sharpness, 0.0, 1.0);

#ifdef PLAIN  // one colour and an outline, for a third of the cost
    vec4 rim = line_ink * (1.0 - within_outline);
    pixel = (rim + top_ink * (1.0 - rim.a)) * (inside * opacity);
#else
    vec4 body = mix(top_ink, bottom_ink, place.y / (2.0 * form.y) + 0.5);
    float rim = clamp(1.0 + away / reaches.z, 0.0, 1.0);
    vec4 shade = inset_ink * rim * rim * clamp(0.65 - 0.5 * place.y / form.y, 0.0, 1.0);
    body = shade + body * (1.0 - shade.a);
    vec4 line = line_ink * (1.0 - within_outline);
    body = line + body * (1.0 - line.a);

    float near = clamp(1.0 - edge(place - vec2(0, reaches.w)) / reaches.y, 0.0, 1.0);
    pixel = mix(glow_ink * near * near * near, body, inside) * opacity;
#endif
}
