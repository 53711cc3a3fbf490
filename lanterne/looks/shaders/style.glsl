// The vertex half of shape.glsl. It passes a Style on, for the reason that lens.glsl gives.
uniform vec4 p3d_ColorScale;
uniform vec4 shape, outline, inset, widths;
#ifdef INKED  // in a batch, each copy may have its own colours
in vec4 own_top, own_bottom, own_glow;
#else
uniform vec4 fill_top, fill_bottom, glow;
#endif
flat out vec4 form, top_ink, bottom_ink, glow_ink, line_ink, inset_ink, reaches;
flat out float opacity;

void load_style() {
#ifdef INKED
    vec4 fill_top = own_top, fill_bottom = own_bottom, glow = own_glow;
#endif
    form = shape;
    top_ink = fill_top;
    bottom_ink = fill_bottom;
    glow_ink = glow;
    line_ink = outline;
    inset_ink = inset;
    reaches = widths;
    opacity = p3d_ColorScale.a;
}
