import cv2
import numpy as np
import pytest

from referee.sightings import Glimpsed, Landed, Left, Moved, Settled, Touch
from vision.finding import Finder

PILE, BESIDE = (0.56, 0.5), (0.36, 0.5)


def story(sightings):
    return [
        (type(seen).__name__, getattr(seen, "card", None), getattr(seen, "seat", None))
        for seen in sightings
        if not getattr(seen, "already", False)
    ]


@pytest.mark.parametrize(
    "table",
    [
        {},
        {"size": (480, 360), "card": 0.2, "cloth": (90, 135, 185), "rate": 20},
        {"size": (800, 450), "card": 0.11, "cloth": (215, 220, 220), "rate": 15, "noise": 0},
    ],
    ids=["green felt", "wood like skin, close", "white, far and slow"],
)
def test_each_card_lands_and_leaves_once_with_its_seat(sketch, table):
    film = sketch(**table)
    first = film.put("West", "ant-2", BESIDE, 0.8)
    film.put("North", "spider-5", (0.6, 0.45), 2.0, turn=20, shown=True)
    film.take("South", first, 3.3)
    seen = [it for it in film.watch(Landed, Left, Moved, Touch) if getattr(it, "struck", True)]
    assert story(seen) == [
        ("Landed", "ant-2", "West"),
        ("Landed", "spider-5", "North"),
        ("Left", "ant-2", "South"),
    ]
    assert [each.t for each in seen] == pytest.approx([1.05, 2.25, 3.3], abs=0.35)
    assert seen[2].track == seen[0].track
    assert seen[0].place.distance(*BESIDE) < 0.1
    assert [card.name for card in film.watcher.cards] == ["spider-5"]


def test_cards_in_the_first_frame_were_put_down_by_nobody(sketch):
    film = sketch()
    film.lay("number-3", PILE)
    film.lay("back", BESIDE)
    seen = film.watch()
    assert sorted((each.card, each.seat, each.already) for each in seen) == [
        ("back", None, True),
        ("number-3", None, True),
    ]
    assert film.watcher.picture_of(seen[0].track).shape[2] == 3
    assert film.watcher.picture_of(99) is None


def test_a_pile_grows_and_a_card_taken_back_uncovers_the_one_below(sketch):
    film = sketch()
    film.lay("number-2", PILE)
    film.put("North", "number-4", (0.565, 0.51), 0.8, turn=12)
    wrong = film.put("East", "number-3", (0.555, 0.49), 2.0, turn=-15)
    film.take("East", wrong, 3.4)
    bottom, four, three, left = seen = film.watch(Landed, Left, Touch)
    assert story(seen) == [
        ("Landed", "number-4", "North"),
        ("Landed", "number-3", "East"),
        ("Left", "number-3", "East"),
    ]
    assert (four.covers, three.covers, left.uncovers) == (bottom.track, four.track, four.track)


@pytest.mark.parametrize(("turn", "shown"), [(45, False), (12, True)], ids=["askew", "nearly square"])
def test_a_card_that_lands_on_its_twin_is_another_card(sketch, turn, shown):
    film = sketch()
    film.lay("cockroach-3", PILE)
    film.put("South", "cockroach-3", (0.563, 0.505), 0.8, turn=turn, shown=shown)
    assert story(film.watch(Landed, Left, Moved)) == [("Landed", "cockroach-3", "South")]


def test_a_nudged_card_is_still_the_same_card(sketch):
    film = sketch()
    film.lay("ant-1", PILE)["end"] = 0.9
    film.visit("East", PILE, 0.8)
    film.lay("ant-1", (0.585, 0.52), turn=8, start=0.9)
    lying, moved = film.watch(Landed, Left, Moved)
    assert isinstance(moved, Moved)
    assert moved.track == lying.track
    assert moved.place.distance(0.585, 0.52) < 0.1


def test_a_card_that_is_covered_before_its_hand_has_gone_is_its_own_players(sketch):
    film = sketch()
    film.lay("number-1", PILE)
    film.put("North", "number-2", (0.56, 0.49), 0.8, turn=15, shown=True)
    film.put("South", "number-5", (0.565, 0.5), 1.35, turn=-10)
    assert story(film.watch(Landed, Left)) == [
        ("Landed", "number-2", "North"),
        ("Landed", "number-5", "South"),
    ]


def test_a_card_that_is_grabbed_at_once_both_lands_and_leaves(sketch):
    film = sketch()
    film.lay("ant-4", BESIDE)
    film.take("East", film.put("North", "moth-2", PILE, 0.8, shown=True), 1.45)
    assert story(film.watch(Landed, Left)) == [("Landed", "moth-2", "North"), ("Left", "moth-2", "East")]


def test_a_card_is_read_in_the_hand_that_brings_it(sketch):
    film = sketch()
    film.lay("ant-4", BESIDE)
    film.visit("East", PILE, 1.6, takes=1.2, carries=("moth-2", 0))
    assert {(it.likely[0], it.seat) for it in film.watch(Glimpsed)} == {("moth-2", "East")}


def test_a_card_that_is_only_held_over_the_table_is_never_named(sketch):
    film = sketch()
    film.visit(
        "West", PILE, 0.6, stays=0, carries=("moth-5", 0), ease=lambda share: min(2 * share, 1), takes=0.55
    )
    film.visit(
        "East", BESIDE, 3.0, stays=0, carries=("moth-1", 0), ease=lambda share: min(5 * share, 1), takes=1.7
    )
    assert film.watch(Landed) == []


def test_an_arm_that_passes_over_cards_changes_none(sketch):
    film = sketch()
    for index, name in enumerate(["ant-1", "ant-2", "spider-3"]):
        film.lay(name, (0.3 + 0.12 * index, 0.5))
    film.visit("West", (0.85, 0.5), 0.9, stays=0.6)
    assert story(film.watch(Landed, Left, Moved, Touch)) == []


def test_a_draw_is_a_touch_on_the_face_down_pile(sketch):
    film = sketch()
    film.lay("number-2", PILE)
    film.lay("back", BESIDE)
    film.visit("East", BESIDE, 0.9)
    seen = film.watch(Landed, Left, Touch)
    assert story(seen) == [("Touch", None, "East")]
    assert seen[-1].track == next(each.track for each in seen[:2] if each.card == "back")
    assert not seen[-1].struck


def test_a_mug_is_no_card(sketch):
    film = sketch()
    film.lay("ant-4", BESIDE)
    film.visit("East", (0.75, 0.6), 0.6)
    film.effects.append(
        lambda picture, t: cv2.circle(picture, (480, 216), 34, (240, 240, 235), -1) if t > 1.1 else picture
    )
    film.put("North", "ant-5", PILE, 2.8)
    assert story(film.watch(Landed, Left)) == [("Landed", "ant-5", "North")]


def test_a_bumped_camera_moves_no_card(sketch):
    film = sketch()
    film.lay("ant-1", BESIDE)
    taken = film.lay("ant-2", PILE)
    bump = np.array([[1, 0, 11.0], [0, 1, -7.0]])
    film.effects.append(
        lambda picture, t: (
            cv2.warpAffine(picture, bump, (640, 360), borderMode=cv2.BORDER_REFLECT) if t > 0.5 else picture
        )
    )
    film.take("North", taken, 1.8)
    assert story(film.watch(Landed, Left)) == [("Left", "ant-2", "North")]


def test_a_lamp_that_is_dimmed_changes_no_card(sketch):
    film = sketch()
    film.lay("ant-1", BESIDE)
    film.effects.append(lambda picture, t: cv2.multiply(picture, (0.4, 0.5, 0.6, 0)) if t > 0.5 else picture)
    film.put("South", "ant-3", PILE, 1.5)
    assert story(film.watch(Landed, Left, Moved)) == [("Landed", "ant-3", "South")]


def test_the_clock_passes_a_card_soon_after_it_shows_and_never_before_it_is_reported(sketch):
    film = sketch()
    film.put("North", "ant-3", PILE, 0.8)
    (landed,) = film.watch(Landed)
    order = [seen for _, seen in film.learnt]
    clocks = [seen.t for seen in order if isinstance(seen, Settled)]
    assert clocks == sorted(clocks)
    assert all(seen.t < landed.t for seen in order[: order.index(landed)] if isinstance(seen, Settled))
    in_view = 0.8 + 0.25 + 0.22
    assert (
        next(t for t, seen in film.learnt if isinstance(seen, Settled) and seen.t >= landed.t) < in_view + 0.3
    )


def test_a_card_that_one_hand_takes_is_gone_as_soon_as_the_table_shows_in_its_place(sketch):
    film = sketch()
    film.take("East", film.lay("ant-4", PILE), 1.0)
    assert story(film.watch(Left)) == [("Left", "ant-4", "East")]
    learnt = {type(seen): t for t, seen in film.learnt}
    assert learnt[Left] < 1.35
    assert min(t for t, seen in film.learnt if isinstance(seen, Settled) and seen.t > 1.2) < 1.8


def test_a_gap_shows_though_the_edge_of_a_shadow_crosses_it(sketch):
    def shadow(picture, t):
        if 0.9 < t < 1.6:
            picture[:180] = picture[:180] * 0.6
        return picture

    film = sketch()
    film.take("East", film.lay("ant-4", PILE), 1.0)
    film.effects.append(shadow)
    assert story(film.watch(Left)) == [("Left", "ant-4", "East")]
    assert {type(seen): t for t, seen in film.learnt}[Left] < 1.5


def test_a_card_that_shows_when_the_top_is_pushed_off_it_was_not_played(sketch):
    film = sketch()
    film.lay("number-1", PILE, turn=30)
    film.put("North", "ant-3", PILE, 0.8)["end"] = 2.3
    film.visit("East", PILE, 2.2)
    film.lay("ant-3", (PILE[0] - 0.08, PILE[1]), start=2.3)
    assert [it.card for it in film.watch(Landed) if not (it.already or it.again)] == ["ant-3"]


def test_a_card_that_a_fan_comes_to_half_hide_has_not_been_taken(sketch):
    def fan(picture, t):
        for step in range(3 * (t > 0.6)):
            film._draw_card(picture, "back", np.array([358 - 4 * step, 210 + 4 * step]), 75 + 12 * step)
        return picture

    film = sketch()
    film.lay("ant-4", PILE)
    film.effects.append(fan)
    film.seconds = 2.5
    assert film.watch(Left) == []


def test_a_taught_face_lands_though_the_finder_sees_no_card_in_it(sketch, monkeypatch):
    film = sketch()
    film.put("West", "ant-2", BESIDE, 0.8)
    film.put("North", "spider-5", PILE, 2.5, turn=20)
    outlined = Finder.outlined

    def only_on_the_left(*arguments):
        return [it for it in outlined(*arguments) if it.outline.quad[:, 0].mean() < 0.45 * film.size[0]]

    monkeypatch.setattr(Finder, "outlined", only_on_the_left)
    assert story(film.watch(Landed, Left)) == [("Landed", "ant-2", "West"), ("Landed", "spider-5", "North")]


def test_a_card_that_lies_squarely_but_the_other_way_up_is_a_twin(sketch):
    film = sketch()
    film.lay("number-1", PILE)
    film.put("South", "number-1", PILE, 0.8, turn=180)
    (twin,) = (it for it in film.watch(Landed, Left, Moved) if it.t > 0.5)
    assert (type(twin), twin.seat) == (Landed, "South")


def test_a_card_that_lengthens_a_cascade_at_the_edge_lands_though_no_hand_shows(sketch):
    film = sketch()
    film.lay("number-1", (0.93, 0.3))
    film.lay("number-1", (0.93, 0.34), start=0.8)
    film.seconds = 2.0
    assert [type(it) for it in film.watch(Landed, Left, Moved) if it.t > 0.5] == [Landed]
