"""The workshop's page, as a pupil meets it. One journey is short; LANTERNE_LONG=1 adds the rest."""

import io
import os
import zipfile

import pytest
from helpers.chromium import Browser
from helpers.command import lanterne
from helpers.desktop import wait_for
from helpers.pupil import PATIENCE, Pupil
from PIL import Image

from lanterne.algorithms.geometry import Rect
from lanterne.app.editor.level_file import fragment_of
from lanterne.app.link import game_in
from lanterne.app.studio.layout import shared_out
from lanterne.app.studio.style import BENCH

SCREEN = (1366, 768)
NO_STORAGE = "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError') }"
BUSY_STORAGE = """async () => {
    const [{ name }] = await indexedDB.databases();
    const opened = await new Promise((resolve) => (indexedDB.open(name).onsuccess = resolve));
    const things = opened.target.result.transaction("things", "readwrite").objectStore("things");
    const again = () => (things.count().onsuccess = again);
    again();
}"""
GAME = """\
from lanterne import Actor, Game

SPEED = 1


class Mine(Game):
    title = "<img src=x onerror=window.isBroken=1>"
    walked = 0

    def step(self):
        self.walked += SPEED
"""


@pytest.fixture
def browser(workshop_site):
    with Browser(workshop_site) as opened:
        yield opened


def pupil_at(browser, address, player=None, **settings):
    player = player or browser.player(SCREEN, **settings)
    player.set_default_timeout(PATIENCE)
    return Pupil(browser.open(address, player))


def files_in(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def test_the_site_is_at_most_16_mb(workshop_site):
    (zipped,) = workshop_site.parent.glob("*.zip")
    assert zipped.stat().st_size <= 16_000_000


def test_a_pupil_does_the_first_lesson_hands_it_in_and_shares_it(browser):
    zoe = pupil_at(browser, "./", locale="fr-FR")
    zoe.tab.get_by_role("link", name="Commencer").click()
    zoe.sees(".lesson h1", "Des choses à l’écran")
    zoe.go_to_end_of("self.add(Hero")
    zoe.keys.type("\nself.ad")
    zoe.sees(".cm-tooltip", "Met un acteur dans le jeu")
    zoe.keys.press("Tab")
    zoe.keys.type("(Actor(650, 500")
    zoe.sees(".cm-line.mistake", "self.add(Actor(650, 500")
    zoe.keys.type(', model="circle", color="yellow", size=20))')
    zoe.sees(".checklist.solved", "Bravo")
    text = zoe.read()

    zoe.click("Rendre mon travail")
    zoe.keys.type("Zoé")
    name, path = zoe.download(lambda: zoe.keys.press("Enter"))
    assert (name, files_in(path)) == ("Zoé.zip", {"mon_jeu/game.py": text.encode()})
    zoe.keys.press("Escape")
    link = zoe.tab.evaluate("lanterne.link()")
    assert game_in(link[link.index("#") :])["files"] == {"game.py": text.encode()}

    zoe.click("Suivant")
    zoe.sees(".lesson h1", "Faire bouger")
    zoe.tab.get_by_role("link", name="Tous les jeux").click()
    zoe.sees(".lessons .solved", "Des choses à l’écran")
    zoe.sees(".welcome .primary", "leçon B")


def on_the_bench(pupil, x, y):
    """Where a place of the bench is, in the page. The bench is at the right of the game."""
    screen = pupil.tab.locator(".screen").bounding_box()
    window = Rect(0, 0, screen["width"], screen["height"])
    panel = shared_out(window, False, False, True, False).panel
    zoom = panel.width / BENCH.width
    return screen["x"] + panel.x + x * zoom, screen["y"] + panel.y + y * zoom


if os.environ.get("LANTERNE_LONG"):

    def test_a_sprite_a_sound_and_a_new_name_are_written_with_the_pointer(browser):
        pupil = pupil_at(browser, "?new=platformer")

        def shows_after(selector, text, *places):
            """A busy computer may not have drawn the bench yet."""
            for place in places:
                pupil.tab.mouse.click(*on_the_bench(pupil, *place))
            pupil.tab.wait_for_timeout(500)
            return pupil.tab.locator(selector, has_text=text).count()

        pupil.click("Draw")
        coin, its_middle, use_this_sound = (40, 140), (136, 170), (200, 516)
        wait_for(lambda: shows_after(".files", "coin.png", coin, its_middle), "a copy", 60)
        pupil.click("Sound")
        wait_for(lambda: shows_after(".cm-line", "lanterne.sound", use_this_sound), "a recipe", 60)
        pupil.click("Rename")
        pupil.keys.type("Hop\n")
        pupil.sees("h1", "Hop")
        wait_for(lambda: 'title = "Hop"' in pupil.read(), "the new title", 60)
        assert '"jump": "jump_sound"' in pupil.read()
        assert not pupil.tab.locator("button.mistake").is_visible()

    def test_a_mouse_alone_walks_and_a_new_name_outlasts_a_quick_leaving(browser):
        pupil = pupil_at(browser, "?new=platformer")
        pupil.write(GAME.replace("+= SPEED", "+= self.actions.direction.x"))
        pupil.click("Start again")
        screen, mouse = pupil.tab.locator(".screen").bounding_box(), pupil.tab.mouse
        mouse.click(screen["x"] + 200, screen["y"] + 200)
        pupil.until(f"ticks > {pupil.report()['ticks'] + 5}")
        mouse.move(screen["x"] + 100, screen["y"] + screen["height"] - 68)
        mouse.down()
        pupil.until("state.walked > 5")
        mouse.up()

        pupil.click("Rename")
        pupil.keys.type("Hop\n")
        pupil.sees("h1", "Hop")
        pupil.tab.get_by_role("link", name="All the games").click()
        pupil.tab.locator("h3", has_text="Hop").click()
        pupil.sees(".cm-line", 'title = "Hop"')

    def test_an_edit_keeps_the_place_and_an_endless_loop_costs_nothing(browser):
        pupil = pupil_at(browser, "?new=pong")
        pupil.write(GAME)
        pupil.tab.reload()
        pupil.until("state.walked > 5")
        pupil.write(GAME.replace("SPEED = 1", "SPEED = 0"))
        walked = pupil.report()["state"]["walked"]
        pupil.write(endless := GAME + "        while True:\n            pass\n")
        pupil.sees("button.mistake", "never finished")
        assert pupil.report()["state"]["walked"] == walked > 5
        assert pupil.tab.evaluate("window.isBroken") is None

        pupil.write(endless + "    if (")
        pupil.tab.reload()
        pupil.sees("button.mistake", "Line 14")
        assert pupil.read() == endless + "    if ("
        pupil.write(GAME)
        pupil.until("state.walked > 5")

    def test_the_text_follows_a_slider_and_the_level_editor(browser):
        pupil = pupil_at(browser, "?new=platformer")
        level = pupil.read("level1.txt")
        pupil.click("Freeze")
        pupil.click("Tuning")
        pupil.sees(".with-tools")
        pupil.keys.press("ArrowRight")
        pupil.until("tuning.RUN > 220")
        pupil.keys.press("Enter")
        pupil.sees(".cm-line", f"RUN = {pupil.report()['tuning']['RUN']}")

        pupil.click("Level editor")
        pupil.sees("[aria-pressed=true]", "Level editor")
        pupil.keys.press("Control+a")
        pupil.keys.press("Delete")
        wait_for(lambda: "o" not in pupil.read("level1.txt"), "the coins to go", 60)
        assert pupil.tab.locator(".game").bounding_box()["width"] > 0.95 * SCREEN[0]
        pupil.click("Level editor")
        pupil.tab.get_by_role("button", name="level1.txt").click()
        pupil.tab.wait_for_function(
            "!document.querySelector('.cm-content').innerText.includes('o')"
        )
        assert "o" in level and "o" not in pupil.read("level1.txt")

    def test_a_level_arrives_by_its_link_and_a_bad_one_changes_nothing(browser, tmp_path):
        lanterne("new", "mine", "--from", "platformer", "--into", tmp_path)
        lanterne("level", tmp_path / "mine", "--level", "2", "--out", file := tmp_path / "a.level")
        file.write_bytes(file.read_bytes().replace(b"oo", b"oooo" * 3, 1))
        pupil = pupil_at(browser, f"./{fragment_of(file.read_bytes())}&from=platformer")
        pupil.sees("[aria-pressed=true]", "Level editor")
        assert "oooo" * 3 in pupil.read("level3.txt")

        later = file.read_bytes().replace(b'"version": 1', b'"version": 2')
        pupil = pupil_at(browser, f"./{fragment_of(later)}", pupil.tab.context)
        pupil.click("Add it")
        pupil.sees("[aria-pressed=true]", "Level editor")
        assert "levels = 3" in pupil.read()

    def test_dropped_files_are_used_and_go_in_the_zip(browser):
        pupil, frames = pupil_at(browser, "?new=pong"), io.BytesIO()
        red, blue = (Image.new("RGB", (24, 24), tint) for tint in ("red", "blue"))
        red.save(frames, "GIF", save_all=True, append_images=[blue])
        text = GAME + '\n    def set_up(self):\n        self.add(Actor(9, 9, texture="me.gif"))\n'
        pupil.write(text)
        pupil.sees("button.mistake", "me.gif")
        pupil.drop("me.gif", frames.getvalue())
        pupil.drop("map.txt", b"###\n")
        pupil.tab.locator("button.mistake").wait_for(state="hidden")
        _, path = pupil.download(lambda: pupil.click("Download"))
        wanted = {"game.py": text.encode(), "map.txt": b"###\n", "me.gif": frames.getvalue()}
        assert files_in(path) == {f"my_game/{name}": each for name, each in wanted.items()}

        other = pupil_at(browser, "./")
        other.drop("cut.zip", path.read_bytes()[:200])
        other.sees("#notice", "damaged")
        other.drop("whole.zip", path.read_bytes())
        other.sees(".tabs", "me.gif")
        assert other.read() == text

    def test_two_tabs_on_one_game_lose_the_work_of_neither(browser):
        one = pupil_at(browser, "?new=pong")
        other = pupil_at(browser, one.tab.url, one.tab.context)
        one.write(GAME + "# one\n")
        other.write(GAME + "# other\n")
        other.sees("#notice", "game_2.py")
        one.tab.reload()
        assert (one.read(), one.read("game_2.py")) == (GAME + "# other\n", GAME + "# one\n")

    def test_text_that_is_still_being_written_outlives_a_reload(browser):
        pupil = pupil_at(browser, "?new=pong")
        pupil.write(GAME)
        pupil.tab.evaluate(BUSY_STORAGE)
        pupil.go_to_end_of("SPEED = 1")
        pupil.keys.type("  # é")
        pupil.tab.reload()
        assert pupil.read() == GAME.replace("SPEED = 1", "SPEED = 1  # é")
        pupil.write(GAME)
        pupil.tab.reload()
        assert pupil.read() == GAME
        assert pupil.tab.locator(".tabs button", has_text="game_2.py").count() == 0

    def test_a_lesson_out_of_turn_offers_a_fresh_game_and_loses_no_ground(browser):
        pupil = pupil_at(browser, "?lesson=B")
        assert not pupil.tab.locator(".offer").is_visible()
        pupil.tab.locator(".bar select").select_option("F")
        pupil.tab.locator(".offer a").click()
        pupil.tab.wait_for_url("**/?game=my_game_2")
        assert "class Coin" in pupil.read()
        pupil.tab.goto("?lesson=A")
        pupil.sees(".offer", "gone past")
        pupil.tab.get_by_role("link", name="All the games").click()
        pupil.sees(".welcome .primary", "lesson F")

    def test_a_browser_that_keeps_nothing_is_told_of_and_still_works(browser):
        pupil = pupil_at(browser, "?new=pong", before=NO_STORAGE)
        pupil.sees(".trouble", "will not keep your work")
        pupil.write(GAME)
        pupil.until("state.walked > 5")

    def test_a_game_is_fetched_when_it_is_opened_and_all_works_offline_after_one_visit(browser):
        pupil = pupil_at(browser, "./")
        assert len(pupil.report()["state"]["games"]) == 7
        assert not [path for path in browser.host.sent if path.endswith(".bin")]
        pupil.tab.evaluate("navigator.serviceWorker.ready.then(() => true)")
        browser.stop_host()
        pupil.tab.goto("?play=echo&autopilot&frames=30")
        assert (pupil.report()["game"], pupil.report()["ticks"]) == ("echo", 30)
        pupil.tab.goto("?lesson=1")
        pupil.sees(".checklist .advice")
        assert pupil.tab.locator(".tabs select").input_value() == "entities/light.py"
