#version 150
// The open sea changes colour so slowly that the chart can be read here, once for each corner.
#define TEXTURED
#include "light.glsl"
uniform sampler2D chart;
uniform vec4 painted_area;  // its south-west corner, and 1 / its sides
uniform vec3 far_sea;
uniform vec3 sea_light;  // white by day
in vec4 p3d_Color;  // black where the sea has faded into the background
out vec2 uv;
out vec3 open_water;
flat out vec4 light_and_time;

void main() {
    vec3 spot = light_up(vec3(1));
    light_and_time = vec4(sea_light, time);
    uv = (spot.xz - painted_area.xy) * painted_area.zw;
    open_water = textureLod(chart, uv, 0.0).rgb;
#ifdef ROUGH
    float swell = sin(spot.x * 1.1 + spot.z * 0.6 + time * 0.9) * sin(spot.z * 1.3 - time * 0.7);
    open_water = mix(far_sea, open_water * (1.0 + 0.07 * swell), p3d_Color.r);
#endif
}
