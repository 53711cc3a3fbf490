"""As much of Panda3D as Lanterne and Ursina's Entity use. `core` is what they import."""
