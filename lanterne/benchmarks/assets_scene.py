"""A game with files of its own. `bench assets` writes them, and measures it."""

from lanterne import Actor, Floor, Game, TileMap

TILED = 0
MODEL = 0
SPEED = 0


class Assets(Game):
    title = "Assets"
    canvas_size = None if MODEL else (800, 600)
    sounds = {"won": "won.wav"}

    def set_up(self) -> None:
        legend = {".": Floor("lawn"), "#": "brick"}
        self.add(TileMap("level.tmx") if TILED else TileMap("level.txt", legend))
        looks = {"model": "hero.glb"} if MODEL else {"texture": "hero.png"}
        hero = Actor(9, 9, passes_walls=True, vx=SPEED, vy=SPEED, **looks)
        self.camera.follow(self.add(hero))
