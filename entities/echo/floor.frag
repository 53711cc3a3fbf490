#version 150
// The lit ground: a gradient, a faint grid that shows movement, and the ripple of a pulse.
uniform vec4 light;   // x, y, its radius now, its usual radius
uniform vec3 ripple;  // x, y, radius
uniform vec4 warm;
uniform vec4 cold;
in vec2 place;
out vec4 pixel;

const float GRID = 25.0;

void main() {
    float away = distance(place, light.xy);
    float near = max(1 - away / light.w, 0);
    float far = 1 - away / light.z;

    vec2 to_line = abs(fract(place / GRID - 0.5) - 0.5) * GRID;
    float grid = max(1 - min(to_line.x, to_line.y), 0);
    float behind = ripple.z - distance(place, ripple.xy);
    float wave = clamp(behind / 3, 0, 1) * max(1 - behind / 110, 0);

    float blue = (0.07 + 0.13 * light.w / light.z + 0.05 * far * far) * (1 - near * near);
    blue += 0.3 * wave * wave * wave;
    pixel = vec4(warm.rgb * near * near * 0.62 + cold.rgb * blue * (1 + 0.45 * grid), 1);
}
