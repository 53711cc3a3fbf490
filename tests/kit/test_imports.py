from random import Random

import pytest
from helpers.glb import packed, pillar
from panda3d.core import GeomVertexReader

from kit.assets import glb
from kit.assets.clips import clip_for
from kit.assets.library import Reading
from kit.assets.words import WORDS


def linking(uri):
    return pillar(change=lambda contents: contents.update(images=[{"uri": uri}]))


def requiring(name):
    return pillar(change=lambda contents: contents.update(extensionsRequired=[name]))


BAD = {
    "empty": [b""],
    "cut_short": [b"glT", pillar()[:30], pillar()[:-9]],
    "not_gltf": [b"\x89PNG" + bytes(99), b'{"asset": {"version": "2.0"}}'],
    "version": [b"glTF\1\0\0\0" + pillar()[8:]],
    "damaged": [packed([]), pillar(change=lambda c: c["nodes"][1].update(children=[0]))],
    "no_geometry": [packed({"asset": {}}), pillar(change=lambda c: c["nodes"][1].clear())],
    "compressed": [requiring("KHR_draco_mesh_compression")],
    "extension": [requiring("EXT_texture_webp")],
    "url": [linking("https://example.invalid/skin.png")],
    "outside": [*map(linking, ("../a.png", "%2E%2E/a.png", "/a.png", "C:\\a.png", "..\\a.png"))],
    "missing": [linking("skin.png")],
    "too_detailed": [pillar(change=lambda c: c["accessors"][2].update(count=3_000_003))],
}


@pytest.mark.parametrize("cause", BAD)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, cause):
    path = tmp_path / "model.glb"
    for content in BAD[cause]:
        path.write_bytes(content)
        with pytest.raises(glb.BadModel) as bad:
            glb.inspect(path)
        assert bad.value.cause == cause and f"bad_{cause}" in WORDS["en"]


def test_a_file_past_100_mb_is_refused_unread(tmp_path):
    with (tmp_path / "huge.glb").open("wb") as file:
        file.truncate(100 * 2**20 + 1)
    with pytest.raises(glb.BadModel, match="too_large"):
        glb.inspect(tmp_path / "huge.glb")


def test_a_picture_beside_the_model_is_allowed(tmp_path):
    (tmp_path / "my skin.png").write_bytes(b"")
    (tmp_path / "model.glb").write_bytes(linking("my%20skin.png"))
    assert glb.inspect(tmp_path / "model.glb") == 12


def test_any_damage_gives_a_cause_and_never_another_error(tmp_path):
    rng, path, refused = Random(0), tmp_path / "model.glb", 0
    original = pillar(["Walk"])
    for _ in range(400):
        content = bytearray(original)
        content[rng.randrange(1500)] = rng.choice(b'0123456789-"[]{}\0\xff')
        path.write_bytes(content)
        try:
            glb.inspect(path)
        except glb.BadModel:
            refused += 1
    assert 100 < refused < 400


@pytest.mark.parametrize(
    ("purpose", "expected"),
    [("walk", "Rig|WALK"), ("run", "fastRun"), ("idle", "Survey"), ("hurt", None), ("sleep", None)],
)
def test_clips_are_found_by_the_words_of_their_names(purpose, expected):
    names = ["Walk_Backwards", "Rig|WALK", "Drunk", "fastRun", "Survey", "White", "Visit"]
    assert clip_for(purpose, names) == expected


def with_a_camera(contents):
    contents["cameras"] = [{"type": "orthographic", "orthographic": {"xmag": 1, "ymag": 1}}]
    contents["nodes"][0]["camera"] = 0


def as_a_strip(contents):
    contents["meshes"][0]["primitives"][0]["mode"] = 5


def with_an_old_material(contents):
    old = {"diffuseTexture": {"index": 0}}
    contents["materials"] = [{"extensions": {"KHR_materials_pbrSpecularGlossiness": old}}]


def with_packed_uvs(contents):
    contents["accessors"][1] |= {"componentType": 5123, "normalized": True}


@pytest.mark.parametrize(
    "change", [with_a_camera, as_a_strip, with_an_old_material, with_packed_uvs]
)
def test_legal_gltf_that_the_loader_trips_on_still_gives_a_textured_model(tmp_path, change):
    (tmp_path / "model.glb").write_bytes(pillar(change=change))
    reading = Reading(tmp_path / "model.glb")
    reading.join()
    model = reading.result()
    shape = model.node.find("**/+GeomNode").node().get_geom(0)
    assert shape.get_primitive(0).get_num_faces() == (34 if change is as_a_strip else 12)
    assert [texture.get_x_size() for texture in model.node.find_all_textures()] == [3]
    if change is with_packed_uvs:
        uvs = GeomVertexReader(shape.get_vertex_data(), "texcoord.0")
        assert all(0 <= part <= 1 for _ in range(8) for part in uvs.get_data2())
