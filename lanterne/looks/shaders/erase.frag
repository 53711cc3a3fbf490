#version 150
// Puts a patch of the shadow map back as it is with only the scenery.
uniform sampler2D still_map;
out vec4 pixel;

void main() {
    gl_FragDepth = texelFetch(still_map, ivec2(gl_FragCoord.xy), 0).r;
    pixel = vec4(1);
}
