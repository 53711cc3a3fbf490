#version 150
in vec4 brush;  // xy: from the middle of the stroke; z: where it ends; w: how wide its fade is
in vec4 paint;
out vec4 pixel;

void main() {
    float strength = clamp((brush.z - length(brush.xy)) / brush.w, 0.0, 1.0);
    pixel = paint * strength * strength;
}
