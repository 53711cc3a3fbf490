#version 150
#include "light.glsl"
in vec4 p3d_Color;

void main() {
    light_up(p3d_Color.rgb);
}
