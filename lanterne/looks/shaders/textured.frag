#version 150
// As lit.frag, with the colour of a picture.
#include "film.glsl"
#include "shade.glsl"
#include "lights.glsl"
#include "detail.glsl"
uniform sampler2D p3d_Texture0;
uniform sampler2D ground_picture;  // see above.frag
in vec3 in_shade;
in vec3 from_sun;
in vec3 on_shadow_map;
in float haze;
in vec3 finished;
in vec2 uv;
out vec4 pixel;

void main() {
#ifdef ROUGH
    vec4 ground = texture(ground_picture, uv);
    pixel = vec4(softened(ground.rgb) * mix(in_shade, finished, ground.a) + air.rgb * haze, 1);
#else
    vec3 paint = texture(p3d_Texture0, uv).rgb;
    vec3 light = in_shade + from_sun * sunlight(on_shadow_map) + from_lights();
#ifdef DETAIL
    light *= detail(paint, 1.0);
#endif
    pixel = developed(tone_mapped(paint * paint * light), haze);
#endif
}
