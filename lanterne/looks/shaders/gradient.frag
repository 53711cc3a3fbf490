#version 150
// A round gradient, from `inner` at its centre to `outer` at its radius and beyond.
uniform vec4 p3d_ColorScale;
uniform vec4 inner;
uniform vec4 outer;
uniform vec3 circle;  // x, y, and 1 / radius
in vec2 place;
out vec4 pixel;

void main() {
    vec2 away = (place - circle.xy) * circle.z;
    float near = max(1.0 - dot(away, away), 0.0);
    pixel = mix(outer, inner, near * near * near) * p3d_ColorScale.a;
    // A fine grain hides the bands that a slow, dark gradient would show.
    pixel.rgb += (fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5) / 255.0;
}
