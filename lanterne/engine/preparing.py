"""What comes before the first import of Ursina."""

from types import SimpleNamespace

# Load Pillow's fonts before a window opens. After that, on Linux, they would use Panda3D's much
# older copy of the FreeType library, which fails on some of our typefaces.
import PIL.ImageFont  # noqa: F401
from panda3d.core import LoaderFileTypeRegistry, load_prc_file_data

from lanterne.engine.put_off import put_off


def import_ursina() -> None:
    # Importing Ursina opens the sound card, noisily when there is none. Our sound goes through
    # lanterne/sound/speaker.py, so the engine gets no card at all.
    load_prc_file_data("", "audio-library-name null")
    load_prc_file_data("", "notify-level-device fatal\nnotify-level-pnmimage error")
    _put_off_gltf()
    import ursina  # noqa: F401


def _put_off_gltf() -> None:
    """Panda3D's reader of glTF is slow to find and to import, and our models do without it."""
    waiting = put_off("gltf")
    vars(waiting)["patch_loader"] = lambda _: None  # Ursina calls it, and the reader has none
    load_prc_file_data("", "loader-support-entry-points false")
    for ending in ("glb", "gltf"):
        reader = SimpleNamespace(name=ending, load=lambda: waiting._loader.GltfLoader)
        LoaderFileTypeRegistry.get_global_ptr().register_deferred_type(reader)
