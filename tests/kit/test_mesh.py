import numpy as np
import pytest
from pytest import approx

from lanterne.world.mesh import Mesh, facet_normals, on_map, yaw_of
from lanterne.world.shapes import ball, box, lathe, rod, slab

WHITE = "#ffffff"
SOLIDS = {
    "box": (box((1, 2, 3), WHITE), 6),
    "mirrored": (box((1, 2, 3), WHITE, (4, 0, 0)).mirrored().moved(4), 6),
    "turned": (box((1, 2, 3), WHITE).turned(30, 40, 50).scaled((2, 1, 1)), 12),
    "ball": (ball(2, WHITE, detail=2, smooth=True), 4.05),
    "rod": (rod((-1, 0, 0), (1, 0, 0), 1, WHITE, sides=4), 4),
    "lathe": (lathe([(0, -1), (1, 0), (0, 1)], WHITE, sides=4), 4 / 3),
    "slab": (slab([(-1, -1), (1, -1), (0, 1)], 3, WHITE), 6),
}


@pytest.mark.parametrize("name", SOLIDS)
def test_each_shape_is_closed_and_faces_outward(name):
    mesh, volume = SOLIDS[name]
    assert -np.linalg.det(mesh.places.reshape(-1, 3, 3)).sum() / 6 == approx(volume, rel=0.01)
    assert ((mesh.rows[:, 3:6] * facet_normals(mesh.places)).sum(axis=1) > 0).all()


def test_a_coarser_mesh_keeps_its_shape_and_loses_its_specks():
    fine = ball(2, WHITE, detail=3)
    mesh = (fine + box((0.1, 0.1, 0.1), WHITE, (3.2, 0.2, 0.2))).coarser(0.4)
    assert mesh.triangles < fine.triangles / 4
    assert np.linalg.norm(mesh.places, axis=1) == approx(1, abs=0.05)
    assert -np.linalg.det(mesh.places.reshape(-1, 3, 3)).sum() / 6 == approx(4, rel=0.1)


@pytest.mark.parametrize("facing", [0, 1, -2])
def test_a_model_is_placed_looking_along_an_angle_of_the_map(facing):
    nose = Mesh.of(np.array([(0, 0, 1)] * 3), WHITE).placed((5, 7), yaw_of(facing), height=2)
    assert nose.places[0] == approx(tuple(on_map((5 + np.cos(facing), 7 + np.sin(facing)), 2)))
