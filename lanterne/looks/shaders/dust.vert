#version 150
// Works out where a particle is from its age, and turns its square to face the camera.
uniform mat4 p3d_ModelViewMatrix;
uniform mat4 p3d_ProjectionMatrix;
uniform float time;
in vec4 p3d_Vertex;  // where it was born
in vec3 speed;
in vec4 tint;
in vec4 life;  // when it was born, how long it lasts, gravity, drag
in vec4 look;  // size, growth, streak, and 1 if it is solid
in vec2 corner;
out vec2 place;
out vec4 paint;
out float solid;

vec3 seen_at(float age) {
    vec3 spot = p3d_Vertex.xyz + speed * (1.0 - exp(-life.w * age)) / life.w;
    spot.y -= life.z * age * age / 2.0;
    return (p3d_ModelViewMatrix * vec4(spot, 1)).xyz;
}

void main() {
    float age = max(time - life.x, 0.0), part = min(age / life.y, 1.0);
    float radius = look.x * mix(1.0, look.y, sqrt(part)) / 2.0;
    vec3 head = seen_at(age), tail = seen_at(max(age - look.z, 0.0));
    float spin = (speed.x + speed.z) * (1.0 + age * 3.0) * look.w;
    vec2 along = vec2(cos(spin), sin(spin));
    if (look.z > 0.0) {
        vec4 from = p3d_ProjectionMatrix * vec4(tail, 1), to = p3d_ProjectionMatrix * vec4(head, 1);
        along = normalize(to.xy * from.w - from.xy * to.w + 1e-6);
    }
    vec3 spot = corner.x > 0.0 ? head : tail;
    spot.xy += (along * corner.x + vec2(-along.y, along.x) * corner.y) * radius;
    gl_Position = p3d_ProjectionMatrix * vec4(spot, 1);
    place = corner;
    solid = look.w;
    paint = tint * (1.0 - pow(part, 2.0 + 10.0 * solid));
}
