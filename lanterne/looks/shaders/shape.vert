#version 150
// Stretches a unit square over a shape and its glow.
uniform mat4 p3d_ModelViewMatrix;
uniform mat4 p3d_ProjectionMatrix;
uniform vec4 bounds;  // left, top, width, height
in vec4 p3d_Vertex;
out vec2 place;             // in the shape's own units, from its centre
flat out float sharpness;   // pixels in one unit

// What the fragment shader needs is passed on, for the reason that lens.glsl gives.
#if defined(STYLED)
#include "style.glsl"
#elif defined(FILLED)
uniform vec4 p3d_ColorScale, tint;
flat out vec4 ink;
#elif defined(GRADED)
uniform vec4 p3d_ColorScale, inner, outer;
uniform vec3 circle;  // x, y, and 1 / radius
flat out vec4 inner_ink, outer_ink;
out vec2 away;
#endif

void main() {
    place = bounds.xy + p3d_Vertex.xy * bounds.zw;
    sharpness = length(p3d_ModelViewMatrix[0].xy);
    gl_Position = p3d_ProjectionMatrix * p3d_ModelViewMatrix * vec4(place, 0, 1);
#if defined(STYLED)
    load_style();
#elif defined(FILLED)
    ink = tint * p3d_ColorScale.a;
#elif defined(GRADED)
    inner_ink = inner * p3d_ColorScale.a;
    outer_ink = outer * p3d_ColorScale.a;
    away = (place - circle.xy) * circle.z;
#endif
}
