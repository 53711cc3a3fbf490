#version 150
#undef ROUGH
#include "light.glsl"
in vec4 p3d_Color;
in vec2 on_picture;
out vec2 uv;

void main() {
    light_up(p3d_Color.rgb);
    uv = on_picture;
}
