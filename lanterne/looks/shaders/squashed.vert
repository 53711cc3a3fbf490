#version 150
// Slides each corner of a model along the sun's rays, until it meets the ground.
#define JOINTS
#define ROUGH
#define TEXTURED
#include "light.glsl"
uniform sampler2D ground_heights;  // see above.vert
uniform vec4 ground_area;
out vec2 uv;

const float LIFT = 0.04;  // units above the ground, and so under a decal

void main() {
    vec3 unused = vec3(0), spot = posed(unused);
    uv = (spot.xz - ground_area.xy) * ground_area.zw;
    for (int guess = 0; guess < 2; guess++) {  // the ground is not flat, so look where it lands
        float depth = textureLod(ground_heights, uv, 0.0).r;
        float height = depth < 1.0 ? 100.0 - 200.0 * depth : -1.0;  // with no ground, just under the sea
        spot -= to_sun * (spot.y - height - LIFT) / to_sun.y;
        uv = (spot.xz - ground_area.xy) * ground_area.zw;
    }
    light_place(spot, vec3(0, 1, 0), vec3(1), vec4(0), vec2(0));
}
