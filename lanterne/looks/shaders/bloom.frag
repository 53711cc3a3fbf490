#version 150
uniform sampler2D glow;
uniform float strength;
in vec2 uv;
out vec4 pixel;

void main() {
    pixel = vec4(texture(glow, uv).rgb * strength, 0);
}
