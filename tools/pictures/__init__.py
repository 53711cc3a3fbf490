"""Takes the pictures of the docs and of the cards, from the real games. It needs no display."""

import lanterne.engine.start  # noqa: F401  (before anything else imports Ursina)
