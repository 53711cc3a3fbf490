// How much lighter or darker the fine texture makes a place. Its colour says what it is made of.
#ifdef DETAIL
uniform sampler2D detail_picture;
in vec2 on_detail;

float detail(vec3 paint, float sandiness) {
    vec3 marks = texture(detail_picture, on_detail).rgb;
    float is_green = clamp((paint.g / (paint.r + 0.001) - 0.88) * 8.0, 0.0, 1.0);
    float mark = mix(mix(marks.b, marks.g, sandiness), marks.r, is_green);
    return 4.0 * mark * mark;
}
#endif
