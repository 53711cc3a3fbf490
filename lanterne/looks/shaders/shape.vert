#version 150
// Stretches a unit square over a shape and its glow.
uniform mat4 p3d_ModelViewMatrix;
uniform mat4 p3d_ProjectionMatrix;
uniform vec4 bounds;  // left, top, width, height
in vec4 p3d_Vertex;
out vec2 place;             // in the shape's own units, from its centre
flat out float sharpness;   // pixels in one unit

void main() {
    place = bounds.xy + p3d_Vertex.xy * bounds.zw;
    sharpness = length(p3d_ModelViewMatrix[0].xy);
    gl_Position = p3d_ProjectionMatrix * p3d_ModelViewMatrix * vec4(place, 0, 1);
}
