#version 150
// What sprite.vert and shape.vert do for one thing, this does for each of a batch.
uniform mat4 p3d_ModelViewMatrix;
uniform mat4 p3d_ModelViewProjectionMatrix;
in vec4 p3d_Vertex;  // a corner of a unit square
in vec2 spot;        // where this copy is
in vec4 axes;        // and where its own x and y point

#ifdef PICTURE
uniform vec4 p3d_ColorScale;
uniform sampler2D picture;
in vec4 cell;
in vec4 shade;
out vec2 at;
flat out vec4 inside;
flat out vec4 tint;
#else
#include "style.glsl"
uniform vec4 bounds;
out vec2 place;
flat out float sharpness;
#endif

void main() {
#ifdef PICTURE
    vec2 place = p3d_Vertex.xy - 0.5;
    at = cell.xy + p3d_Vertex.xy * cell.zw;
    inside = vec4(cell.xy + 0.5, cell.xy + cell.zw - 0.5);
    tint = shade * p3d_ColorScale;
    tint.rgb *= tint.a;
#else
    load_style();
    place = bounds.xy + p3d_Vertex.xy * bounds.zw;
    sharpness = length(p3d_ModelViewMatrix[0].xy) * length(axes.xy);
#endif
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(spot + mat2(axes) * place, 0, 1);
#ifdef CRISP
    gl_Position.xy += 1e-4;  // off the very middle of a pixel, where either square might be taken
#endif
}
