"""The computer's sound output. Only the sound process and the doctor open it."""

import ctypes
from pathlib import Path

import panda3d
from panda3d.core import AudioManager, UserDataAudio, load_prc_file_data

DEVICE_NAME = 0x1013  # OpenAL's ALC_ALL_DEVICES_SPECIFIER


class SoundCard:
    def __init__(self) -> None:
        load_prc_file_data("", "audio-library-name p3openal_audio")
        self.device = AudioManager.create_AudioManager()
        self.is_there = self.device.is_valid()

    def start(self, rate: int) -> None:
        self.stream = UserDataAudio(rate, 2, True)
        self.playback = self.device.get_sound(self.stream)
        self.playback.play()

    def seconds_played(self) -> float:
        return self.playback.get_time()

    def feed(self, blocks: list[bytes]) -> None:
        for block in blocks:
            self.stream.append(block)
        self.device.update()

    def close(self) -> None:
        self.playback.stop()
        self.device.shutdown()

    def name(self) -> str:
        """Panda3D does not tell, but the OpenAL that is inside it may."""
        for library in Path(panda3d.__file__).parent.glob("*p3openal_audio*"):
            if ask := getattr(ctypes.CDLL(str(library)), "alcGetString", None):
                ask.restype = ctypes.c_char_p
                return (ask(None, DEVICE_NAME) or b"").decode(errors="replace")
        return ""
