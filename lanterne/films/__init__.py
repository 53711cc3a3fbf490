"""Films: an algorithm's work, played back one step at a time in x-ray.

None of them imitates its algorithm. Each runs the real one, and shows the notes that it left.
"""
