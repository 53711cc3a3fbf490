// The vertex half of the lit shader: all the light that reaches a corner, but for shadows.
//
// With ROUGH, the whole colour is worked out here, once for each corner, and not for each pixel.
#include "pose.glsl"
#include "tone.glsl"
#include "lens.glsl"
#include "shade.glsl"
uniform mat4 p3d_ViewMatrix;
uniform mat4 p3d_ProjectionMatrix;
uniform mat4 to_shadow_map;
uniform sampler2D still_map;
uniform vec3 to_sun;
uniform vec3 sun_light;
uniform vec3 sky_light;
uniform vec3 bounce_light;
uniform vec4 lamps[4];  // for each of two: its place and 1 / reach², then its light
uniform vec2 fog;       // where it starts, and 1 / the distance that makes it half
uniform vec4 flash;     // a light of its own, and how much of the usual light that replaces
uniform vec3 actor_glow;  // of one that has a `light`
in vec3 p3d_Normal;
out vec3 in_shade;
out vec3 from_sun;
out vec3 on_shadow_map;
out float haze;
out vec3 finished;
#ifdef DETAIL
out vec2 on_detail;
out vec3 material;
#endif
#ifdef LIGHTS
out vec3 lit_spot;
out vec3 lit_normal;
out vec3 lit_paint;
#endif

void light_place(vec3 spot, vec3 normal, vec3 paint, vec4 wash, vec2 glow_and_shine) {
    vec4 seen = p3d_ViewMatrix * vec4(spot, 1);
    gl_Position = p3d_ProjectionMatrix * seen;
    load_film(time);

#ifdef DETAIL
    vec3 lean = abs(normal);  // the tile is laid on from whichever side the surface faces most
    on_detail = (lean.y > 0.6 ? spot.xz : lean.x > lean.z ? spot.zy : spot.xy) * 0.26;
    material = paint;
#endif
#ifdef LIGHTS
    lit_spot = spot;
    lit_normal = normal;
    lit_paint = paint * (1.0 - wash.a);
#endif
    vec3 light = mix(bounce_light, sky_light, normal.y * 0.5 + 0.5) + glow_and_shine.x + actor_glow;
    for (int i = 0; i < 4; i += 2) {
        vec3 way = lamps[i].xyz - spot;
        float near = max(1.0 - dot(way, way) * lamps[i].w, 0.0);
        light += lamps[i + 1].rgb * near * near * (dot(normal, way) > 0.0 ? 1.0 : 0.3);
    }
    float sun = max(dot(normal, to_sun), 0.0);
#if defined(JOINTS) && !defined(ROUGH)
    // A figure's metal is brightest where it would mirror the sun, and along its rim.
    vec3 to_eye = -normalize(seen.xyz) * mat3(p3d_ViewMatrix);
    float rim = 1.0 - abs(dot(normal, to_eye));
    sun += 2.0 * pow(max(dot(normal, normalize(to_sun + to_eye)), 0.0), 10.0) * glow_and_shine.y;
    light *= 1.0 + rim * rim * glow_and_shine.y;
#endif
    in_shade = mix(paint * light, wash.rgb, wash.a);
    from_sun = paint * sun_light * sun * (1.0 - wash.a);

    on_shadow_map = (to_shadow_map * vec4(spot + normal * shadow_texel.y * 1.6, 1)).xyz;
    float depth = max(length(seen.xyz) - fog.x, 0.0) * fog.y;
    haze = 1.0 - exp2(-depth * sqrt(depth));
#if defined(ROUGH) && defined(TEXTURED)
    // Tone-map a middle grey, and let the picture tint that.
    finished = tone_mapped((in_shade + from_sun) * 0.22) * 2.13 * (1.0 - haze);
    in_shade = tone_mapped(in_shade * 0.22) * 2.13 * (1.0 - haze);
#elif defined(ROUGH)
    // Only the scenery's shadows, and with no blending: this is done for very many corners.
    float is_lit = step(on_shadow_map.z, textureLod(still_map, on_shadow_map.xy, 0.0).r);
    finished = mix(tone_mapped(in_shade + from_sun * is_lit), fog_tint, haze);
#endif
}

// Returns the corner's place in the world.
vec3 light_up(vec3 paint) {
    vec3 normal = p3d_Normal;
    vec3 spot = posed(normal);
    light_place(spot, normalize(normal + vec3(0, 1e-7, 0)), paint, flash, traits.zw);
    return spot;
}
