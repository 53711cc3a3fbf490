#version 150
#define TEXTURED
#include "light.glsl"
uniform vec4 painted_area;  // its south-west corner, and 1 / its sides
uniform vec4 ground_area;   // the same, of the picture that has the shadows on it
in vec4 p3d_Color;
out vec2 uv;

void main() {
#ifdef ROUGH
    vec4 area = ground_area;
#else
    vec4 area = painted_area;
#endif
    uv = (light_up(p3d_Color.rgb).xz - area.xy) * area.zw;
}
