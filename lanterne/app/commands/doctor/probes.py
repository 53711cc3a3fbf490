"""What the doctor tries, each in a process of its own. The imports are part of the trial."""

import json
import os
import tempfile

from lanterne.errors import phrase

LAYOUTS = {"qwerty": "QWERTY", "azerty": "AZERTY", "qwertz": "QWERTZ"}


def main(name: str) -> None:
    try:
        facts = {"sound": sound, "folder": folder}.get(name, lambda: picture(name != "window"))()
    except Exception as error:
        is_ours = type(error).__module__.startswith("lanterne.")
        cause = str(error).partition(":")[0] if is_ours else f"{type(error).__name__}: {error}"
        facts = {"error": cause}
    print("\n" + json.dumps(facts), flush=True)
    os._exit(0)  # a driver that is unwell may hang as it closes


def picture(offscreen: bool) -> dict[str, object]:
    import lanterne.engine.start  # noqa: F401
    from lanterne.controls.window_devices import WindowDevices
    from lanterne.engine.window import Window

    window = Window((160, 90), offscreen)
    devices, card = WindowDevices(window.app), window.output.get_gsg()
    window.step()
    top_row = "".join(devices.keyboard.printed.get(key, "") for key in "qwerty")
    return {
        "renderer": f"{card.get_driver_renderer()}, OpenGL {card.get_driver_version()}",
        "is_software": window.draws_in_software,
        "keyboard": LAYOUTS.get(
            top_row, top_row and phrase("its top row begins {letters}", top_row.upper())
        ),
        "gamepads": [pad.name for pad in devices.pads],
    }


def sound() -> dict[str, object]:
    from lanterne.engine.sound_card import SoundCard

    if not (card := SoundCard()).is_there:
        return {"error": phrase("no output could be opened")}
    return {"device": card.name() or phrase("the system's default output")}


def folder() -> dict[str, object]:
    from lanterne.disk import storage

    home = storage.home()
    try:
        home.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=home, buffering=0) as trial:
            trial.write(bytes(4096))
    except OSError as error:
        return {"error": phrase("{path} cannot be written: {cause}", home, error.strerror)}
    return {"folder": str(home), "log": str(max((home / "logs").glob("*.log"), default=""))}
