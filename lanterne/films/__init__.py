"""Films: an algorithm's work, played back one step at a time in x-ray.

None of them imitates its algorithm. Each runs the real one, and shows the notes that it left.
"""

from lanterne.films.puzzles import CaveFilm, SearchFilm
from lanterne.films.ways import AStarFilm, DistanceFilm, FloodFilm, offer_ways
from lanterne.looks.film import Film, Ink, Shot

# fmt: off
__all__ = [
    "AStarFilm", "CaveFilm", "DistanceFilm", "Film", "FloodFilm", "Ink", "SearchFilm", "Shot",
    "offer_ways",
]
