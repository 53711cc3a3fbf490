// The sea. With SURF, it is the part near the shore, which has foam and shadows too.
#include "film.glsl"
#include "shade.glsl"
uniform sampler2D chart;  // the water's colour; its alpha is the distance to land, over 4 units
flat in vec4 light_and_time;
in vec2 uv;               // on the chart, which is 60 units wide
in vec3 on_shadow_map;
in vec3 open_water;
in float haze;
out vec4 pixel;

#ifdef ROUGH
const float SURF_ENDS = 1.3;  // units from the shore, as in sea.py
#else
const float SURF_ENDS = 3.0;
#endif

// Nearly a sine, with a period of 1: two parabolas, end to end.
vec3 wave(vec3 phase) {
    vec3 x = fract(phase) - 0.5;
    return x * (8.0 - 16.0 * abs(x));
}

// Three kinds of noise, each made of two waves that cross at an odd angle and are bent by a third.
// With no graphics card, working this out is quicker than looking it up in a picture.
vec3 ripples(vec2 at) {
    vec3 first = wave(at.x * vec3(3.1, -5.3, 1.3) + at.y * vec3(4.7, 2.9, -2.1));
    vec3 across = at.x * vec3(4.9, 7.3, 1.7) + at.y * vec3(-2.3, 5.9, 2.3);
    return 0.15 * (first + wave(across + 0.3 * first.gbr));
}

void main() {
    float time = light_and_time.a;
#ifdef SURF
    vec4 water = texture(chart, uv);
    float is_open = clamp((water.a * 4.0 - SURF_ENDS) * 2.0 + 1.0, 0.0, 1.0);  // so that the two meet
    water.rgb = mix(water.rgb, open_water, is_open);
#else
    vec4 water = vec4(open_water, 1);
#endif
    float shore = water.a * 4.0, shallow = 1.0 - water.a;
    vec3 first = ripples(uv * vec2(3.4, 5.2) + time * vec2(0.008, 0.015));
#ifdef ROUGH
    vec3 second = first.grb, tint = water.rgb;
#else
    // A second layer, drifting across the first and bent by it, never repeats.
    vec2 drift = first.rb * 0.06 + time * vec2(-0.013, 0.009);
    vec3 second = ripples(uv.yx * vec2(9.1, 6.3) + drift);
    float swell = first.r + second.g;
    vec3 tint = water.rgb * (1.0 + swell * 0.13 + first.b * 0.12);
    // Threads of light, where the two layers cancel out; and here and there, a glint on one.
    float threads = max(1.0 - abs(swell) * 9.0, 0.0);
    tint += vec3(0.5, 0.62, 0.52) * threads * threads * (0.035 + 0.3 * shallow * shallow);
    tint += vec3(0.5, 0.6, 0.58) * threads * threads * clamp((first.g + first.b - 0.3) * 3.0, 0.0, 0.8);
#endif

#ifdef SURF
    // Foam laps at the shore, and lines of it roll in.
    float lap = abs(fract(time * 0.17 + first.b) - 0.5);
    float foam = clamp((0.06 + lap * 0.42 + second.g * 0.35 - shore) * 12.0, 0.0, 1.0);
    float line = abs(fract(shore * 0.8 + time * 0.17 + first.b * 0.9) - 0.5);
    foam += clamp((0.13 - shore * 0.062 + second.r * 0.2 - line) * 22.0, 0.0, 0.7);
    tint = mix(tint, vec3(0.95, 0.97, 0.92), min(foam, 0.9) * (1.0 - is_open));
#ifndef ROUGH
    tint *= mix(vec3(0.58, 0.7, 0.78), vec3(1), sunlight(on_shadow_map));
#endif
#endif
    tint *= light_and_time.rgb;
#ifdef ROUGH
    pixel = vec4(tint, 1);
#else
    pixel = developed(tint, haze);
#endif
}
