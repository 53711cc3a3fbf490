#version 150
#define JOINTS
#include "pose.glsl"
uniform mat4 p3d_ViewProjectionMatrix;

void main() {
    vec3 unused = vec3(0);
    gl_Position = p3d_ViewProjectionMatrix * vec4(posed(unused), 1);
}
