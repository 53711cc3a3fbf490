"""Find the gems in the dark maze, with a torch. Crates can be dug through."""

from lanterne import Actor, Darkness, Floor, Game, Puffs, Scoreboard, TileMap, play

MAZE = ["###########", "#@...%...o#", "#.#.#.###.#", "#.#...#...#", "#.#####.###", "#...o.#..o#"]


class Hero(Actor):
    size, gravity, light, light_color = (0.8, 0.8, 1.6), 30, 9, "#ffc890"

    def step(self, game):
        self.velocity = game.camera.steering * 5
        if game.pressed("jump") and self.on_ground:
            self.vz = 7
        hit = game.pressed("dig") and game.pick(reach=4)
        if hit and game.map.letter_at(hit.place) == "%":
            game.map.put(hit.place, ".")
            game.emit("dug", at=hit.place)
        for gem in self.touching(Gem):
            game.remove(gem)
            game.score += 1
        if not game.all(Gem):
            game.win()


class Gem(Actor):
    model, color, size, light, light_color = "diamond", "cyan", 0.6, 3, "cyan"


class Maze(Game):
    canvas_size = None
    controls = {"dig": "left mouse", "jump": "space"}
    score = 0

    def set_up(self):
        legend = {"#": "stone", "%": "crate", ".": Floor("road"), "@": Hero, "o": Gem}
        self.map = self.add(TileMap([*MAZE, MAZE[0]], legend))
        self.camera.first_person(self.all(Hero)[0])
        self.add(Darkness(0.95))
        self.add(Puffs(dug="brown"))
        self.add(Scoreboard("{score}/3"))


if __name__ == "__main__":
    play()
