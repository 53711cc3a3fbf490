"""What the doctor tries, each in a process of its own. The imports are part of the trial."""

import ctypes
import json
import os
import tempfile
from typing import Any

from lanterne.errors import phrase

LAYOUTS = {"qwerty": "QWERTY", "azerty": "AZERTY", "qwertz": "QWERTZ"}
DEVICE_NAME = 0x1013  # OpenAL's ALC_ALL_DEVICES_SPECIFIER


def main(name: str) -> None:
    try:
        facts = {"sound": sound, "folder": folder}.get(name, lambda: picture(name != "window"))()
    except Exception as error:
        is_ours = type(error).__module__.startswith("lanterne.")
        facts = {
            "error": str(error).partition(":")[0] if is_ours else f"{type(error).__name__}: {error}"
        }
    print("\n" + json.dumps(facts), flush=True)
    os._exit(0)  # a driver that is unwell may hang as it closes


def picture(offscreen: bool) -> dict[str, Any]:
    import lanterne.engine.start  # noqa: F401
    from lanterne.controls.devices import Devices
    from lanterne.engine.window import Window

    window = Window((160, 90), offscreen)
    devices, card = Devices(window.app), window.output.get_gsg()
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


def sound() -> dict[str, Any]:
    from lanterne.engine.panda import AudioManager, load_prc_file_data

    load_prc_file_data("", "audio-library-name p3openal_audio")
    if not AudioManager.create_AudioManager().is_valid():
        return {"error": phrase("no output could be opened")}
    return {"device": device_name() or phrase("the system's default output")}


def device_name() -> str:
    """Panda3D does not tell, but the OpenAL that is inside it may."""
    from lanterne.engine.panda import FOLDER

    for library in FOLDER.glob("*p3openal_audio*"):
        ask = getattr(ctypes.CDLL(str(library)), "alcGetString", None)
        if ask:
            ask.restype = ctypes.c_char_p
            return (ask(None, DEVICE_NAME) or b"").decode(errors="replace")
    return ""


def folder() -> dict[str, Any]:
    from lanterne.disk import storage

    home = storage.home()
    try:
        home.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=home, buffering=0) as trial:
            trial.write(bytes(4096))
    except OSError as error:
        return {"error": phrase("{path} cannot be written: {cause}", home, error.strerror)}
    return {"folder": str(home), "log": str(max((home / "logs").glob("*.log"), default=""))}
