#version 150
uniform sampler2D picture;
in vec2 uv;
out vec4 pixel;

void main() {
    vec2 texel = fwidth(uv);
    vec3 sum = vec3(0);
    for (int i = 0; i < 9; i++) {
        vec2 step = vec2(i % 3, i / 3) - 1.0;
        sum += texture(picture, uv + step * texel * 1.6).rgb / (1.0 + dot(step, step) * 0.6);
    }
    pixel = vec4(sum / 5.32, 1);
}
