#version 150
// Turns a particle's square to face the camera. It grows and fades as its life goes by.
uniform mat4 p3d_ModelViewMatrix;
uniform mat4 p3d_ProjectionMatrix;
in vec4 p3d_Vertex;  // with its height last
in vec3 behind;  // where its streak ends
in vec3 moment;  // its age, how long it lasts, and its size at the start
in vec4 tint;
in vec3 look;  // growth, streak, and 1 if it is solid
in vec2 corner;
out vec2 place;
out vec4 paint;
out float solid;

void main() {
    float part = min(moment.x / max(moment.y, 1e-6), 1.0);
    float luck = fract(moment.y * 97.0) - 0.5, spin = 8.0 * luck * (1.0 + 3.0 * moment.x) * look.z;
    float radius = moment.z * mix(1.0, look.x, sqrt(part)) / 2.0;
    vec4 head = p3d_ModelViewMatrix * p3d_Vertex.xzyw, tail = head;
    vec2 along = vec2(cos(spin), sin(spin));
    if (look.y > 0.0) {
        tail = p3d_ModelViewMatrix * vec4(behind.xzy, 1);
        vec4 from = p3d_ProjectionMatrix * tail, to = p3d_ProjectionMatrix * head;
        along = normalize(to.xy * from.w - from.xy * to.w + 1e-6);
    }
    vec4 spot = corner.x > 0.0 ? head : tail;
    spot.xy += (along * corner.x + vec2(-along.y, along.x) * corner.y) * radius;
    gl_Position = p3d_ProjectionMatrix * spot;
    place = corner;
    solid = look.z;
    paint = tint * (1.0 - pow(part, 2.0 + 10.0 * solid));
}
