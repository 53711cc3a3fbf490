// As lit.frag, with the colours of a picture.
#include "film.glsl"
#include "shade.glsl"
#include "lights.glsl"
uniform sampler2D picture;
in vec3 in_shade;
in vec3 from_sun;
in vec3 on_shadow_map;
in float haze;
in vec2 uv;
out vec4 pixel;

void main() {
    vec4 paint = texture(picture, uv);
#ifdef HOLES
    if (paint.a < 0.5) discard;
#endif
    vec3 light = in_shade + from_sun * sunlight(on_shadow_map) + from_lights();
    pixel = developed(tone_mapped(paint.rgb * paint.rgb / (paint.a * paint.a) * light), haze);
}
