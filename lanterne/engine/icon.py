"""The window's icon. In an exported game, the file is that game's."""

import ctypes
import sys
from pathlib import Path

from panda3d.core import Filename, GraphicsOutput, WindowProperties

ICON = Path(__file__).with_name("icon.ico")
SET_ICON, AN_ICON, FROM_A_FILE = 0x80, 1, 0x10  # Windows' own numbers


def give_icon_to(window: GraphicsOutput) -> None:
    if sys.platform == "win32":  # there, Panda3D cannot open a path that has an accent
        user = ctypes.WinDLL("user32")
        user.LoadImageW.restype = ctypes.c_void_p
        handle = ctypes.c_void_p(window.get_window_handle().get_int_handle())
        for is_large, side in enumerate((16, 48)):
            picture = user.LoadImageW(None, str(ICON), AN_ICON, side, side, FROM_A_FILE)
            user.SendMessageW(handle, SET_ICON, is_large, ctypes.c_void_p(picture))
    else:
        file = Filename.from_os_specific(str(ICON))
        window.request_properties(WindowProperties(icon_filename=file))
