#version 150
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform vec4 p3d_ColorScale;
in vec4 p3d_Vertex;
in vec2 texel;  // in the picture's pixels, from its top left corner
in vec4 cell;   // the frame or the tile: left, top, width, height
out vec2 at;
flat out vec4 inside;  // the middles of the cell's outermost pixels
flat out vec4 tint;

void main() {
    at = texel;
    inside = vec4(cell.xy + 0.5, cell.xy + cell.zw - 0.5);
    tint = vec4(p3d_ColorScale.rgb * p3d_ColorScale.a, p3d_ColorScale.a);
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
#ifdef CRISP
    gl_Position.xy += 1e-4;  // off the very middle of a pixel, where either square might be taken
#endif
}
