#version 150
uniform sampler2D glow;
flat in float amount;
in vec2 uv;
out vec4 pixel;

void main() {
    pixel = vec4(texture(glow, uv).rgb * amount, 0);
}
