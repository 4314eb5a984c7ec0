from dataclasses import replace

import pytest

from tableref.datasets.dataset import open_dataset
from tableref.datasets.recording import Recording
from tableref.datasets.review import Review
from tableref.datasets.unnamed import grouped
from vision.pictures import write_picture


def names(dataset="set"):
    return [sorted(label.name or "?" for label in shot.labels) for shot in open_dataset(dataset).shots()]


@pytest.mark.parametrize("again", ["collect", "name"])
def test_frames_from_before_the_deck_get_their_names_afterwards(tableref, cloth, tmp_path, again):
    (photos := tmp_path / "photos").mkdir()
    for number in range(2):
        write_picture(photos / f"{number}.jpg", cloth.paint(*cloth.layout(number)))
    tableref("dataset", "collect", photos, "--name", "set")
    words = [photos, "--name", "set"] if again == "collect" else ["set"]
    assert "Named 6 cards" in tableref("dataset", again, *words, "--deck", "mice")[1]
    assert names() == [sorted(card[0] for card in cloth.layout(number)) for number in range(2)]


@pytest.fixture
def review(cloth):
    """Three frames of unnamed cards. The wizard is in all, the last time as a patch."""
    for number in range(3):
        shot = cloth.keep("set", cloth.layout(number), number)
        labels = tuple(replace(label, name=None, track=None) for label in shot.labels)
        patches = (labels[0].corners,) * (number == 2)
        open_dataset("set").save(replace(shot, labels=labels[len(patches) :], patches=patches))
    return Review(open_dataset("set"))


def test_copies_are_grouped_and_named_at_once(review):
    groups = grouped(review.dataset, review.shots.values())
    assert list(map(len, groups)) == [3, 2, 2, 1, 1]
    review.name_all(groups[0], "wizard")
    assert names() == [["?", "?", "wizard"]] * 3 and not any(shot.held for shot in review.dataset.shots())
    review.undo()
    assert names() == [["?"] * 3, ["?"] * 3, ["?"] * 2]


@pytest.mark.parametrize("undone", [False, True])
def test_what_is_rejected_once_stays_out_of_every_frame_and_of_later_ones(review, cloth, undone):
    review.reject_all(grouped(review.dataset, review.shots.values())[0])
    assert names() == [["?"] * 2] * 3
    if undone:
        review.undo()
    recording = Recording("set", None)
    recording.add_photo(cloth.paint(("wizard", 120, 130, 70), ("chef", 330, 130, 0)), 0)
    (shot,) = (it for it in recording.dataset.shots() if it.recording == recording.id)
    assert (len(shot.labels), shot.held) == (1 + undone, False)
