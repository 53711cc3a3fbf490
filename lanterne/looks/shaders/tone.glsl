// ACES tone mapping, as a ratio of two parabolas: highlights roll off instead of clipping.
vec3 tone_mapped(vec3 light) {
    light = light * 0.5 + (light.r + light.g + light.b) * 0.034;  // each colour leaks a little
    return sqrt(clamp(light * (2.51 * light + 0.03) / (light * (2.43 * light + 0.59) + 0.14), 0.0, 1.0));
}

// A cheap stand-in, for paint that is not tone-mapped pixel by pixel.
vec3 softened(vec3 paint) {
    return paint * 0.8 + paint.g * 0.2;
}
