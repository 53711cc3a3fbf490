from random import Random

import pytest
from helpers.glb import packed, pillar
from PIL import Image

from lanterne.assets import glb
from lanterne.assets.clip_names import clip_for, clip_named
from lanterne.assets.library import Library
from lanterne.messages.model_words import WORDS


def linking(uri):
    return pillar(change=lambda contents: contents.update(images=[{"uri": uri}]))


def requiring(name):
    return pillar(change=lambda contents: contents.update(extensionsRequired=[name]))


BAD = {
    "empty": [b""],
    "cut_short": [b"glT", pillar()[:30], pillar()[:-9]],
    "not_gltf": [b"\x89PNG" + bytes(99), b'{"name": "some other JSON"}'],
    "version": [b"glTF\1\0\0\0" + pillar()[8:]],
    "damaged": [packed([]), pillar(change=lambda c: c["nodes"][1].update(children=[0]))],
    "no_geometry": [
        b'{"asset": {"version": "2.0"}}',
        packed({"asset": {}}),
        pillar(change=lambda c: c["nodes"][1].clear()),
    ],
    "compressed": [requiring("KHR_draco_mesh_compression")],
    "extension": [requiring("KHR_texture_basisu")],
    "url": [linking("https://example.invalid/skin.png")],
    "outside": [*map(linking, ("../a.png", "%2E%2E/a.png", "/a.png", "C:\\a.png", "..\\a.png"))],
    "missing": [linking("skin.png")],
    "too_deep": [packed({"nodes": [*({"children": [n + 1]} for n in range(500)), {}]})],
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


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("attack", "Sword_Attack_Heavy"),
        ("Attack", "Sword_Attack_Heavy"),
        ("block attack", "Block_Attack"),
        ("RUN", "Armature|Running|BaseLayer"),
        ("running", "Armature|Running|BaseLayer"),
        ("idle", "Breathing"),
        ("jump", "Jump_Idle"),
        ("swim", None),
    ],
)
def test_a_clip_is_found_by_a_near_name(name, expected):
    names = ["Block_Attack", "Sword_Attack_Heavy", "Armature|Running|BaseLayer", "Jump_Idle"]
    assert clip_named(name, [*names, "Breathing"]) == expected


def test_a_model_is_read_again_when_a_picture_that_it_links_to_is_saved(home, monkeypatch):
    monkeypatch.setattr("lanterne.assets.library.LOOK_EVERY", 0)
    (home / "models").mkdir(parents=True)
    (home / "models" / "ship.glb").write_bytes(linking("sail.png"))
    library = Library(["ship"], print)
    for width in (4, 8):
        Image.new("RGB", (width, 99 * width)).save(home / "models" / "sail.png")
        library.poll()
        library.wait()
        assert library.poll() == ["ship"] and not library.slots["ship"].reading
        pieces = library.slots["ship"].model.node.find_all_matches("**/+GeomNode")
        textures = [piece.get_shader_input("paint_picture").get_texture() for piece in pieces]
        assert max(texture.get_x_size() for texture in textures) == width
