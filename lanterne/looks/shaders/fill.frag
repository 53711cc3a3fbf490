#version 150
uniform vec4 p3d_ColorScale;
uniform vec4 tint;
out vec4 pixel;

void main() {
    pixel = tint * p3d_ColorScale.a;
}
