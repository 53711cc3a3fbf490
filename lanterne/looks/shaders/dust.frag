#version 150
in vec2 place;
in vec4 paint;
in float solid;
out vec4 pixel;

void main() {
    float soft = max(1.0 - dot(place, place), 0.0);
    float chip = step(abs(place.x) + abs(place.y + 0.3 * place.x), 0.9);
    vec4 faceted = vec4(paint.rgb * (0.85 + 0.15 * sign(place.y)), paint.a);
    pixel = mix(paint * soft * soft, faceted * chip, solid);
}
