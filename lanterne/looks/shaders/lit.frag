#version 150
#include "film.glsl"
#include "shade.glsl"
#include "lights.glsl"
#include "detail.glsl"
#ifdef DETAIL
in vec3 material;
#endif
in vec3 in_shade;
in vec3 from_sun;
in vec3 on_shadow_map;
in float haze;
in vec3 finished;
out vec4 pixel;

void main() {
#ifdef ROUGH
    pixel = vec4(finished, air.a);
#else
    vec3 light = in_shade + from_sun * sunlight(on_shadow_map) + from_lights();
#ifdef DETAIL
    light *= detail(sqrt(material), 0.0);
#endif
    pixel = developed(tone_mapped(light), haze);
#endif
}
