from dataclasses import replace

import cv2
import pytest

from tableref.datasets.dataset import open_dataset, open_or_begin
from tableref.datasets.labelling import Labelling
from tableref.datasets.recording import Recording
from tableref.datasets.rejects import Rejects
from tableref.datasets.review import Review
from tableref.datasets.shots import Label, Origin, Shot, corners_of
from tableref.datasets.unnamed import grouped
from vision.pictures import as_jpeg, write_picture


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
    review.commit(*review.without(grouped(review.dataset, review.shots.values())[:1]))
    assert names() == [["?"] * 2] * 3
    if undone:
        review.undo()
    recording = Recording("set", None)
    recording.add_photo(cloth.paint(("wizard", 120, 130, 70), ("chef", 330, 130, 0)), 0)
    (shot,) = (it for it in recording.dataset.shots() if it.recording == recording.id)
    assert (len(shot.labels), shot.held) == (1 + undone, False)


def test_a_cloths_letters_go_though_their_outlines_waver_and_a_card_on_them_stays(cloth):
    def lettered(seed, *cards):
        picture = cloth.paint(("chef", 380, 130, 0), seed=seed)
        cv2.putText(picture, "BANK", (40, 160), cv2.FONT_HERSHEY_SIMPLEX, 3, (255, 255, 255), 9)
        for card in cards:
            inside = cv2.fillConvexPoly(picture * 0, cloth.quad(*card[1:]).astype(int), (1, 1, 1))
            cv2.copyTo(cloth.paint(card), inside, picture)
        return picture

    def doubts(*poses):
        return tuple(Label(corners_of(cloth.quad(*pose)), None, origin=Origin.MODEL) for pose in poses)

    chef, frames = (380, 130, 0), [[(70, 130, 0), (382, 133, 2)], [(95, 122, 80)], [(75, 130, 10)]]
    for t, poses in enumerate(frames):
        picture = lettered(t, *[("king", *poses[0])] * (t == 2))
        open_or_begin("set").add(Shot("", "a", t, *cloth.size, doubts(chef, *poses)), as_jpeg(picture))
    review = Review(dataset := open_dataset("set"))
    first = dataset.shots()[0]
    false = [
        it for group in grouped(dataset, [first]) for it in group if it.corners != first.labels[0].corners
    ]
    review.commit(*review.without([[it] for it in false]))
    assert [shot.labels for shot in dataset.shots()] == [doubts(chef), doubts(chef), doubts(chef, *frames[2])]
    later = Labelling(doubts(chef, (60, 140, 40)), (corners_of(cloth.quad(100, 130)),))
    assert Rejects(dataset, dataset.shots()).taken_from(later, lettered(9)) == Labelling(doubts(chef), ())
