// What the nearest actors that have a `light` add to a pixel.
#ifdef LIGHTS
uniform vec4 near_lights[16];  // for each of eight: its place and 1 / reach², then its light
in vec3 lit_spot;
in vec3 lit_normal;
in vec3 lit_paint;
#endif

vec3 from_lights() {
    vec3 sum = vec3(0);
#ifdef LIGHTS
    for (int i = 0; i < 16; i += 2) {
        if (near_lights[i].w == 0.0) break;
        vec3 way = near_lights[i].xyz - lit_spot;
        float squared = dot(way, way) + 1e-4;
        float near = max(1.0 - squared * near_lights[i].w, 0.0);
        // Some of it wraps round, or the floor under a torch, and whoever holds it, would be dark.
        float facing = max(dot(lit_normal, way) * inversesqrt(squared) * 0.6 + 0.4, 0.15);
        sum += near_lights[i + 1].rgb * (near * near * facing);
    }
    sum *= lit_paint;
#endif
    return sum;
}
