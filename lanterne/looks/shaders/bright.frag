#version 150
// Keeps what is bright enough to glow.
uniform sampler2D picture;
in vec2 uv;
out vec4 pixel;

void main() {
    vec2 texel = fwidth(uv);
    vec3 sum = vec3(0);
    for (int i = 0; i < 4; i++) {
        vec3 tint = texture(picture, uv + (vec2(i % 2, i / 2) - 0.5) * texel / 2.0).rgb;
        sum += tint * smoothstep(0.8, 1.0, max(tint.r, tint.g));
    }
    pixel = vec4(sum / 4.0, 1);
}
