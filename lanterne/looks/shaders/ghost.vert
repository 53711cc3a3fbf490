#version 150
// The outline of someone who is behind something.
#define JOINTS
#include "pose.glsl"
uniform mat4 p3d_ViewMatrix;
uniform mat4 p3d_ProjectionMatrix;
in vec3 p3d_Normal;
out float rim;

void main() {
    vec3 normal = p3d_Normal;
    vec4 seen = p3d_ViewMatrix * vec4(posed(normal), 1);
    rim = 1.0 - abs(normalize(mat3(p3d_ViewMatrix) * normal).z);
    seen.z -= 0.35;  // or a foot in the ground would count as hidden
    gl_Position = p3d_ProjectionMatrix * seen;
}
