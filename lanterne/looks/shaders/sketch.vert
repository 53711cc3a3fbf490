#version 150
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform vec4 p3d_ColorScale;
in vec4 p3d_Vertex;
in vec4 stroke;
in vec4 tint;
out vec4 brush;
out vec4 paint;

void main() {
    brush = stroke;
    paint = tint * p3d_ColorScale.a;
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
}
