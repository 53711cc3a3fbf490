// From an amount of light to the colour of a pixel.
#include "tone.glsl"
uniform vec4 film;  // 2 / the width and the height in pixels; the vignette; the grain
uniform float time;
uniform float actor_alpha;

// Fog, darker corners, and grain.
vec4 developed(vec3 tint, float haze) {
    tint = mix(tint, fog_tint, haze);
#ifdef VIGNETTE
    vec2 off_center = gl_FragCoord.xy * film.xy - 1.0;
    float corner = dot(off_center, off_center) * 0.5;
    tint *= 1.0 - film.z * corner * (0.4 + corner);
#endif
#ifdef GRAIN
    float speck = fract(dot(gl_FragCoord.xy, vec2(0.0671, 0.00584)) + floor(time * 12.0) * 0.317);
    tint += (fract(speck * (speck + 52.98)) - 0.5) * film.w;
#endif
    return vec4(tint, actor_alpha);
}
