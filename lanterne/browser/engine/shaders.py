"""Has the graphics card compile a shader."""

from lanterne.browser import renderer
from lanterne.browser.panda.inputs import Shader


def compiled(vertex: str, fragment: str) -> Shader:
    if complaint := renderer().compile(vertex, fragment):
        raise ValueError(complaint)
    return Shader(vertex, fragment)


def release(shaders: list[Shader]) -> None:
    for shader in shaders:
        renderer().release(*shader.texts)
