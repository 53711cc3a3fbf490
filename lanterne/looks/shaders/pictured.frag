#version 150
// As lit.frag, with the colours of a sprite, and holes where it has none.
#include "film.glsl"
#include "shade.glsl"
uniform sampler2D picture;
in vec3 in_shade;
in vec3 from_sun;
in vec3 on_shadow_map;
in float haze;
in vec2 uv;
out vec4 pixel;

void main() {
    vec4 paint = texture(picture, uv);
    if (paint.a < 0.5) discard;
    vec3 light = in_shade + from_sun * sunlight(on_shadow_map);
    pixel = developed(tone_mapped(paint.rgb * paint.rgb / (paint.a * paint.a) * light), haze);
}
