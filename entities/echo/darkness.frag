#version 150
// Black everywhere, except for a circle with a soft rim.
uniform vec3 light;  // x, y, radius
in vec2 place;
out vec4 pixel;

const float RIM = 14.0;

void main() {
    float dark = clamp((distance(place, light.xy) - light.z) / RIM + 1, 0, 1);
    pixel = vec4(0, 0, 0, dark * dark);
}
