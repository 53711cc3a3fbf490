#version 150
uniform vec4 p3d_ColorScale;
uniform sampler2D picture;
uniform vec4 shape;  // half the width, half the height, the radius of the corners
in vec2 place;
flat in float sharpness;
out vec4 pixel;

void main() {
    float away = length(max(abs(place) - shape.xy + shape.z, 0.0)) - shape.z;
    float inside = shape.z > 0.0 ? clamp(0.5 - away * sharpness, 0.0, 1.0) : 1.0;
    vec3 tint = texture(picture, vec2(0.5, -0.5) * place / shape.xy + 0.5).rgb;
    pixel = vec4(tint, 1) * inside * p3d_ColorScale.a;
}
