"""In a page, this is `panda3d.core`. A name that it lacks can be imported, and raises when used."""

from typing import NoReturn

from lanterne.browser.panda import (
    bounds,
    cameras,
    inputs,
    matrices,
    nodes,
    outputs,
    paths,
    states,
    text,
    vectors,
)


class Lacking(type):
    def __getattr__(cls, *_: object, **__: object) -> NoReturn:
        raise NotImplementedError(f"a page does not have Panda3D's {cls.__name__}")

    __call__ = __getattr__


class Fog:
    """Ursina's shaders take their fog as inputs, so nothing reads this, on a desktop either."""

    def __init__(self, *_: object) -> None:
        pass

    set_color = set_linear_range = __init__


class TextureStage:
    get_default = object


def in_camel_case(name: str) -> str:
    first, *others = name.split("_")
    return first + "".join(map(str.capitalize, others))


NAMES: dict[str, object] = {"Fog": Fog, "TextureStage": TextureStage}
for _module in (bounds, cameras, inputs, matrices, nodes, outputs, paths, states, text, vectors):
    NAMES |= {name: each for name, each in vars(_module).items() if name[0].isupper()}
NAMES |= {"Vec2": vectors.LVector2f, "Vec3": vectors.LVector3f, "Vec4": vectors.LVector4f}
NAMES |= {"Point3": vectors.LVector3f, "LensNode": cameras.Camera}
NAMES |= {"PTA_LMatrix4f": inputs.PTA_float, "PTA_LVecBase4f": inputs.PTA_float}
NAMES |= {"compose_matrix": matrices.compose_matrix, "decompose_matrix": matrices.decompose_matrix}
NAMES |= {"getModelPath": text.get_model_path}

# Each method has two spellings. And a save knows a vector by the name that it has on a desktop.
for _kind in {base for each in NAMES.values() if isinstance(each, type) for base in each.__mro__}:
    if _kind.__module__.startswith(__package__):
        _kind.__module__ = "panda3d.core"
        for _name, _method in list(vars(_kind).items()):
            if "_" in _name and _name[0].islower() and callable(_method):
                setattr(_kind, in_camel_case(_name), _method)


def __getattr__(name: str) -> object:
    if name.startswith("__"):
        raise AttributeError(name)
    return NAMES[name] if name in NAMES else Lacking(name, (), {})
