"""Checks lesson E: the hero has the pupil's own picture, and a coin their own sound."""

from pathlib import Path
from typing import Any

from lanterne.assets import pictures
from lanterne.assets.pictures import Sheet
from lanterne.disk import files
from lanterne.lessons.coins import coins_of, hero_of, touch
from lanterne.lessons.goals import Goal, Trials, Wrong
from lanterne.sound import recipes

LARGEST = 40  # px: a cell of the next lesson's map


def has_a_picture(trials: Trials) -> None:
    game = trials.start()
    if not (texture := hero_of(game).texture):
        raise Wrong("It has none. In the class `Hero`, give it a `texture`, as the lesson shows.")
    frames = game._kit_files().frames(texture)
    name = texture.picture if isinstance(texture, Sheet) else texture
    game_file = game._kit_files().game_file
    path = isinstance(name, str | Path) and files.search(str(name), game_file, pictures.SUFFIXES)
    if path and path.read_bytes() in (each.read_bytes() for each in files.STOCK.glob("*.png")):
        raise Wrong("That is one of Lanterne's. Draw yours with `Art`, or name your `.png` file.")
    if not frames.bitmap.image.rows[:, :, 3].any():
        raise Wrong("It is there, but it is hidden.")


def is_small(trials: Trials) -> None:
    if (side := max(hero_of(trials.start()).area[2:])) > LARGEST:
        raise Wrong("It is {side:.0f} px. In its class, write `size = 30`.", side=side)


def coins_have_one(trials: Trials) -> None:
    game = trials.start()
    for coin in coins_of(game):
        if not coin.texture:
            raise Wrong('They have none. `texture = "coin"` gives them one of Lanterne\'s.')
        game._kit_files().frames(coin.texture)


def sounds_of_a_coin(trials: Trials) -> tuple[Any, list[str]]:
    game = trials.start()
    game.add(type(coins_of(game)[0])(-500, -500))  # so that the one that is taken is not the last
    quiet = set[str]()
    for _ in range(30):
        trials.play(1)
        if game.ticks > 1:
            quiet |= {event.name for event in game.events} & game.sounds.keys()
    if quiet:
        raise Wrong("It sounds with no coin taken. `game.emit` must be indented under the `if`.")
    events = [event.name for event in touch(trials, coins_of(game)[0])]
    if not events:
        raise Wrong('Nothing is announced. As the coin goes, call `game.emit("taken")`.')
    if not (heard := [game.sounds[name] for name in events if name in game.sounds]):
        raise Wrong('`"{event}"` is announced, but it is not in `sounds`.', event=events[0])
    return game, heard


def is_heard(trials: Trials) -> None:
    sounds_of_a_coin(trials)


def is_own_sound(trials: Trials) -> None:
    game, heard = sounds_of_a_coin(trials)
    names = [game._kit_files().sound(name) for name in heard]
    modules = {name: getattr(recipes.RECIPES.get(name), "__module__", "") for name in names}
    own = [name for name in names if not modules[name].startswith("audio.")]
    if not own:
        raise Wrong("That is one of Lanterne's. Name a file of yours, or write a recipe.")
    if not any(abs(recipes.render(name)).max(initial=0) > 0.005 for name in own):
        raise Wrong("It is silent.")


GOALS = [
    Goal(has_a_picture, "The hero has a picture of your own."),
    Goal(is_small, "It is 40 px at most."),
    Goal(coins_have_one, "The coins have a picture."),
    Goal(is_heard, "Taking a coin makes a sound."),
    Goal(is_own_sound, "That sound is your own."),
]
