#version 150
// Its columns come from lanterne/assets/gltf/materials.py.
#undef ROUGH
#include "light.glsl"
uniform vec4 p3d_ColorScale;
in vec4 p3d_Color;
in vec3 glow;
in float cutoff;
in vec2 paint_at;
in vec2 glow_at;
out vec3 back_in_shade;
out vec3 back_from_sun;
out vec3 back_on_shadow_map;
out vec3 own_light;
out vec4 uv;
out vec2 alpha_and_cutoff;

void main() {
    vec3 paint = p3d_Color.rgb * p3d_ColorScale.rgb, normal = p3d_Normal, spot = posed(normal);
    normal = normalize(normal + vec3(0, 1e-15, 0));
    light_place(spot, -normal, paint, flash, vec2(0));  // a face may be seen from both sides
    back_in_shade = in_shade;
    back_from_sun = from_sun;
    back_on_shadow_map = on_shadow_map;
    light_place(spot, normal, paint, flash, vec2(0));
    own_light = glow * p3d_ColorScale.rgb * (1.0 - flash.a);
    uv = vec4(paint_at, glow_at);
    alpha_and_cutoff = vec2(p3d_Color.a, cutoff);
}
