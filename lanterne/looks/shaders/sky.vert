#version 150
// For what no light falls on. It goes wherever the camera goes, so it never gets nearer.
#include "lens.glsl"
uniform float time;
uniform mat4 p3d_ViewMatrix;
uniform mat4 p3d_ProjectionMatrix;
uniform vec3 dimming;
in vec4 p3d_Vertex;
in vec4 p3d_Color;
out vec3 tint;

void main() {
    load_film(time);
    tint = sqrt(p3d_Color.rgb) * dimming;
    gl_Position = p3d_ProjectionMatrix * vec4(mat3(p3d_ViewMatrix) * p3d_Vertex.xyz, 1);
}
