#version 150
// Black everywhere, except for circles with a soft rim: the spark's, and those of lit lamps.
uniform vec3 light, lamp0, lamp1, lamp2;  // x, y, radius
in vec2 place;
out vec4 pixel;

const float RIM = 14.0;

float outside(vec3 circle) {
    return distance(place, circle.xy) - circle.z;
}

void main() {
    float nearest = min(min(outside(light), outside(lamp0)), min(outside(lamp1), outside(lamp2)));
    float dark = clamp(nearest / RIM + 1.0, 0.0, 1.0);
    pixel = vec4(0, 0, 0, dark * dark);
}
