#version 150
flat in vec4 line, fill;
flat in vec4 shape;  // the line's width, where the fill ends, the glow's width, dashes
flat in vec3 more;   // the part of the line that is whole, how dark the floor is, the opacity
in vec2 place;  // how far inside the rim, and how far round, from 0 to 1
out vec4 pixel;

void main() {
    float inside = clamp(place.x * 30.0 + 0.5, 0.0, 1.0);
    float on_line = inside * clamp((shape.x - place.x) * 30.0 + 0.5, 0.0, 1.0);
    on_line *= place.y <= more.x ? 1.0 : 0.8 * step(fract(place.y * shape.w), 0.4);
    float glow = max(1.0 - place.x / shape.z, 0.0);
    // A dark edge outside the line keeps it readable on pale sand.
    vec4 edge = vec4(0.03, 0.01, 0, 0.55) * line.a * (1.0 - inside) * clamp(1.0 + place.x * 10.0, 0.0, 1.0);
    vec4 body = inside * (line * glow * glow * 0.55 + fill * clamp((place.x - shape.y) * 20.0, 0.0, 1.0));
    body += vec4(0.22, 0.04, 0, 1) * more.y * inside * (1.0 - body.a);
    pixel = mix(body + edge, line, on_line) * more.z;
}
