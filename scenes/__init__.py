"""The hub, and one module for each game. A game put in this folder appears in the hub."""

import kit.host.engine  # noqa: F401  (it has to come before any other import of Ursina)
