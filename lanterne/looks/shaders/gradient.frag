#version 150
// A round gradient, from `inner` at its centre to `outer` at its radius and beyond.
flat in vec4 inner_ink, outer_ink;
in vec2 away;  // from the centre, in radii
out vec4 pixel;

void main() {
    float near = max(1.0 - dot(away, away), 0.0);
    pixel = mix(outer_ink, inner_ink, near * near * near);
    // A fine grain hides the bands that a slow, dark gradient would show.
    pixel.rgb += (fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5) / 255.0;
}
