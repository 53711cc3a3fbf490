"""A part, as Panda3D draws it."""

import numpy as np
from panda3d import core as p3d

from lanterne.assets.gltf.parts import Part
from lanterne.assets.gltf.skeleton import Skeleton
from lanterne.engine.panda import Geom

MEANINGS = {"vertex": Geom.C_point, "normal": Geom.C_normal, "color": Geom.C_color}
KINDS = {"float32": Geom.NT_float32, "uint16": Geom.NT_uint16, "uint32": Geom.NT_uint32}


def geom_of(part: Part, skeleton: Skeleton) -> Geom:
    count = len(part.columns["vertex"])
    everywhere = p3d.SparseArray.lower_on(count)
    columns = [
        (name, MEANINGS.get(name, Geom.C_other), rows.astype("float32"))
        for name, rows in part.columns.items()
    ]
    layout, sliders = p3d.GeomVertexFormat(), p3d.SliderTable()
    for target, morph in enumerate(part.morphs):
        slider = skeleton.slider_of(part.node, target)
        sliders.add_slider(slider, everywhere)
        for name, rows in morph.items():
            column = f"{name}.morph.{slider.name.name}"
            columns.append((column, Geom.C_morph_delta, rows.astype("float32")))
    if part.bones:
        blends, numbers = _blends(part, skeleton)
        blends.set_rows(everywhere)
        columns.append(("transform_blend", Geom.C_index, np.broadcast_to(numbers, (count, 1))))
        animated = p3d.GeomVertexAnimationSpec()
        animated.set_panda()
        layout.set_animation(animated)

    for name, meaning, rows in columns:
        array = p3d.GeomVertexArrayFormat()
        array.add_column(name, rows.shape[1], KINDS[rows.dtype.name], meaning, 0, rows.itemsize)
        layout.add_array(array)
    data = p3d.GeomVertexData("part", p3d.GeomVertexFormat.register_format(layout), Geom.UH_static)
    for number, (_, _, rows) in enumerate(columns):
        data.modify_array_handle(number).copy_data_from(rows.tobytes())
    if part.bones:
        data.set_transform_blend_table(blends)
    if part.morphs:
        data.set_slider_table(p3d.SliderTable.register_table(sliders))

    geom, triangles = Geom(data), p3d.GeomTriangles(Geom.UH_static)
    triangles.set_index_type(Geom.NT_uint32)
    corners = part.triangles.astype("uint32").tobytes()
    triangles.modify_vertices().modify_handle().copy_data_from(corners)
    geom.add_primitive(triangles)
    return geom


def _blends(part: Part, skeleton: Skeleton) -> tuple[p3d.TransformBlendTable, np.ndarray]:
    """Each different mix of bones, and the number of the one that each vertex has."""
    transforms = [skeleton.transform_of(bone) for bone in part.bones]
    table, numbers = p3d.TransformBlendTable(), []
    for bones, weights in zip(part.bone_numbers.tolist(), part.weights.tolist(), strict=True):
        blend = p3d.TransformBlend()
        for bone, weight in zip(bones, weights, strict=True):
            if weight:
                blend.add_transform(transforms[bone], weight)
        numbers.append([table.add_blend(blend)])
    # Panda3D is quicker with short numbers.
    return table, np.array(numbers, "uint16" if table.get_num_blends() < 2**16 else "uint32")
