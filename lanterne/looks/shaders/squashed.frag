#version 150
#include "tone.glsl"
uniform sampler2D ground_picture;
flat in vec4 air;  // see lens.glsl
in vec3 in_shade;
in float haze;
in vec2 uv;
out vec4 pixel;

void main() {
    vec3 paint = texture(ground_picture, uv).rgb;
    if (paint == vec3(0)) discard;  // there is no ground here
    pixel = vec4(softened(paint) * in_shade + air.rgb * haze, 1);
}
