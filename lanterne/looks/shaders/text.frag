#version 150
uniform sampler2D letters;
flat in vec4 ink;
in vec2 uv;
out vec4 pixel;

void main() {
    pixel = ink * texture(letters, uv).r;
}
