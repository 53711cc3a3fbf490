"""All that Tiled and LDtk may save: what it draws, what it stops, and which actors it makes."""

import base64
import io
import json
import sys

import numpy as np
import pytest
from helpers.rules import play
from helpers.small_games import (
    BLUE,
    GREEN,
    RED,
    YELLOW,
    quarters,
    quarters_at,
    shown,
    started,
    write_game,
)
from helpers.workshop import until_noticed
from PIL import Image

from lanterne.app.commands.check.command import problems_of
from lanterne.app.export.own_files import files_of
from lanterne.catalog.catalog import Catalog
from lanterne.loading.problems import Problem
from lanterne.state import lapses

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

FLIP_X, FLIP_Y, DIAGONAL = 1 << 31, 1 << 30, 1 << 29
BLACK = (0, 0, 0)
ON_BLACK = 'self.add(Background("#000000")); self.add(TileMap("map.tmx"))'
HERO = "class Hero(Actor): life = 1"
IMAGE = '<image source="tiles.png"/>'


def write_picture(folder):
    """Tiles of 16: the quarters, then red, then blue."""
    picture = Image.new("RGB", (48, 16), BLUE)
    picture.paste(quarters())
    picture.paste(RED, (16, 0, 32, 16))
    picture.save(folder / "tiles.png")


def write_tmx(folder, rows, tileset=IMAGE, more="", of_map="", of_tileset="", cell=16, data=""):
    write_picture(folder)
    size = f'width="{len(rows[0])}" height="{len(rows)}"'
    data = data or f'<data encoding="csv">{",".join(str(n) for row in rows for n in row)}</data>'
    (folder / "map.tmx").write_text(
        f'<map {size} tilewidth="{cell}" tileheight="{cell}" {of_map}>'
        f'<tileset firstgid="1" tilewidth="16" tileheight="16" {of_tileset}>{tileset}</tileset>'
        f"<layer {size}>{data}</layer>{more}</map>"
    )


def colors_at(pack, *places):
    return [tuple(pack.color_at(*place)) for place in places]


def embedded():
    Image.new("RGB", (16, 16), RED).save(content := io.BytesIO(), "PNG")
    text = base64.b64encode(content.getvalue()).decode()
    return f'<image format="png"><data encoding="base64">{text}</data></image>'


PACKED = base64.b64encode(zstd.compress(np.array([2, 0], "<u4").tobytes())).decode()
COLLECTION = '<tile id="{}" x="16" width="16" height="16">' + IMAGE + "</tile>"


@pytest.mark.parametrize(
    ("row", "options"),
    [
        ([2, 0], {"more": '<imagelayer name="sky"/><objectgroup/><group/>'}),
        ([2, 0], {"more": '<imagelayer><image source=""/></imagelayer>'}),
        ([2, 0], {"more": '<layer width="2" height="1"><data encoding="csv"/></layer>'}),
        ([2, 0], {"more": '<tileset firstgid="9" source=":/automap-tiles.tsx"/>'}),
        ([2, 0], {"data": '<data><tile gid="2"/><tile/></data>'}),
        ([2, 0], {"data": f'<data encoding="base64" compression="zstd">{PACKED}</data>'}),
        ([2, 9], {}),  # the picture has been made smaller
        ([1, 2], {"tileset": COLLECTION.format(0) + COLLECTION.format(2)}),  # a deleted tile
        ([1, 0], {"tileset": embedded()}),
        ([2, 0], {"tileset": IMAGE + '<grid orientation="isometric" width="1" height="1"/>'}),
    ],
)
def test_what_tiled_saves_is_read(tmp_path, row, options):
    write_tmx(tmp_path, [row], **options)
    of_map = started(tmp_path, 'self.add(TileMap("map.tmx"))').game.cast[0]._kit_map
    seen = []
    for number in of_map.layers[0].numbers[0].tolist():
        bitmap, cell, _ = of_map.tiles[number].frames[0] if number else (None, None, None)
        pixel = bitmap.image.rows[cell.y, cell.x].tolist() if number else [0] * 4
        seen.append(pixel)
    assert seen == [[*RED, 255], [0] * 4]


@pytest.mark.parametrize(
    ("order", "size", "wanted"),
    [
        ("right-down", "tile", [RED, BLUE, BLUE]),
        ("left-down", "tile", [RED, RED, BLUE]),
        ("left-down", "grid", [RED, BLUE, BLACK]),
    ],
)
def test_large_tiles_take_their_order_and_their_size(pack, tmp_path, order, size, wanted):
    options = {"of_map": f'renderorder="{order}"', "of_tileset": f'tilerendersize="{size}"'}
    write_tmx(tmp_path, [[0, 0], [2, 3]], cell=8, **options)
    assert colors_at(shown(pack, tmp_path, ON_BLACK), (4, 12), (12, 12), (20, 12)) == wanted


def test_properties_keep_their_kinds_and_each_actor_has_its_own(tmp_path):
    properties = """<properties><property name="tint" type="color" value="#80ff0000"/>
        <property name="stats" type="class"><properties><property name="hp" type="int" value="3"/>
            <property name="bag" type="class"/></properties></property>
        <property name="says">one\ntwo</property><property name="door" type="object" value="7"/>
        <property name="rolls" type="list"><item type="int" value="4"/><item value="a"/></property>
    </properties>"""
    write_tmx(tmp_path, [[2, 2]], f'{IMAGE}<tile id="1" class="hero">{properties}</tile>')
    _, one, two = started(tmp_path, 'self.add(TileMap("map.tmx", {"hero": Hero}))', HERO).game.cast
    one.stats["hp"] -= 1
    assert (two.tint, two.stats, two.says) == ("#ff000080", {"hp": 3, "bag": {}}, "one\ntwo")
    assert (two.door, two.rolls) == (7, [4, "a"])


def test_a_painted_tile_becomes_an_actor_that_looks_the_same(pack, tmp_path):
    flips = [0, FLIP_X, DIAGONAL, DIAGONAL | FLIP_X, DIAGONAL | FLIP_Y, DIAGONAL | FLIP_X | FLIP_Y]
    rows = [[number | flip for flip in flips] for number in (1, 4)]
    other = f'<tileset firstgid="4" tilewidth="16" tileheight="16">{IMAGE}</tileset>'
    write_tmx(tmp_path, rows, IMAGE + '<tile id="0" type="Hero"/>', other)
    pack = shown(pack, tmp_path, ON_BLACK.replace('tmx"', 'tmx", {"hero": Hero}'), HERO)
    _, level, *heroes = pack.game.cast
    assert [hero.place for hero in heroes] == level.places_of("hero") and len(heroes) == 6
    for hero in heroes:
        assert quarters_at(pack, hero.x, 8) == quarters_at(pack, hero.x, 24)
    pack.game.remove(heroes[0])
    pack.frames(1)
    assert colors_at(pack, (8, 8)) == [BLACK]


def test_a_name_that_no_map_has_is_told_and_the_game_goes_on(tmp_path):
    write_tmx(tmp_path, [[0]], more='<objectgroup><object type="hero"/></objectgroup>')
    (tmp_path / "last.tmx").write_text(
        '<map><objectgroup><object type="Boss"/></objectgroup></map>'
    )
    set_up = 'self.add(TileMap("map.tmx", {"boss": Hero, "heor": Hero}))'
    [problem] = lapses.problems_of(started(tmp_path, set_up, HERO).game)
    assert "'heor': did you mean 'hero'?" in str(problem)


SHAPED = f"""{IMAGE}
<tile id="0"><objectgroup><object x="0.1" y="15.9"><polygon points="0,0 16,-16 16,0"/></object>
</objectgroup></tile>
<tile id="1"><objectgroup><object y="8" width="16" height="8"/></objectgroup></tile>
<tile id="2"><properties><property name="solid" type="bool" value="true"/></properties></tile>"""
WALKER = "class Walker(Actor): size, gravity = 6, 900"


def test_collision_shapes_make_slopes_and_half_tiles_and_are_flipped(tmp_path):
    write_tmx(tmp_path, [[0, 1, 3, 1 | FLIP_X, 0, 2, 2 | FLIP_Y], [3] * 7], SHAPED)
    set_up = 'self.add(TileMap("map.tmx")); self.add(Walker(4, 13, vx=100))'
    game = started(tmp_path, set_up, WALKER).game
    level, walker = game.cast
    moments = [play(game, 1) or (walker.y, walker.on_ground) for _ in range(60)]
    assert [y for y, is_down in moments if not is_down] == []
    assert min(moments)[0] == pytest.approx(-3) and walker.place == (77, 13)
    places = [(88, 4), (88, 12), (104, 4), (104, 12)]
    assert [*map(level.is_solid, places)] == [False, True, True, False]


def test_objects_and_the_legend_make_slopes_and_ladders(tmp_path):
    solid = '<properties><property name="solid" value="true"/></properties>'
    objects = f"""<objectgroup>{solid}<object y="50"><polygon points="0,0 20,20 40,0 40,30 0,30"/>
        </object><object x="50" y="50"><polyline points="0,0 40,20"/></object></objectgroup>
        <objectgroup><object x="100" y="50" width="16" height="90">
        {solid.replace("solid", "ladder")}</object></objectgroup>"""
    classes = '<tile id="0" type="ramp"/><tile id="1" type="rungs"/>'
    write_tmx(tmp_path, [[1, 0, 2]], IMAGE + classes, objects)
    set_up = """
        self.add(TileMap("map.tmx", {"ramp": Slope(None, 0, 1), "rungs": Ladder(None)}))
        for place in [(5, -9), (40, -9), (20, 40), (73, 0), (108, 0)]:
            self.add(Walker(place))
    """
    play(game := started(tmp_path, set_up, WALKER).game, 40)
    found = [(round(each.y + 3, 6), each.on_ladder) for each in game.cast[1:]]
    assert found == [(8, False), (0, True), (67, False), (60, False), (50, True)]


@pytest.mark.parametrize(("side", "margin"), [(16, 0), (18, 1), (21, 2)])
def test_no_neighbour_shows_through_at_any_zoom(pack, tmp_path, side, margin):
    options = f'margin="{margin}" spacing="{margin}"'
    write_tmx(tmp_path, [[5] * 130] * 100, of_tileset=options, cell=side)
    file = tmp_path / "map.tmx"
    file.write_text(file.read_text().replace('="16"', f'="{side}"'))
    picture, start = Image.new("RGB", [3 * side + 4 * margin] * 2, "magenta"), side + 2 * margin
    picture.paste(GREEN, (start, start, start + side, start + side))
    picture.save(tmp_path / "tiles.png")
    pack = shown(pack, tmp_path, ON_BLACK + "; self.camera.zoom = 1")
    for zoom in (1.37, 0.72, 0.58, 0.45, 0.3, 0.21, 0.11):
        pack.game.camera.zoom = zoom
        pack.frames(2)
        assert (pack.pixels()[60:140, 10:190, :3] == GREEN).all(), zoom


@pytest.mark.parametrize("count", [1, 300])
def test_no_neighbour_shows_through_an_actor_alone_or_in_a_batch(pack, tmp_path, count):
    picture = Image.new("RGB", (106, 106), "magenta")
    picture.paste(GREEN, (37, 37, 69, 69))
    picture.save(tmp_path / "gaps.png")
    looks = 'Sheet("gaps.png", 32, margin=2, spacing=3, still=4)'
    set_up = f"""self.add(Background("#000000")); self.camera.zoom = 1
for _ in range({count}): self.add(Actor(100, 75, texture={looks}))"""
    pack = shown(pack, tmp_path, set_up)
    for zoom in (0.72, 0.45, 0.3, 0.21):
        pack.game.camera.zoom = zoom
        pack.frames(3)
        red, green = pack.pixels()[55:95, 80:120, :2].max(axis=(0, 1))
        assert (red, green) == (0, 255), zoom


def test_a_painted_tiles_shape_is_its_hit_box_however_it_is_turned(tmp_path):
    flips = [x | y | d for x in (0, FLIP_X) for y in (0, FLIP_Y) for d in (0, DIAGONAL)]
    shape = '<objectgroup><object x="1" y="2" width="4" height="6"/></objectgroup>'
    write_tmx(tmp_path, [[1 | f for f in flips]], f'{IMAGE}<tile id="0" type="hero">{shape}</tile>')
    set_up = 'for maker in (None, Hero, Own): self.add(TileMap("map.tmx", {"hero": maker}))'
    cast = started(tmp_path, set_up, f"{HERO}\nclass Own(Actor): hit_box = 3").game.cast
    walls = cast[0]._kit_walls().within(cast[0].area)
    assert [hero.area for hero in cast[2:10]] == [wall.area for wall in walls]
    assert cast[-1].area[2:] == (3, 3)


def write_property(folder, text):
    hero = f'<object type="hero" x="8" y="4"><properties><property {text}/></properties></object>'
    write_tmx(folder, [[0]], more=f"<objectgroup>{hero}</objectgroup>")
    return 'self.add(TileMap("map.tmx", {"hero": Hero}))'


def test_an_unset_colour_leaves_that_of_the_class(tmp_path):
    set_up = write_property(tmp_path, 'name="color" type="color" value=""')
    assert started(tmp_path, set_up, "class Hero(Actor): color = 'red'").game.cast[1].color == "red"


@pytest.mark.parametrize("name", ["layer", "size", "color", "vx", "texture"])
def test_a_wrong_property_is_named_with_its_object_and_its_map(tmp_path, name):
    cause = rf"py:5: .*map.tmx, the property '{name}' of 'hero' at \(8, 4\)"
    with pytest.raises(Problem, match=cause):
        started(tmp_path, write_property(tmp_path, f'name="{name}" value="left"'), HERO)


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.world", '{"maps": []}', "one of its maps"),
        ("a.tsx", "<tileset/>", "it is a tileset"),
        ("a.json", '{"tilecount": 1}', "it is a tileset"),
        ("a.json", '{"frames": []}', "a picture or an atlas"),
        ("a.png", "", "a picture or an atlas"),
        ("a.tmj", '{"layers": [], "width": NaN}', "'width' is not a number"),
        ("a.tmx", '<map tileheight="inf"/>', "'tileheight' is not a number"),
    ],
)
def test_what_is_no_map_is_named(tmp_path, name, text, cause):
    (tmp_path / name).write_text(text)
    with pytest.raises(Problem, match=cause):
        started(tmp_path, f'self.add(TileMap("{name}"))')


def test_whole_numbers_may_have_a_point_and_letters_may_be_a_world(tmp_path):
    write_picture(tmp_path)
    cell, size = {"tilewidth": 16.0, "tileheight": 16.0}, {"width": 2.0, "height": 1.0}
    root = {"tilesets": [cell | {"firstgid": 1.0, "image": "tiles.png"}]} | cell | size
    root["layers"] = [size | {"type": "tilelayer", "data": [1.0, 2.0]}]
    (tmp_path / "a.tmj").write_text(json.dumps(root))
    (tmp_path / "a.world").write_text("..")
    set_up = 'self.add(TileMap("a.tmj")); self.add(TileMap("a.world", tile=16))'
    assert [each.area for each in started(tmp_path, set_up).game.cast] == [(0, 0, 32, 16)] * 2


def test_a_legend_may_serve_later_levels_and_maps_in_other_folders(tmp_path):
    write_ldtk(tmp_path)
    (far := tmp_path / "far" / "away").mkdir(parents=True)
    (far / "end.tmj").write_text(json.dumps({"layers": [{"objects": [{"type": "Clé"}]}]}))
    legend = 'dict.fromkeys(["hero", "clé", "#", 12, "ghost"], Hero)'
    game = started(tmp_path, f'self.add(TileMap("world.ldtk", {legend}))', HERO).game
    assert ["ghost" in slip for slip in game.cast[0]._kit_map.slips()] == [True]


@pytest.mark.parametrize("later", ["world.ldtk", "map.tmx"])
def test_check_finds_a_missing_picture_that_play_does_not_come_to(tmp_path, later):
    write_ldtk(tmp_path)
    write_tmx(tmp_path, [[1]])
    (tmp_path / "tiles.png").unlink()
    file = write_game(tmp_path, f'if self.level > 5: self.add(TileMap("{later}"))')
    [problem] = problems_of(Catalog().find(str(file)))
    assert f"{later} needs 'tiles.png'" in str(problem)


def ldtk_layer(kind, uid, name, **more):
    sizes = {"__cWid": 4, "__cHei": 2, "__gridSize": 16, "layerDefUid": uid, "__tilesetDefUid": 9}
    return {"__type": kind, "__identifier": name} | sizes | more


def write_ldtk(folder):
    """Its second level is in a file of its own."""
    write_picture(folder)
    fields = {"life": 5, "unset": None, "route": [{"cx": 1, "cy": 0}]}
    hero = {"__identifier": "Hero", "px": [56, 16], "__pivot": [0.5, 1], "width": 8, "height": 12}
    hero["fieldInstances"] = [{"__identifier": n, "__value": v} for n, v in fields.items()]
    tiles = [{"px": [0, 0], "src": [x, 0], "f": flips} for x, flips in ((32, 0), (0, 1))]
    tiles += [{"px": [20, 0], "src": [16, 0], "f": 0, "a": 0.5}]
    layers = [
        ldtk_layer("Entities", 1, "Things", entityInstances=[hero]),
        ldtk_layer("Tiles", 2, "Decor", gridTiles=tiles),
        ldtk_layer("IntGrid", 3, "Collisions", intGridCsv=[0, 0, 0, 0, 1, 2, 3, 1]),
    ]
    values = [{"value": n, "identifier": e} for n, e in enumerate([None, "ladder", "water"], 1)]
    level = {"pxWid": 64, "pxHei": 32, "__bgColor": "#000000", "layerInstances": layers}
    (folder / "world").mkdir(exist_ok=True)
    (folder / "world" / "Cave.ldtkl").write_text(json.dumps(level))
    levels = [level | {"identifier": "Start", "layerInstances": []}]
    levels += [{"identifier": "Cave", "externalRelPath": "world/Cave.ldtkl"}]
    defined = {"layers": [{"uid": 1}, {"uid": 2}, {"uid": 3, "intGridValues": values}]}
    defined["tilesets"] = [{"uid": 9, "relPath": "tiles.png", "tileGridSize": 16}]
    (folder / "world.ldtk").write_text(json.dumps({"defs": defined, "levels": levels}))


def test_an_ldtk_level_is_drawn_played_exported_and_read_again(pack, tmp_path):
    write_ldtk(tmp_path)
    legend = '{"hero": Hero, "water": Floor("#00ff00")}'
    pack = shown(pack, tmp_path, f'self.add(TileMap("world.ldtk", {legend}, level="cave"))', HERO)
    level, hero = pack.game.cast
    assert (hero.place, hero.size, hero.life, hero.route) == ((56, 10), (8, 12), 5, [(24, 8)])
    assert [level.letter_at((x, 24)) for x in (8, 24, 40)] == ["1", "ladder", "water"]
    assert [level.is_solid((x, 24)) for x in (8, 40)] == [True, False]
    assert quarters_at(pack, 8, 8) == [GREEN, RED, YELLOW, BLUE]
    assert colors_at(pack, (8, 24), (40, 24), (18, 8)) == [BLACK, GREEN, BLACK]
    assert pack.color_at(30, 8)[0] == pytest.approx(128, abs=1)
    entry = Catalog().find(str(tmp_path / "small.py"))
    names = {path.name for path in files_of(entry, may_run=False).carried}
    assert names == {"small.py", "world.ldtk", "Cave.ldtkl", "tiles.png"}
    old = (tmp_path / "world" / "Cave.ldtkl").read_text()
    new = old.replace('[0, 0], "f"', '[16, 0], "f"')
    (tmp_path / "world" / "Cave.ldtkl").write_text(new)
    until_noticed(pack)
    assert colors_at(pack, (4, 4)) == [RED]


@pytest.mark.parametrize(
    ("code", "old", "new", "cause"),
    [
        ('"world.ldtk", level=3', "", "", "no level 3: it has 2"),
        ('"world.ldtk", level="Cvae"', "", "", "no level 'Cvae': .*Cave"),
        ('"world/Cave.ldtkl"', "", "", "give its project"),
        ('["."], level=2', "", "", "only an LDtk project has levels"),
        ('"world.ldtk"', "}]}", "", "world.ldtk is not a whole file of LDtk's"),
        ('"world.ldtk", level=2', "tiles.png", "gone.png", "world.ldtk needs 'gone.png'"),
        ('"world.ldtk", level=2', '"__cWid": 4', '"__cWid": 4000000', "and the limit is"),
        *(
            ('"world.ldtk", {"hero": Actor}, level=2', old, new, "world.ldtk is not a whole file")
            for old, new in [
                ('"defs"', '"lost"'),
                ('"src": [16, 0]', '"src": [16, ""]'),
                ("[56, 16]", "[56, Infinity]"),
                ('"pxWid": 64', '"pxWid": 1e308'),
                ('"life"', "null"),
            ]
        ),
    ],
)
def test_a_bad_ldtk_project_is_named(tmp_path, code, old, new, cause):
    write_ldtk(tmp_path)
    for file in tmp_path.rglob("*.ldtk*"):
        file.write_text(file.read_text().replace(old, new))
    with pytest.raises(Problem, match=cause):
        started(tmp_path, f"self.add(TileMap({code}))")


def test_a_picture_that_would_repeat_for_ever_is_refused_at_once(tmp_path):
    far = '<data encoding="csv"><chunk x="1e12" y="0" width="1" height="1">1</chunk></data>'
    sky = f'<imagelayer repeatx="1">{IMAGE}</imagelayer>'
    write_tmx(tmp_path, [[1]], more=sky, of_map='infinite="1"', data=far)
    with pytest.raises(Problem, match=r"map\.tmx.*the limit is"):
        started(tmp_path, 'self.add(TileMap("map.tmx"))')
