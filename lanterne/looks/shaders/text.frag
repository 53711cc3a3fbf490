#version 150
uniform vec4 p3d_ColorScale;
uniform sampler2D letters;
uniform vec4 tint;
in vec2 uv;
out vec4 pixel;

void main() {
    pixel = tint * texture(letters, uv).r * p3d_ColorScale.a;
}
