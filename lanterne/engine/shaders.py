"""Has the graphics card compile a shader."""

import ctypes

from panda3d.core import MultiplexStream, Notify, RenderState, Shader, StringStream
from ursina import application

_messages = MultiplexStream()  # where Panda3D's messages go when we are not reading them
_messages.add_standard_output()
# The engine writes to it even after Python has ended, so Python must never free it.
ctypes.pythonapi.Py_IncRef(ctypes.py_object(_messages))


def compiled(vertex: str, fragment: str) -> Shader:
    """A shader that fails raises ValueError, with what the driver said."""
    shader = Shader.make(Shader.SL_GLSL, vertex, fragment)
    log, card = StringStream(), application.base.win.get_gsg()
    Notify.ptr().set_ostream_ptr(log, False)  # Panda3D says why only in its log
    try:
        is_read = shader and not shader.get_error_flag()
        if is_read and shader.prepare_now(card.prepared_objects, card):
            return shader
    finally:
        Notify.ptr().set_ostream_ptr(_messages, False)
    raise ValueError(log.data.decode(errors="replace"))


def release(shaders: list[Shader]) -> None:
    """Give back their memory. Each is compiled again if it is wanted."""
    for shader in shaders:
        shader.release_all()
    RenderState.clear_cache()
