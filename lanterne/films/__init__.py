"""Films: an algorithm's work, played back one step at a time in x-ray.

None of them imitates its algorithm. Each runs the real one, and shows the notes that it left.
"""

import lanterne.engine.start  # noqa: F401  (before any other import of Ursina)
