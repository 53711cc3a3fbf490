import numpy as np
import pytest

from lanterne.algorithms.sliding_puzzle import cells

SOLVED = [*range(1, 100), 0]


def sharpness(pixels):
    return np.abs(np.diff(pixels, axis=1)).max()


def outlined(pack):
    pixels = pack.pixels()
    edges = {cell: pack.on_canvas(cell[0] + 0.075, cell[1] + 0.5) for cell in cells(10)}
    return [
        cell for cell, (x, y) in edges.items() if list(pixels[int(y), int(x)]) == [34, 214, 160]
    ]


def test_the_words_and_the_numbers_in_reading_order(pack):
    pack = pack("taquin")
    assert set(pack.texts()) >= {
        "Taquin 10×10",
        "99 cases numérotées · 1 trou · remets tout dans l’ordre",
        *("COUPS", "0", "TEMPS", "00:00", "Clique une case voisine du trou"),
        *("Réinitialiser", "Mélanger"),
    }
    for number in (2, 10, 11, 91, 99):
        row, column = divmod(number - 1, 10)
        assert pack.where(str(number)) == pytest.approx(
            pack.on_canvas(column + 0.5, row + 0.5), abs=1
        )
    assert pack.where("Taquin 10×10").x < pack.where("COUPS").x < pack.where("TEMPS").x
    assert pack.where("Clique une case voisine du trou").x < pack.where("Réinitialiser").x


def test_a_night_sky_that_is_lighter_at_the_top(pack):
    pixels = pack("taquin").pixels()
    top, bottom = pixels[3, 640], pixels[700, 20]
    assert top.sum() > 2 * bottom.sum() and top[2] > top[0] and bottom[2] > bottom[0]


def test_tiles_are_rounded_shaded_ice_with_gaps_and_the_hole_is_dark(pack):
    pack = pack("taquin")
    top, bottom = pack.color_at(3.5, 3.12), pack.color_at(3.5, 3.88)
    assert top[0] > bottom[0] + 25 > 200 and bottom[2] > 240
    for dark in ((3.06, 3.06), (4.0, 3.5), (9.5, 9.5)):
        assert pack.color_at(*dark).max() < 130
    assert pack.color_at(9.5, 9.1).sum() < pack.color_at(9.5, 9.5).sum()  # the inner shadow
    assert (pack.pixels() == (19, 36, 79)).all(axis=2).sum() > 10_000  # navy numbers


def test_only_the_neighbours_of_the_hole_have_a_mint_outline(pack):
    pack = pack("taquin")
    assert outlined(pack) == [(9, 8), (8, 9)]
    pack.press("arrow_right", "arrow_down")
    pack.settle()
    assert outlined(pack) == [(8, 7), (7, 8), (9, 8), (8, 9)]


def test_a_moved_tile_glides_flashes_and_shrinks_briefly_and_the_counters_follow(pack):
    pack = pack("taquin")
    tile = pack.game.tiles[98]
    pack.click(pack.on_canvas(8.5, 9.5))
    assert 8.5 < tile.x < 9.5
    pack.frames(3)
    assert tile.body.scale_x < 0.9 and pack.color_at(9.5, 9.8)[0] < 160
    pack.frames(60)
    assert (tile.x, tile.body.scale_x) == (9.5, 1)
    assert (pack.game.hud.moves.text, pack.game.hud.time.text) == ("1", "00:01")


def test_buttons_and_keys_shuffle_and_reset_and_wasd_does_not_move(pack):
    pack = pack("taquin")
    pack.press("d", "a", "w")
    assert pack.state["moves"] == 0
    for use, shuffle, reset in ((pack.press, "s", "r"), (pack.click, "Mélanger", "Réinitialiser")):
        use(shuffle)
        assert pack.state["board"] != SOLVED
        use(reset)
        assert pack.state["board"] == SOLVED


def test_buttons_are_blue_or_dark_and_react_to_a_press(pack):
    pack = pack("taquin")
    x, y = map(int, pack.where("Mélanger"))
    dark_x, _ = map(int, pack.where("Réinitialiser"))
    before = pack.pixels()
    assert before[y - 13, x, 2] > 220 and before[y - 13, dark_x].max() < 110
    pack.touch("down", (x, y))
    assert (pack.pixels() != before).any(axis=2).sum() > 1000
    pack.touch("up", (5, 5))
    assert pack.state["board"] == SOLVED


def test_bravo_comes_over_a_dark_blur_and_plays_again_shuffled(pack):
    pack = pack("taquin")
    before = pack.pixels()[95:160, 370:900]
    pack.press("arrow_right", "arrow_left")
    pack.frames(20)
    assert "Bravo !" not in pack.texts()
    pack.settle()
    assert {"Bravo !", "Tu as remis les 99 cases dans l’ordre.", "Rejouer"} <= set(pack.texts())
    behind = pack.pixels()[95:160, 370:900]
    assert sharpness(behind) < sharpness(before) / 10
    assert before.mean() / 5 < behind.mean() < before.mean() / 2
    pack.click("Rejouer")
    assert pack.state["moves"] == 0 and pack.state["board"] != SOLVED


@pytest.mark.parametrize(
    "size",
    [(360, 640), (360, 480), (640, 360), (600, 520), (1280, 400), (1920, 1080), (3440, 1440)],
)
def test_the_board_is_square_and_fits_and_its_numbers_grow_with_it(pack, size):
    pack = pack("taquin", size=size)
    (left, top), (right, bottom) = pack.on_canvas(0, 0), pack.on_canvas(10, 10)
    side, zoom = right - left, pack.scene.view.stage.zoom
    assert side == pytest.approx(bottom - top)
    assert left > 0 and top > 0 and right < size[0] and bottom < size[1]
    assert 0.6 * min(size) < side <= 760 * zoom
    x, _, far, _ = pack.box_of(next(label for label in pack.labels() if label.text == "88"))
    assert (far - x) / side == pytest.approx(0.055, abs=0.008)
    assert any("numérotées" in text for text in pack.texts()) == (size[1] > 500)


def test_the_content_is_centred_and_at_most_760_wide(pack):
    pack = pack("taquin", size=(1280, 1200))
    edges = np.flatnonzero(np.abs(np.diff(pack.pixels()[600, :, 0])) > 8)
    middle, width = (edges[0] + edges[-1]) / 2, edges[-1] - edges[0]
    assert (middle, width) == pytest.approx((640, 760 * pack.scene.view.stage.zoom), abs=3)


def test_a_tile_glides_for_a_tenth_of_a_second(pack):
    pack = pack("taquin", size=(400, 600))
    tile, places = pack.game.tiles[98], []
    pack.key_down("arrow_right")
    for _ in range(12):
        pack.frames(1)
        places.append(round(tile.x, 5))
    assert places[:6] == sorted(set(places))  # home on the sixth frame, and not before
