#version 150
flat in vec4 form;  // half the width, half the height, the radius of the corners

float edge(vec2 place) {
    vec2 past = abs(place) - form.xy + form.z;
    return length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - form.z;
}

#include "shape.glsl"
