#version 150
// Nothing but a copy, for which a software renderer has a short cut.
uniform sampler2D picture;
in vec2 uv;
out vec4 pixel;

void main() {
    pixel = texture(picture, uv);
}
