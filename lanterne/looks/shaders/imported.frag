#version 150
// As textured.frag, but a face may glow, have two sides, have holes in it or be seen through.
#include "film.glsl"
#include "shade.glsl"
#include "lights.glsl"
uniform sampler2D paint_picture;
uniform sampler2D glow_picture;
in vec3 in_shade;
in vec3 from_sun;
in vec3 on_shadow_map;
in vec3 back_in_shade;
in vec3 back_from_sun;
in vec3 back_on_shadow_map;
in vec3 own_light;
in float haze;
in vec4 uv;
in vec2 alpha_and_cutoff;
out vec4 pixel;

void main() {
    vec4 paint = texture(paint_picture, uv.xy);
    vec3 glow = texture(glow_picture, uv.zw).rgb;
    float alpha = paint.a * alpha_and_cutoff.x;
    bool is_blended = alpha_and_cutoff.y < 0.0;
    if (alpha < (is_blended ? 0.02 : alpha_and_cutoff.y)) discard;
    float sun = sunlight(gl_FrontFacing ? on_shadow_map : back_on_shadow_map);
    vec3 light = gl_FrontFacing ? in_shade + from_sun * sun : back_in_shade + back_from_sun * sun;
    light += from_lights();
    pixel = developed(tone_mapped(paint.rgb * paint.rgb * light + glow * glow * own_light), haze);
    pixel.a *= is_blended ? alpha : 1.0;
}
