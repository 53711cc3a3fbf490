"""Plays someone else's game, in its sandbox (visit.js)."""

from lanterne.browser import playing

_open: list[playing.PagePlay] = []


def begin(flags: list[str]) -> playing.PagePlay | str:
    game = playing.begin(flags)
    if not isinstance(game, str):
        game.services.keeps_saves = False
        _open.append(game)
    return game


def play() -> None:
    """The page's button. It does what the first button of the game's own screen does."""
    answers = {"title": "resume", "pause": "resume", "ending": "again"}
    for game in _open:
        now = game.director.switcher.playing
        if now and now.menus.name in answers:
            with game.director.careful():
                now.answer(answers[now.menus.name])
