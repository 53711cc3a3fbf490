// From an amount of light to the colour of a pixel. Its numbers come from lens.glsl.
#include "tone.glsl"
flat in vec4 air;   // the colour of the fog, and the model's alpha
flat in vec4 lens;  // 2 / the width and the height in pixels; the vignette; the grain
in float grain_seed;

// Fog, darker corners, and grain.
vec4 developed(vec3 tint, float haze) {
    tint = mix(tint, air.rgb, haze);
#ifdef VIGNETTE
    vec2 off_center = gl_FragCoord.xy * lens.xy - 1.0;
    float corner = dot(off_center, off_center) * 0.5;
    tint *= 1.0 - lens.z * corner * (0.4 + corner);
#endif
#ifdef GRAIN
    float speck = fract(dot(gl_FragCoord.xy, vec2(0.0671, 0.00584)) + grain_seed);
    tint += (fract(speck * (speck + 52.98)) - 0.5) * lens.w;
#endif
    return vec4(tint, air.a);
}
