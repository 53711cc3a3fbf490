"""What comes before the first import of Ursina."""

# Load Pillow's fonts before a window opens. After that, on Linux, they would use Panda3D's much
# older copy of the FreeType library, which fails on some of our typefaces.
import PIL.ImageFont  # noqa: F401
from panda3d.core import load_prc_file_data


def import_ursina() -> None:
    # Importing Ursina opens the sound card, noisily when there is none. Our sound goes through
    # lanterne/sound/speaker.py, so the engine gets no card at all.
    load_prc_file_data("", "audio-library-name null")
    load_prc_file_data("", "notify-level-device fatal\nnotify-level-pnmimage error")
    import ursina  # noqa: F401
