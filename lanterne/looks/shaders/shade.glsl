// How much of the sun reaches a place, from 0 to 1. Each look-up blends four pixels of the map.
uniform sampler2DShadow shadow_map;
uniform vec2 shadow_texel;

float sunlight(vec3 at) {
#ifdef SOFTEST
    float sum = 0.0;
    vec3 step = vec3(1.9, 0.7, 0) * shadow_texel.x;
    for (int i = 0; i < 4; i++) {
        sum += texture(shadow_map, at + step);
        step.xy = vec2(-step.y, step.x);
    }
    return (sum + texture(shadow_map, at)) / 5.0;
#else
    return texture(shadow_map, at);
#endif
}
