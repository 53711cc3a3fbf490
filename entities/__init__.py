"""The Entity subclasses: what games share is here, and each game has a folder for its own."""

import kit.host.engine  # noqa: F401  (it has to come before any other import of Ursina)
