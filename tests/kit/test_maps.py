"""Maps of letters and maps from Tiled: their rules, and their looks."""

import base64
import gzip
import json
import zlib
from random import Random

import numpy as np
import pytest
from helpers.rules import play
from helpers.small_games import BLUE, GREEN, RED, YELLOW, quarters, quarters_at, shown, started
from PIL import Image

from lanterne.loading.problems import Problem
from lanterne.saving import carry_over
from lanterne.state import snapshot

COIN = "class Coin(Actor): pass"
LEGEND = '{"#": "red", "é": Coin, "~": Floor("water")}'
FLIP_X, FLIP_Y, DIAGONAL = 1 << 31, 1 << 30, 1 << 29
CLEAN = "#  é\n\n~~#\n"


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.encode(),
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("cp1252") + b"\n\n",
        CLEAN.replace("é", "e\u0301").strip().encode(),
    ],
)
def test_a_map_as_people_save_it(tmp_path, content):
    (tmp_path / "Assets").mkdir()
    (tmp_path / "Assets" / "LEVEL.TXT").write_bytes(content)
    game = started(tmp_path, f'self.add(TileMap("level.txt", {LEGEND}, 10))', COIN).game
    level, coin = game.cast
    assert level.area == (0, 0, 40, 30) and coin.place == (35, 5)
    assert level.places_of("#") == [(5, 5), (25, 25)] and level.middle_of((11, 29)) == (15, 25)
    assert [level.is_solid((x, 25)) for x in (5, 25, 35, 95)] == [False, True, False, False]
    assert [level.letter_at((x, 25)) for x in (5, 25, 35, 95)] == ["~", "#", " ", ""]


def test_any_puts_give_the_map_that_a_plain_grid_would_and_are_rewound(tmp_path):
    game = started(tmp_path, 'self.add(TileMap(["." * 40] * 3, {"#": "red"}, 1))').game
    level, dice = game.cast[0], Random(0)
    grid, pasts = {(x, y): "." for x in range(40) for y in range(3)}, []
    level.changes = {(16, 0): "#", (19, 1): "#"}  # as a saved game of 0.3.0 has them
    grid |= level.changes
    for _ in range(12):
        pasts.append((snapshot.take(game), dict(grid)))
        for _ in range(30):
            cell, letter = (dice.randint(-1, 40), dice.randint(-1, 3)), dice.choice("#. ")
            level.put(cell, letter)
            grid |= {cell: letter} if cell in grid else {}
        if dice.random() < 0.4:
            saved, grid = pasts.pop(dice.randrange(len(pasts)))
            carry_over.go_to(game, saved)
        assert {cell: level.letter_at(cell) for cell in grid} == grid
        assert all(level.is_solid(cell) == (grid[cell] == "#") for cell in grid)


def test_a_cave_is_filled_cell_by_cell(tmp_path):
    cave = 'cave = self.add(TileMap(["." * 200] * 200, {"#": "red"}))'
    game = started(tmp_path, f'{cave}; [cave.put(at, "#") for at in cave.places_of(".")]').game
    assert len(game.cast[0].places_of("#")) == 40_000


@pytest.mark.parametrize("rows", ['["." * 50_000] * 50_000', '[["."] * 50_000] * 50_000'])
def test_a_huge_map_is_told_its_size(tmp_path, rows):
    with pytest.raises(Problem, match="50000×50000 cells, and the limit"):
        started(tmp_path, f"self.add(TileMap({rows}))")


def test_a_tile_that_is_put_is_seen_is_solid_and_is_rewound(pack, tmp_path):
    pack = shown(pack, tmp_path, 'self.add(TileMap(["  "], {"#": "#00ff00"}))')
    level, saved = pack.game.cast[0], snapshot.take(pack.game)
    level.put((40, 10), "#")
    pack.frames(1)
    assert level.is_solid((40, 10)) and tuple(pack.color_at(48, 16)) == GREEN
    carry_over.go_to(pack.game, saved)
    pack.frames(1)
    assert not level.is_solid((40, 10)) and tuple(pack.color_at(48, 16)) != GREEN


def test_a_class_may_take_x_and_y_or_a_place_or_nothing(tmp_path):
    top = """
        class Bare(Actor):
            def __init__(self):
                super().__init__()
    """
    legend = '{"a": Actor, "b": Bare, "p": Player, "f": lambda x, y: Text("Hi", x, y)}'
    cast = started(tmp_path, f'self.add(TileMap(["abpf"], {legend}))', top).game.cast
    assert [(each.x, each.y) for each in cast[1:]] == [(16, 16), (48, 16), (80, 16), (112, 16)]


def test_a_huge_map_draws_only_what_is_near_the_view(pack, tmp_path):
    set_up = """
        self.add(TileMap(["rg" * 250] * 500, {"r": "#ff0000", "g": "#00ff00"}, 10))
        self.camera.follow(self.add(Actor(2000, 2000, vx=600, passes_walls=True, size=1)), lag=0)
    """
    pack = shown(pack, tmp_path, set_up)
    for _ in range(3):
        pack.frames(20)
        left = pack.game.camera.area.x // 20 * 20
        assert [tuple(pack.color_at(left + x, 2035)) for x in (25, 175)] == [RED, GREEN]
    meshes = [each.node() for each in pack.game.cast[0].find_all_matches("**/+GeomNode")]
    assert sum(mesh.get_geom(0).get_vertex_data().get_num_rows() for mesh in meshes) < 6 * 1200


def write_tileset(folder):
    """Two tiles, with a margin of 1 and a gap of 2: the quarters, and a solid blue one."""
    picture = Image.new("RGB", (36, 18), "magenta")
    picture.paste(quarters(), (1, 1))
    picture.paste(BLUE, (19, 1, 35, 17))
    (folder / "sets").mkdir()
    picture.save(folder / "sets" / "Tiles.png")
    (folder / "sets" / "tiles.tsx").write_text(
        '<tileset name="t" tilewidth="16" tileheight="16" margin="1" spacing="2">'
        '<image source="tiles.png" width="36" height="18"/><tile id="1" type="ice"><properties>'
        '<property name="Solid" type="bool" value="true"/></properties></tile></tileset>'
    )


def write_map(folder, numbers, form="csv", objects=""):
    write_tileset(folder)
    packed = np.array(numbers, "<u4").tobytes()
    packed = {"zlib": zlib.compress, "gzip": gzip.compress}.get(form.split()[-1], bytes)(packed)
    text, sides = base64.b64encode(packed).decode(), {"width": len(numbers), "height": 1}
    if form.startswith("json"):
        data = {"data": text, "encoding": "base64", "compression": "zlib"}
        layer = {"type": "tilelayer", **sides} | (data if "zlib" in form else {"data": numbers})
        tilesets = [{"firstgid": 1, "source": "sets/tiles.tsx"}]
        whole = {"tilewidth": 16, "tileheight": 16, "tilesets": tilesets, "layers": [layer]}
        (folder / "map.tmj").write_text(json.dumps(whole | sides), "utf-8-sig")
        return "map.tmj"
    data = f'encoding="base64" compression="{form.replace("base64", "")}">{text}'
    data = f'encoding="csv">{",".join(map(str, numbers))}' if form == "csv" else data
    size = f'width="{len(numbers)}" height="1"'
    (folder / "map.tmx").write_text(
        f'<map orientation="orthogonal" {size} tilewidth="16" tileheight="16">\r\n'
        '<tileset firstgid="1" source="sets/tiles.tsx"/>'
        f"<layer {size}><data {data}</data></layer>{objects}</map>",
        "utf-8-sig",
    )
    return "map.tmx"


@pytest.mark.parametrize("form", ["csv", "base64", "zlib", "gzip", "json", "json zlib"])
def test_tiles_are_cut_and_flipped_as_in_tiled(pack, tmp_path, form):
    name = write_map(tmp_path, [1, 1 | FLIP_X, 1 | FLIP_Y, 1 | DIAGONAL | FLIP_X, 2], form)
    pack = shown(pack, tmp_path, f"self.add(TileMap({name!r}))")
    assert [quarters_at(pack, 8 + 16 * column, 8, by=7) for column in range(5)] == [
        [RED, GREEN, BLUE, YELLOW],
        [GREEN, RED, YELLOW, BLUE],
        [BLUE, YELLOW, RED, GREEN],
        [BLUE, RED, YELLOW, GREEN],
        [BLUE] * 4,
    ]
    level = pack.game.cast[0]
    assert [level.is_solid((x, 8)) for x in (8, 72)] == [False, True]
    assert level.letter_at((72, 8)) == "ice"


def test_objects_are_actors_walls_places_and_scenery(pack, tmp_path):
    (tmp_path / "coin.tx").write_text(
        '<template><tileset firstgid="1" source="sets/tiles.tsx"/>'
        '<object type="Coin" gid="1" width="16" height="16"><properties>'
        '<property name="worth" type="int" value="1"/><property name="label" value="gold"/>'
        "</properties></object></template>"
    )
    objects = """<group offsetx="10" offsety="0"><objectgroup>
        <object template="coin.tx" x="20" y="60"><properties>
            <property name="worth" type="int" value="5"/></properties></object>
        <object name="faller" x="100" y="20"><point/></object>
        <object name="road" x="0" y="0"><polyline points="0,0 30,40"/></object>
        <object x="90" y="100" width="40" height="5"><properties>
            <property name="solid" value="true"/></properties></object>
        <object gid="1" x="40" y="100" width="32" height="32" rotation="90"/>
    </objectgroup></group>"""
    name = write_map(tmp_path, [0] * 12, objects=objects)
    top = f"{COIN}\nclass Faller(Actor): gravity = 900"
    pack = shown(
        pack, tmp_path, f'self.add(TileMap({name!r}, {{"coin": Coin, "faller": Faller}}))', top
    )
    level, faller, coin = pack.game.cast
    assert (coin.place, coin.size, coin.worth, coin.label) == ((38, 52), (16, 16), 5, "gold")
    assert quarters_at(pack, 38, 52) == [RED, GREEN, BLUE, YELLOW]
    assert quarters_at(pack, 66, 116) == [BLUE, RED, YELLOW, GREEN]
    assert level.places_of("Road") == [(10, 0), (40, 40)]
    play(pack.game, 60)
    assert faller.place == (110, 84)


def test_an_infinite_map_and_a_solid_layer(tmp_path):
    chunk = '<chunk x="{}" y="0" width="2" height="1">1,0</chunk>'
    layer = '<layer width="2" height="1"><properties><property name="solid" value=""/></properties>'
    layer += f'<data encoding="csv">{chunk.format(-2)}{chunk.format(4)}</data></layer>'
    file = tmp_path / write_map(tmp_path, [0], objects=layer)
    file.write_bytes(file.read_bytes().replace(b"<map ", b'<map infinite="1" '))
    level = started(tmp_path, 'self.add(TileMap("map.tmx", tile=10))').game.cast[0]
    assert level.area == (-20, 0, 80, 10)
    assert [level.is_solid((x, 5)) for x in (-15, -5, 45)] == [True, False, True]
