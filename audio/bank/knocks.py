"""Blows and bangs that several games' recipes are made from."""

from lanterne.sound import Sound, band_pass, envelope, noise, tone


def thud(pitch: float, decay: float) -> Sound:
    return envelope(tone(pitch, decay * 6, "triangle", glide_to=pitch / 2.5), 0.002, decay)


def crack(low: float, high: float, decay: float) -> Sound:
    return envelope(band_pass(noise(decay * 7, low, high), high=7000), attack=0.001, decay=decay)
