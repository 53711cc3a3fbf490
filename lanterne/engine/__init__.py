"""All that depends on the platform: Panda3D, Pillow, threads, child processes and file locks."""
