// Where a corner of a mesh is in the world, once its joint has bent and the wind has blown.
uniform mat4 p3d_ModelMatrix;
uniform mat4 joints[24];
uniform float time;
in vec4 p3d_Vertex;
in vec4 traits;  // how far it sways, its joint, its glow, its shine

vec3 posed(inout vec3 normal) {
    vec4 place = p3d_Vertex;
#ifdef JOINTS
    if (traits.y > 0.5) {
        mat4 joint = joints[int(traits.y + 0.5)];
        place = joint * place;
        normal = mat3(joint) * normal;
    }
#endif
    normal = mat3(p3d_ModelMatrix) * normal;
    vec3 spot = (p3d_ModelMatrix * place).xyz;
    float gust = sin(time * 1.7 + spot.x * 0.6 + spot.z * 0.45);
    spot.xz += traits.x * vec2(gust, 0.6 - gust * gust);
    return spot;
}
