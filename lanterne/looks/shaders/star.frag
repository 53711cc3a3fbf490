#version 150
flat in vec4 form;  // the radius at the tips (twice), the radius between them, the number of tips

float edge(vec2 place) {
    // All the half-tips are alike, so fold the place onto the first, and measure to its side.
    float wedge = 3.14159265 / form.w;
    float turn = abs(mod(atan(place.x, -place.y) + wedge, 2.0 * wedge) - wedge);
    vec2 from_tip = length(place) * vec2(cos(turn), sin(turn)) - vec2(form.x, 0);
    vec2 side = form.z * vec2(cos(wedge), sin(wedge)) - vec2(form.x, 0);
    float along = clamp(dot(from_tip, side) / dot(side, side), 0.0, 1.0);
    return length(from_tip - side * along) * sign(from_tip.x * side.y - from_tip.y * side.x);
}

#include "shape.glsl"
