"""Buttons, and the boxes of `tell`, `ask` and `ask_text`."""

import pytest
from helpers.command import lanterne, sim
from helpers.rules import play, press
from helpers.small_games import shown, started, write_game

from lanterne import Actions, Button
from lanterne.controls import input_file
from lanterne.loading.problems import Problem

NOTE = """
notes, score = "", 7
def note(self, what="-"):
    self.notes += str(what)
"""
ASK = 'self.ask("Well?", {"Ant": (self.note, "a"), "Bee": (self.note, "b"), "No": None})'
NAME = 'self.ask_text("Who?", then=self.note, longest=12)'
MENU = (
    "for n in range(3):\n    self.add(Button(f'B{n}', 200, 70 + 70 * n, on_press=(self.note, n)))"
)


def on_screen(pack, folder, set_up, settings="", size=(640, 360)):
    return shown(pack, folder, set_up, settings=NOTE + settings, size=size)


def test_all_waits_while_a_box_is_open_and_goes_on_where_it_was(tmp_path):
    set_up = """
        self.one = self.add(Actor(0, 0, vx=60, lifetime=1))
        self.one.after(0.5, self.note, "t")
        self.one.tween(0.5, "linear", y=30)
        self.after(0.5, self.note, "g")
        """
    game = started(tmp_path, set_up, settings=NOTE + "def step(self):\n    self.score += 1").game
    play(game, 10)
    game.tell("One", "Two", then=game.note)
    play(game, 100, "right")
    press(game, "confirm")
    assert (game.one.place, game.score, game.notes) == (pytest.approx((10, 10)), 17, "")
    play(game, 1, "confirm")
    assert (game.score, game.notes) == (17, "-")
    play(game, 19)
    assert game.notes == "-"
    play(game, 1)
    assert (game.notes, game.one.y) == ("-tg", 30)


def test_boxes_take_turns_and_a_conversation_comes_first(tmp_path):
    set_up = 'self.tell("a", then=(self.tell, "b"))\nself.tell("c")\nself.win()'
    game, pages = started(tmp_path, set_up).game, []
    while not game.is_over:
        pages += game._kit_talks[0].pages
        press(game, "confirm")
    assert pages == ["a", "b", "c"]


@pytest.mark.parametrize(
    ("lines", "notes"),
    [
        ("1 choose=2\n1 text=Zo%C3%A9", "bZoé"),
        ("1 down\n1\n1 confirm\n1 TEXT = a%20%23%0AB", "ba #B"),
        ("1 choose=4\n1 up\n1 confirm\n1\n1 confirm\n1 text=" + "x" * 50, "x" * 12),
        ("30 choose=1 text=no\n1 text=yes", "ayes"),
    ],
)
def test_an_input_file_answers(tmp_path, lines, notes):
    (tmp_path / "in.txt").write_text(lines)
    file = write_game(tmp_path, f"{ASK}\n{NAME}", settings=NOTE)
    assert sim(file, "--inputs", tmp_path / "in.txt")["state"]["notes"] == notes


@pytest.mark.parametrize(
    "line", ["1 choose=0", "1 choose=x", "1 text=a text=b", "1 text=" + "x" * 201]
)
def test_a_wrong_answer_in_a_file_is_named(tmp_path, line):
    (tmp_path / "in.txt").write_text(line)
    answer = lanterne("sim", write_game(tmp_path), "--inputs", tmp_path / "in.txt")
    assert answer.status and "line 1" in answer.err


def test_answers_are_recorded_as_they_were_given(tmp_path):
    script, given = input_file.Script(), [Actions(choose=2)] * 2 + [Actions(text="É # %41 a=b:\n")]
    list(map(script.add, given))
    (tmp_path / "in.txt").write_text(script.as_text())
    assert list(input_file.read(tmp_path / "in.txt", "small", frozenset(), 1)) == given


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("self.ask('?', {})", "from 1 to 12 answers"),
        ("self.ask('?', ['a', 'b'])", "from 1 to 12 answers"),
        ("self.ask('?', {'a': lambda: 1})", "lambda"),
        ("self.ask_text('?', then=print)", "give a method"),
        ("self.tell()", "nothing to tell"),
        ("self.tell('Hi', self.win)", "then="),
        ("Button('Go', 1, 1, on_press=lambda: 1)", "lambda"),
    ],
)
def test_a_mistake_is_named_at_its_line(tmp_path, line, said):
    with pytest.raises(Problem) as caught:
        started(tmp_path, line)
    assert said in str(caught.value) and "small.py:4" in str(caught.value)


@pytest.mark.parametrize("pointer", ["mouse", "touch"])
def test_the_pointer_turns_pages_and_answers_and_reaches_nothing_behind(pack, tmp_path, pointer):
    opened = on_screen(pack, tmp_path, f"{MENU}\nself.tell('One', 'Two {{score}}')\n{ASK}")
    opened.pointer = pointer
    opened.click("B0")
    assert "Two 7" in opened.texts()
    opened.click("Two 7")
    opened.click("B0")
    opened.click("Bee")
    opened.click("B1")
    assert opened.game.notes == "b1" and "Well?" not in opened.texts()


def type_in(opened, text):
    for letter in text:
        key = "space" if letter == " " else letter.lower()
        opened.key_down(key)
        opened.services.devices._typed(letter)
        opened.key_up(key)
        opened.frames(1)


def test_typing_takes_accents_mutes_nothing_and_outlasts_a_new_size(pack, tmp_path):
    opened = on_screen(pack, tmp_path, NAME)
    opened.press("enter")
    type_in(opened, "Emma Zoe\u0301x")
    opened.resize(400, 500)
    opened.press("backspace", "escape")
    assert opened.scene.menus.name == "pause"
    opened.scene.resume()
    opened.frames(2)
    opened.press("enter")
    assert opened.game.notes == "Emma Zoé" and opened.services.settings.sound
    opened.press("m")
    assert not opened.services.settings.sound


def test_a_gamepad_types_on_a_pad_of_letters(pack, tmp_path):
    opened = on_screen(pack, tmp_path, NAME)
    opened.pad("dpad_right")
    opened.pad("dpad_right", "face_a", "face_a", "face_a", "face_b")
    opened.pad("dpad_up", "dpad_up", "dpad_left", "face_a")
    assert opened.game.notes in ("Bb", "Cc")


def test_a_mouse_alone_gets_the_pad_of_letters_by_pressing_ok(pack, tmp_path):
    opened = on_screen(pack, tmp_path, NAME)
    for key in ("OK", "B", "o", "OK"):
        opened.click(opened.where(key))
        opened.frames(3)
    assert opened.game.notes == "Bo"


def test_what_is_typed_stays_text(pack, tmp_path):
    greet = """
def greet(self, name):
    self.name = name
    for row, text in enumerate([name, f"Hi {name}!", "Bye {name}", "Score {score}"]):
        self.add(Text(text, 300, 30 + 40 * row))
    self.tell(f"So, {name.upper()}", then=(self.win, f"Bravo {name}"))
"""
    opened = on_screen(pack, tmp_path, 'self.ask_text("?", then=self.greet)', greet)
    type_in(opened, "{score}")
    opened.press("enter")
    shown_texts = {"{score}", "Hi {score}!", "Bye {score}", "Score 7", "So, {SCORE}"}
    assert shown_texts <= set(opened.texts())
    opened.press("enter")
    opened.settle()
    assert "Bravo {score}" in opened.texts()


@pytest.mark.parametrize("size", [(360, 640), (640, 360)])
def test_long_words_stay_in_the_window(pack, tmp_path, size):
    set_up = "self.ask('word ' * 110, {f'answer {n} ' * 5: None for n in range(6)}, who='W' * 90)"
    opened = on_screen(pack, tmp_path, set_up, size=size)
    opened.settle()
    boxes = [opened.box_of(label) for label in opened.labels()]
    assert len(boxes) == 8
    assert all(
        0 <= x < right <= size[0] and 0 <= y < foot <= size[1] for x, y, right, foot in boxes
    )


def test_keys_and_taps_press_buttons(tmp_path):
    game = started(tmp_path, MENU, settings=NOTE).game
    press(game, "confirm", "down", "confirm", "down", "down", "confirm", "up", "confirm")
    play(game, 1, tap=(200, 140))
    game.all(Button)[1].visible = False
    play(game, 1, tap=(200, 140))
    assert game.notes == "01021"


def test_a_key_that_the_game_uses_presses_no_button(pack, tmp_path):
    jump = 'controls = {"jump": "space"}\n'
    jump += 'def step(self):\n    self.notes += "j" * self.pressed("jump")'
    opened = on_screen(pack, tmp_path, MENU, jump)
    opened.press("space", "enter")
    assert opened.game.notes == "j0"


def test_buttons_and_boxes_work_in_3d(pack, tmp_path):
    opened = on_screen(
        pack, tmp_path, f"self.add(Meadow(Rect(-9, -9, 9, 9)))\n{MENU}\n{ASK}", "canvas_size = None"
    )
    opened.click("Ant")
    opened.click("B2")
    assert opened.game.notes == "a2"


def test_no_card_covers_a_games_own_menu(pack, tmp_path):
    file = write_game(tmp_path, MENU, settings=NOTE + "has_title_screen = False")
    assert pack(str(file), screen="briefing").texts() == ["B0", "B1", "B2"]


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("self.add(Button('Go', 1, 1, on_press=self.note(3)))", "(self.note, 3)"),
        ("self.add(Button('Go', 1, 1, on_click=self.note))", "on_press"),
        ("self.add(Button('Go', 1, 1, on_press=(self.note, 1, 2)))", "given 2 values"),
        ("self.ask_text('?', then=self.restart)", "given 1 values"),
        ("self.said = self.ask('?', {'a': None})", "comes later"),
        ("self.tell('Hi {ntoes}')", "'ntoes'"),
        ("self.memory.get('a')", "setup.memory"),
    ],
)
def test_check_names_a_beginners_slip(tmp_path, line, said):
    out = lanterne("check", write_game(tmp_path, line, settings=NOTE)).out
    assert "small.py:7" in out and said in out


def test_a_button_that_is_not_enabled_is_passed_over(tmp_path):
    game = started(tmp_path, MENU, settings=NOTE).game
    game.all(Button)[0].enabled = False
    play(game, 1, tap=(200, 70))
    press(game, "confirm")
    assert game.notes == "1"
