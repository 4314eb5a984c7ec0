import cv2
import numpy as np
import pytest

from referee.errors import BadInput
from tableref.training.scenes.boxes import lesson
from tableref.training.scenes.dice import Dice
from tableref.training.scenes.faces import hard_deck
from tableref.training.scenes.material import Material
from tableref.training.scenes.replay import Replay
from tableref.training.scenes.scene import LEAST_SHOWN, SIZE, Scene, Scenes, spun
from vision.finding import Finder
from vision.geometry import card_size, overlap
from vision.pictures import write_picture


def scenes(seed):
    return Scenes(Material(), seed, stock=6)


def test_a_seed_gives_the_same_scenes():
    assert (scenes(1).make().picture == scenes(1).make().picture).all()
    assert (scenes(1).make().picture != scenes(2).make().picture).any()


def test_labels_stay_on_their_cards_through_turning_mirroring_and_cropping():
    replay, finder = Replay(scenes(3), kept=60), Finder()
    fits = []
    for _ in range(60):
        scene = replay.make()
        assert scene.picture.shape == (SIZE, SIZE, 3)
        for quad, shown in zip(scene.quads, scene.shown, strict=True):
            assert shown >= LEAST_SHOWN
            assert cv2.contourArea(quad, oriented=True) > 0
            if shown > 0.95 and card_size(quad)[0] > 25:
                card = finder.check(scene.picture, quad)
                fits.append(card is not None and overlap(card.quad, quad) > 0.8)
    assert len(fits) > 30
    assert np.mean(fits) > 0.85


def test_a_box_on_a_card_is_taught_its_corners_and_one_beside_it_is_no_card():
    quad = np.array([(50, 50), (110, 50), (110, 140), (50, 140)], np.float32)
    scene = Scene(np.zeros((SIZE, SIZE, 3), np.uint8), [quad], [1.0], [])
    near = lesson(Dice(0), scene, quad + np.array((6, 0), np.float32))
    assert near.card
    assert np.abs(near.corners).sum(axis=1) == pytest.approx([0.1] * 4, abs=1e-3)
    assert lesson(Dice(0), scene, quad + 100).card is False


def test_no_two_faces_of_a_deck_are_the_same():
    dice = Dice(4)
    for _ in range(20):
        deck = hard_deck(dice, Material(), 6)
        assert len({face.tobytes() for face in deck}) == 6


def test_material_is_read_from_its_folders(tmp_path):
    with pytest.raises(BadInput, match="no pictures under"):
        Material.load(tmp_path)
    (tmp_path / "tables/oak").mkdir(parents=True)
    write_picture(tmp_path / "tables/oak/a.png", np.full((40, 40, 3), 90, np.uint8))
    assert len(Material.load(tmp_path).tables) == 1


@pytest.mark.parametrize("turn", [0.3, 0.8, 2.0])
def test_any_square_around_a_round_card_is_its_outline(turn):
    quad = np.array([(50, 50), (130, 50), (130, 110), (50, 110)], np.float32)
    scene = Scene(np.zeros((SIZE, SIZE, 3), np.uint8), [quad], [1.0], [], discs=True)
    taught = lesson(Dice(0), scene, spun(quad, turn))
    assert taught.card
    assert np.abs(taught.corners).max() < 1e-3
