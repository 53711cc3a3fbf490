"""An exported page, as a player meets it: its controls, its sound, its storage and its mishaps."""

import json
import shutil
import wave

import numpy as np
import pytest
from filelock import FileLock
from helpers.chromium import Browser, fingers, report, until
from helpers.pages import about_of, exported

from lanterne.sound import files
from lanterne.sound.synth import RATE, to_pcm, tone

GAME = """\
from lanterne import Actor, Game
from lanterne.sound import tone
from lanterne.sound import looping


@looping
def hum():
    return tone(400, 1) * 0.2


class Probe(Game):
    title = "</title><script>window.isBroken = true</script>"
    canvas_size = (640, 360)
    controls = {"jump": ["space", "gamepad a"], "hang": "h", "fail": "f", "ring": "b"}
    controls["name"] = "n"
    sounds = {"ring": "ring.wav"}
    music = "hum"
    walked = jumps = running_jumps = tapped = 0
    has_title_screen = False

    def set_up(self):
        self.hero = self.add(Actor(100, 100))

    def step(self):
        self.walked += self.actions.direction.x
        self.jumps += self.pressed("jump")
        self.running_jumps += self.pressed("jump") and self.actions.direction.x > 0
        self.tapped = round(self.actions.tap.x) if self.actions.tap else self.tapped
        if self.pressed("name"):
            self.ask_text("Who?", then=self.greet)
        if self.pressed("ring"):
            self.emit("ring")
        if self.pressed("fail") and self.setup.seed == 666:
            self.walked /= 0
        while self.pressed("hang") and self.setup.seed == 666:
            pass

    def greet(self, name):
        self.name = name
"""
# What reaches the loudspeakers is kept, by a worklet as the page may be too busy to listen.
RECORDER = """
const code = `registerProcessor("ear", class extends AudioWorkletProcessor {
  process([[left]]) { if (left) this.port.postMessage(left.slice()); return true } })`;
const connect = AudioNode.prototype.connect;
window.heard = [];
AudioNode.prototype.connect = function (target) {
  const module = URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
  this.context.audioWorklet.addModule(module).then(() => {
    const ear = connect.call(this, new AudioWorkletNode(this.context, "ear"));
    ear.port.onmessage = ({ data }) => heard.push(data);
  });
  return connect.call(this, target);
};"""
GAMEPAD = """
window.pad = { index: 2, axes: [0, 0, 0, 0], buttons: [{ pressed: false, value: 0 }] };
navigator.getGamepads = () => [null, null, pad];"""
TOP = "/a/b%20c/"
SETTINGS = ("sound = false", "fullscreen = true")
STORED_SETTINGS = """new Promise((resolve) => {
  indexedDB.open("lanterne other").onsuccess = ({ target }) => {
    const file = target.result.transaction("files").objectStore("files").get("settings.toml");
    file.onsuccess = () => resolve(new TextDecoder().decode(file.result));
  };
})"""
DICE = """["random", "numpy.random"].map((name) => lanterne.game.frame.__func__.__builtins__
  .get("__import__")("importlib").import_module(name).random())"""
STORE = 'caches.open(`lanterne ${new URL(".", location)}`)'
SNAPSHOTS = f'{STORE}.then((store) => store.keys("memory", {{ ignoreSearch: true }}))'
SPOIL_THE_SNAPSHOT = f"""async () =>
  (await {STORE}).put((await {SNAPSHOTS})[0], new Response(new Uint8Array(64)))"""
REFUSAL = "{} = () => {{ throw new DOMException('', '{}') }}"


@pytest.fixture(scope="module")
def site(installed):
    """The game at a/b c/, and at other/ as another maker's would be."""
    folder = installed.folder / "probe site"
    with FileLock(installed.folder / "probe.lock"):
        if not folder.exists():
            (game := installed.folder / "probe").mkdir(exist_ok=True)
            (game / "game.py").write_text(GAME)
            with wave.open(str(game / "ring.wav"), "wb") as file:
                file.setparams((1, 2, RATE, 0, "NONE", ""))
                file.writeframes(to_pcm(tone(3000, 3) * 0.5))
            page = exported(installed, game, installed.folder / "probe zip")
            other = json.dumps(about_of(page) | {"key": "other"}).encode()
            for name, content in page.items():
                for top in ("a/b c", "other"):
                    is_changed = top == "other" and name.endswith("about.json")
                    (folder / top / name).parent.mkdir(parents=True, exist_ok=True)
                    (folder / top / name).write_bytes(other if is_changed else content)
    return folder


@pytest.fixture
def browser(site):
    with Browser(site) as opened:
        yield opened


def press(tab, key, times=1):
    for _ in range(times):
        tab.keyboard.press(key)


def test_keys_the_mouse_and_a_gamepad_play_in_an_iframe_of_any_size(browser):
    tab = browser.player(before=GAMEPAD, device_scale_factor=2).new_page()
    tab.goto("a/")
    style = "position: fixed; inset: 0; border: 0; width: 640px; height: 360px"
    tab.set_content(f'<iframe src="b c/?level=1&report=x" style="{style}"></iframe>')
    game = tab.frames[1]
    game.wait_for_function("lanterne.ready.then(() => true)")
    assert game.title().startswith("</title><script>") and not game.evaluate("window.isBroken")
    tab.mouse.click(200, 180)
    until(game, "state.tapped === 200")
    # On a French keyboard, the key that goes left has a Q on it.
    game.evaluate("dispatchEvent(new KeyboardEvent('keydown', {code: 'KeyA', key: 'q'}))")
    until(game, "state.walked < -3")
    game.evaluate("dispatchEvent(new KeyboardEvent('keyup', {code: 'KeyA', key: 'q'}))")
    press(tab, "Space", 3)
    until(game, "state.jumps === 3")
    game.evaluate("pad.axes[0] = 1; pad.buttons[0].pressed = true")
    until(game, "state.running_jumps === 1")
    tab.evaluate("document.querySelector('iframe').style.width = '300px'")
    game.wait_for_function("document.querySelector('canvas').width === 600")


def test_on_a_phone_one_finger_runs_while_another_jumps_and_a_name_is_typed(browser):
    phone = {"size": (844, 390), "has_touch": True, "is_mobile": True, "device_scale_factor": 2}
    tab = browser.open("a/b c/?level=1", **phone)
    until(tab, "ticks > 2")
    touch, stick, jump = fingers(tab), (100, 322), (780, 354)
    touch(stick)
    until(tab, "state.walked > 0")
    for count in (1, 2):
        touch(stick, jump)
        until(tab, f"state.running_jumps === {count}")
        touch(stick)
    assert tab.evaluate("[scrollY, visualViewport.scale]") == [0, 1]
    touch()

    press(tab, "n")  # a field that has the focus is what brings up a phone's keyboard
    tab.wait_for_function("document.activeElement.tagName === 'INPUT'")
    tab.keyboard.type("m Zox")
    press(tab, "Backspace")
    tab.keyboard.insert_text("é")  # as such a keyboard does, with no key
    press(tab, "Enter")
    until(tab, "state.name === 'm Zoé' && state.jumps === 2")
    tab.wait_for_function("document.activeElement.tagName === 'CANVAS'")


def test_a_save_made_as_the_tab_closes_is_there_offline_and_for_that_game_alone(browser):
    player = browser.player()
    tab = browser.open("a/b c/", player)
    tab.evaluate("lanterne.kept")
    press(tab, "Space", 2)
    until(tab, "state.jumps === 2")
    tab.close(run_before_unload=True)
    assert report(browser.open("other/", player))["state"]["jumps"] == 0
    browser.host.sent.clear()
    tab = browser.open("a/b c/", player)
    assert report(tab)["state"]["jumps"] == 2
    dice = tab.evaluate(DICE)
    assert {name for name in browser.host.sent if "/other/" not in name} <= {TOP, f"{TOP}sw.js"}
    tab.close()
    browser.stop_host()
    tab = browser.open("a/b c/index.html?quality=low", player)
    assert report(tab)["state"]["jumps"] == 2
    assert not {*dice} & {*tab.evaluate(DICE)}  # both visits began from one snapshot

    tab.evaluate(SPOIL_THE_SNAPSHOT)
    assert "invalid magic number" in browser.open("a/b c/", player).inner_text("#cover")
    assert tab.evaluate(SNAPSHOTS) == []  # so "Try again" will work


def test_a_new_version_is_played_at_the_next_visit_and_fetches_only_what_is_new(site, tmp_path):
    page = shutil.copytree(site / "other", tmp_path / "site")
    with Browser(page) as browser:
        tab = browser.open("./")
        tab.evaluate("lanterne.kept")
        [old], index = page.glob("page-*"), page / "index.html"
        old.rename(page / "page-new")
        index.write_text(index.read_text("utf-8").replace(old.name, "page-new"), "utf-8")
        browser.host.sent.clear()
        assert report(browser.open("./", tab.context))["game"] == "probe"
        assert "/page-new/main.js" in browser.host.sent
        assert not [name for name in browser.host.sent if "pyodide" in name or ".bin" in name]


def test_settings_last_though_two_tabs_each_change_one(browser):
    player = browser.player()
    tabs = [browser.open("other/?level=1", player) for _ in range(2)]
    for tab, key, line in zip(tabs, ("m", "F11"), SETTINGS, strict=True):
        until(tab, f"ticks > {report(tab)['ticks'] + 3}")  # a player takes longer to change tabs
        press(tab, key)
        while line not in (stored := tab.evaluate(STORED_SETTINGS)):
            assert report(tab)["ticks"] < 3000
    assert all(line in stored for line in SETTINGS)
    assert tabs[1].evaluate("Boolean(document.fullscreenElement)")


def test_sound_has_the_desktops_level_and_no_gap_on_a_slow_frame(browser):
    tab = browser.open("a/b c/?level=1", before=RECORDER)
    press(tab, "Space")
    tab.wait_for_function("heard.length && Math.max(...heard.at(-1)) > 0.19")
    press(tab, "b")
    tab.wait_for_function("Math.max(...heard.at(-1)) > 0.3")
    tab.evaluate("heard.length = 0; for (const end = Date.now() + 600; Date.now() < end; );")
    tab.wait_for_function("heard.length > 200")
    heard = np.array(tab.evaluate("heard.slice(0, 200).flatMap((each) => [...each])"))
    strengths = np.abs(np.fft.rfft(heard[: RATE // 2])) * 4 / RATE  # for each 2 Hz
    assert strengths[[200, 1500]] == pytest.approx([0.2, 0.5 * files.LEVEL], rel=0.05)


@pytest.mark.parametrize(("key", "line"), [("f", 34), ("h", 35)])
def test_a_mistake_or_an_endless_loop_is_told_at_its_line(browser, key, line):
    tab = browser.open("a/b c/?level=1&seed=666")
    with tab.expect_console_message(lambda said: "game.py:" in said.text) as told:
        press(tab, key)
    assert int(told.value.text.split("game.py:")[1][:2]) in (line, line + (key == "h"))
    assert report(tab)["seed"] == 666
    press(tab, "Escape")
    press(tab, "Enter")  # Start again, which now comes first
    until(tab, f"ticks > {report(tab)['ticks']}")


def test_what_stops_a_game_is_said_in_the_players_language(browser, site):
    def said(address="a/b c/", **settings):
        return browser.open(address, **settings).inner_text("#cover")

    assert "from the disk" in said((site / "other" / "index.html").as_uri())
    no_webgl = "HTMLCanvasElement.prototype.getContext = () => null"
    assert "a besoin de WebGL2" in said(before=no_webgl, locale="fr-CA")
    assert "needs WebGL2" in said("other/?language=en", before=no_webgl, locale="fr")
    assert "--seed" in said("other/?seed=many")
    for browser.host.cuts in ("packages-", "about.json", "storage.js"):
        assert "cut short" in said()


@pytest.mark.parametrize(
    ("refusal", "sentence"),
    [
        (REFUSAL.format("IDBFactory.prototype.open", "SecurityError"), "forbids storage"),
        (REFUSAL.format("IDBObjectStore.prototype.put", "QuotaExceededError"), "storage is full"),
    ],
    ids=["forbidden", "full"],
)
def test_with_no_storage_it_plays_and_says_so_until_the_context_is_lost(browser, refusal, sentence):
    tab = browser.open("other/", before=refusal)
    press(tab, "Space")
    until(tab, "state.jumps === 1")
    press(tab, "Escape")
    tab.get_by_text(sentence).wait_for()
    context = "document.querySelector('canvas').getContext('webgl2')"
    tab.evaluate(f"{context}.getExtension('WEBGL_lose_context').loseContext()")
    tab.get_by_text("graphics card").wait_for()
