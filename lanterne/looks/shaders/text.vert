#version 150
// Puts a picture of some text on whole pixels, where it is sharpest.
uniform mat4 p3d_ModelViewMatrix;
uniform mat4 p3d_ProjectionMatrix;
uniform vec4 bounds;  // left, top, width, height
in vec4 p3d_Vertex;
out vec2 uv;
#ifdef FILLED
uniform vec4 p3d_ColorScale, tint;
flat out vec4 ink;
#endif

void main() {
#ifdef FILLED
    ink = tint * p3d_ColorScale.a;
#endif
    uv = p3d_Vertex.xy;
    vec4 corner = p3d_ModelViewMatrix * vec4(bounds.xy, 0, 1);
    corner.xy = floor(corner.xy + 0.5);
    vec4 across = p3d_ModelViewMatrix * vec4(uv * bounds.zw, 0, 0);
    gl_Position = p3d_ProjectionMatrix * (corner + across);
}
