#version 150
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform vec4 numbers[5];  // the first is its middle on the map, and its inner and outer radius
uniform float strength;
uniform vec4 p3d_ColorScale;
uniform sampler2D heights;
uniform vec3 mapped;  // the place of the first height, and 1 / the step from one to the next
in vec4 p3d_Vertex;
out vec2 place;
flat out vec4 line, fill, shape;
flat out vec3 more;

const float LIFT = 0.07;  // units above the ground

void main() {
    line = numbers[1];
    fill = numbers[2];
    shape = numbers[3];
    more = vec3(numbers[4].xy, strength * p3d_ColorScale.a);
    vec4 ring = numbers[0];
    float radius = mix(ring.z, ring.w + 0.12, p3d_Vertex.x), turn = p3d_Vertex.y * 6.2831853;
    vec2 at = ring.xy + radius * vec2(sin(turn), -cos(turn));
    vec2 uv = ((at - mapped.xy) * mapped.z + 0.5) / vec2(textureSize(heights, 0));
    float height = max(textureLod(heights, uv, 0.0).r, 0.0) + LIFT;
    place = vec2(ring.w - radius, p3d_Vertex.y);
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(at.x, height, -at.y, 1);
}
