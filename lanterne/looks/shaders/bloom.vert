#version 150
// One tile of the glow. If all of it is too dark to be seen, it shrinks to nothing.
uniform sampler2D glow;
uniform float strength;
in vec4 p3d_Vertex;  // its first pixel of the glow's picture
in vec2 corner;
out vec2 uv;
flat out float amount;

const int TILE = 4;

void main() {
    amount = strength;
    ivec2 size = textureSize(glow, 0), first = ivec2(p3d_Vertex.xy);
    vec3 most = vec3(0);
    for (int i = 0; i < 16; i++) {
        most = max(most, texelFetch(glow, min(first + ivec2(i % 4, i / 4), size - 1), 0).rgb);
    }
    bool is_seen = max(most.r, most.g) * strength > 1.5 / 255.0;
    uv = (p3d_Vertex.xy + (is_seen ? corner * float(TILE) : vec2(0))) / vec2(size);
    gl_Position = vec4(uv * 2.0 - 1.0, 0, 1);
}
