#version 150
// A shadow map keeps only the depth.
out vec4 pixel;

void main() {
    pixel = vec4(1);
}
