#version 150
uniform vec4 shape;  // half the width, half the height, the radius of the corners

float edge(vec2 place) {
    vec2 past = abs(place) - shape.xy + shape.z;
    return length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - shape.z;
}

#include "shape.glsl"
