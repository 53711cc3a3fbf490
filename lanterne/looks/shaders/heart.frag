#version 150
flat in vec4 form;  // half the width, half the height

// Two discs on a square that stands on its corner.
float edge(vec2 place) {
    vec2 at = vec2(abs(place.x), place.y) / form.x;
    vec2 turned = abs(vec2(at.x + at.y - 0.14, at.y - at.x - 0.14)) * 0.7071 - 0.55;
    float square = length(max(turned, 0.0)) + min(max(turned.x, turned.y), 0.0);
    return min(square, length(at - vec2(0.39, -0.25)) - 0.55) * form.x;
}

#include "shape.glsl"
