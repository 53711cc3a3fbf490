#version 150
in float rim;
out vec4 pixel;

void main() {
    pixel = vec4(mix(vec3(1, 0.87, 0.55), vec3(0.85, 0.42, 0.18), rim), 1);
}
