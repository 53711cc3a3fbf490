#version 150
// The ground's paint, with the sunlight that reaches it in place of an opacity.
#include "shade.glsl"
uniform sampler2D p3d_Texture0;
in vec2 uv;
in vec3 on_shadow_map;
out vec4 pixel;

void main() {
    // The rim stands for all that is beyond it, and so must have no shadows.
    bool is_rim = max(abs(uv.x - 0.5), abs(uv.y - 0.5)) > 0.497;
    pixel = vec4(texture(p3d_Texture0, uv).rgb, is_rim ? 1.0 : sunlight(on_shadow_map));
}
