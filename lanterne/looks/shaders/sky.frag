#version 150
#include "film.glsl"
in vec3 tint;
out vec4 pixel;

void main() {
    pixel = developed(tint, 0.0);
}
