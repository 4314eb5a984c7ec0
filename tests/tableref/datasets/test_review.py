from dataclasses import replace

import pytest

from referee.errors import BadInput
from tableref.datasets.dataset import open_dataset
from tableref.datasets.review import Review
from tableref.datasets.shots import Origin

PATCH = ((10, 10), (60, 10), (60, 80), (10, 80))


def test_the_least_sure_come_first(mice):
    shots = mice.shots()
    mice.save(replace(shots[0], confirmed=True))
    mice.save(replace(shots[3], labels=(replace(shots[3].labels[0], confidence=0.6),)))
    mice.save(replace(shots[5], labels=(replace(shots[5].labels[0], name=None),)))
    mice.save(replace(shots[7], patches=(PATCH,)))
    queue = Review(mice).queue()
    assert queue[:3] + queue[-1:] == [shots[place].id for place in (7, 5, 3, 0)]


def test_accepting_confirms_every_label_and_frees_a_held_frame(mice):
    id = mice.save(replace(mice.shots()[0], patches=(PATCH,))).id
    Review(mice).accept(id)
    shot = mice.shot(id)
    assert shot.confirmed and not shot.held and {label.origin for label in shot.labels} == {Origin.USER}


def test_a_new_name_is_carried_along_its_track_but_not_over_a_confirmed_one(cloth):
    ids = [cloth.keep("set", [("chef", 100, 100, 0)], t).id for t in range(3)]
    ids.append(cloth.keep("set", [("chef", 100, 100, 0)], 0, "another evening").id)
    review = Review(dataset := open_dataset("set"))
    review.accept(ids[2])
    assert review.rename(ids[0], 0, " نگار ") == 1
    labels = [dataset.shot(id).labels[0] for id in ids]
    assert [label.name for label in labels] == ["نگار", "نگار", "chef", "chef"]
    assert [label.origin for label in labels[:2]] == [Origin.USER, Origin.TRACK]


def test_a_patch_becomes_a_card_or_is_dismissed(mice):
    far = tuple((x + 300, y) for x, y in PATCH)
    id = mice.save(replace(mice.shots()[0], patches=(PATCH, far))).id
    review = Review(mice)
    assert review.add(id, PATCH, "king") == 3 and mice.shot(id).patches == (far,)
    review.dismiss(id, 0)
    assert not mice.shot(id).held and mice.shot(id).labels[3].corners == PATCH


def test_corners_that_cross_are_refused(mice):
    before = mice.shots()[0]
    with pytest.raises(BadInput, match="four corners"):
        Review(mice).reshape(before.id, 0, (PATCH[0], PATCH[2], PATCH[1], PATCH[3]))
    assert mice.shot(before.id) == before


def test_every_change_can_be_undone(mice):
    before, review = mice.shots(), Review(mice)
    id = before[0].id
    review.rename(id, 0, "skier")
    review.reshape(id, 1, PATCH)
    review.delete(id, 2)
    review.accept(id)
    assert [label.name for label in mice.shot(id).labels] == ["skier", "pirate"]
    review.discard(id)
    assert not mice.path_of(before[0]).exists()
    while review.can_undo:
        assert review.undo() == id
    assert mice.shots() == before and review.picture(id).shape == (270, 480, 3)


def test_a_wrongly_named_crop_stands_out(mice):
    shot = mice.shots()[1]
    mice.save(replace(shot, labels=(replace(shot.labels[0], name="chef"),)))
    crops = Review(mice).crops("chef")
    assert len(crops) == 6 and crops[0].shot == shot.id and crops[0].oddness > 1.5 * crops[1].oddness
