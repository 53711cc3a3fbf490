#version 150
// The ground, seen from straight above.
uniform mat4 p3d_ModelMatrix;
uniform mat4 to_shadow_map;
uniform vec2 shadow_texel;
uniform vec4 painted_area;  // of this terrain: its south-west corner, and 1 / its sides
uniform vec4 ground_area;   // of all the terrains
in vec4 p3d_Vertex;
in vec3 p3d_Normal;
out vec2 uv;
out vec3 on_shadow_map;

void main() {
    vec3 spot = (p3d_ModelMatrix * p3d_Vertex).xyz;
    uv = (spot.xz - painted_area.xy) * painted_area.zw;
    on_shadow_map = (to_shadow_map * vec4(spot + normalize(p3d_Normal) * shadow_texel.y * 1.6, 1)).xyz;
    // Its depth runs from a height of 100 to one of -100.
    gl_Position = vec4((spot.xz - ground_area.xy) * ground_area.zw * 2.0 - 1.0, -spot.y / 100.0, 1);
}
