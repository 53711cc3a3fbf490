// What the nearest actors that have a `light` add to a pixel.
#ifdef LIGHTS  // how many
// For each of eight: its place and 1 / reach², then its light, and its reach if it is among walls.
uniform vec4 near_lights[16];
uniform sampler2D light_rays;  // a row for each: see lanterne/world/lights.py
in vec3 lit_spot;
in vec3 lit_normal;
in vec3 lit_paint;

bool is_behind_a_wall(int i) {
    vec2 away = (lit_spot + lit_normal * 0.25 - near_lights[i].xyz).xz;  // or a wall shades itself
    float north = away.y / (abs(away.x) + abs(away.y) + 1e-4);
    int ray = int((north + 1.0) * 64.0) + (away.x < 0.0 ? 128 : 0);
    return length(away) > texelFetch(light_rays, ivec2(ray, i / 2), 0).r * near_lights[i + 1].w;
}
#endif

vec3 from_lights() {
    vec3 sum = vec3(0);
#ifdef LIGHTS
    for (int i = 0; i < 2 * LIGHTS; i += 2) {
        vec3 way = near_lights[i].xyz - lit_spot;
        float squared = dot(way, way) + 1e-4, near = max(1.0 - squared * near_lights[i].w, 0.0);
        // Some of it wraps round, or the floor under a torch, and whoever holds it, would be dark.
        float facing = dot(lit_normal, way) * inversesqrt(squared) * 0.6 + 0.4;
        facing = max(max(facing, 0.15), 12.0 * near - 11.5);
#ifdef WALLS
        if (near_lights[i + 1].w > 0.0 && is_behind_a_wall(i)) facing = 0.0;
#endif
        sum += near_lights[i + 1].rgb * (near * near * facing);
    }
    sum *= lit_paint;
#endif
    return sum;
}
