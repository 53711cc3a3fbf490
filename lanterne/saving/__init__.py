"""A snapshot as plain data, and from that data into another game, perhaps an edited one."""

import lanterne.engine.start  # noqa: F401  (before any other import of Ursina)
