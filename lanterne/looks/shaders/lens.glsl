// The vertex half of film.glsl.
//
// With no graphics card, a uniform is read again for each pixel, and four cost as much as a
// look-up in a picture. So our vertex shaders read them, and pass them on as `flat` outputs.
uniform vec3 fog_tint;
uniform vec4 film;
uniform float actor_alpha;
flat out vec4 air;
flat out vec4 lens;
out float grain_seed;

void load_film(float time) {
    air = vec4(fog_tint, actor_alpha);
    lens = film;
    grain_seed = fract(floor(time * 12.0) * 0.317);
}
