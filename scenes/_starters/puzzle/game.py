"""Slide the tiles together, and make 2048."""

from lanterne import Actor, Button, Game, Point, Sparks, Text, hold, play

WAYS = {"down": (0, 112), "left": (-112, 0), "right": (112, 0), "up": (0, -112)}
TINTS = ["#f3e9dc", "#ffd9a0", "#ffb36b", "#ff8c69", "#ff7096", "#d98cff", "#8fb3ff", "#62e0c8"]


class Tile(Actor):
    size, color, layer, scale, value, doubled_at = 100, TINTS[0], 2, 0, 2, -1

    def build(self):
        super().build()
        Text("{value}", size=36, color="#2b2140", parent=self)

    def swallow(self, other, game, cell):
        self.value, self.doubled_at, other.lifetime = self.value * 2, game.ticks, 0.1
        game.score += self.value
        self.tween(0.1, scale=1.2, color=TINTS[self.value.bit_length() % 8 - 2]).tween(0.1, scale=1)
        game.add(Text(f"+{self.value}", cell - (0, 36), vy=-70, lifetime=0.7)).tween(0.7, alpha=0)
        game.emit("merged", at=cell)
        if self.value >= 128:
            game.camera.flash(self.color)
            game.camera.shake(game.shake)
        if self.value == 2048:
            game.win()


def cornerer(game):  # F9 lets it play
    for action in ["confirm"] + ["down", "left", "down", "right", "down", "left", "up"] * 999:
        yield from [hold(action)] + [hold()] * 14


class MyGame(Game):
    title = "Puzzle"
    canvas_size, has_title_screen, pilots, score = (500, 600), False, {"cornerer": cornerer}, 0
    sounds = {"merged": "coin", "slid": "bounce", "won": "win", "lost": "lose"}

    def set_up(self):  # the menu
        self.tiles, (self.side, self.shake) = {}, self.setup.memory.get("options", [4, 8])
        self.add(Text("2048", 250, 170, size=120, color="#ffb36b", scale=0)).tween(0.4, scale=1)
        self.add(Button("Play", 250, 310, color="#ffb36b", on_press=(self.go_to, self.board)))
        self.add(Button("Board: {side}", 250, 384, on_press=(self.change, "side", 3, 4)))
        self.add(Button("Shake: {shake}", 250, 450, on_press=(self.change, "shake", 0, 8)))

    def change(self, option, one, other):
        setattr(self, option, one if getattr(self, option) == other else other)
        self.remember({"options": [self.side, self.shake]})

    def board(self):
        steps = range(56 - 56 * self.side, 56 * self.side, 112)
        self.cells = [Point(250 + x, 336 + y) for x in steps for y in steps]
        for cell in self.cells:
            self.add(Actor(cell, size=100, color="#2a2346"))
        self.add(Text("Score {score}", 250, 56, size=36))
        self.add(Sparks(merged="gold"))
        self.spawn(2)

    def spawn(self, count):
        for cell in self.rng.sample([c for c in self.cells if c not in self.tiles], count):
            self.add(self.tiles.setdefault(cell, Tile(cell))).tween(0.3, "back", scale=1)

    def fits(self, tile, cell):  # it is empty, or has the same number and has not just doubled
        other = self.tiles.get(cell, tile)
        return cell in self.cells and other.value == tile.value and other.doubled_at < self.ticks

    def step(self):
        free = [n for n in WAYS if any(self.fits(t, c + WAYS[n]) for c, t in self.tiles.items())]
        if self.tiles and not free:
            self.after(0.8, self.lose)
        for x, y in [WAYS[name] for name in free if self.pressed(name)][:1]:
            for cell in sorted(self.tiles, key=lambda cell: -cell.x * x - cell.y * y):
                self.slide(self.tiles.pop(cell), cell, (x, y))
            self.emit("slid")
            self.spawn(1)

    def slide(self, tile, cell, way):
        while cell not in self.tiles and self.fits(tile, cell + way):
            cell += way
        tile.tween(0.1, "out", place=cell)
        if self.tiles.setdefault(cell, tile) is not tile:
            self.tiles[cell].swallow(tile, self, cell)


play()
