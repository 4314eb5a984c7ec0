from collections import Counter

import pytest

from referee.games import GAMES
from referee.sightings import Landed, Left, Moved, Reach, Touch, Withdrew
from tableref.simulator import simulate, slap_clip


def of_kind(match, kind):
    return [sighting for sighting in match.truth.sightings if isinstance(sighting, kind)]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(5))
def test_a_card_lands_once_and_is_moved_or_taken_only_while_it_lies(game, seed):
    lying, seen = set(), set()
    for sighting in simulate(game, seed, busy=True).truth.sightings:
        if isinstance(sighting, Landed):
            assert sighting.track not in seen
            lying.add(sighting.track)
            seen.add(sighting.track)
        elif isinstance(sighting, Left | Moved):
            assert sighting.track in lying
            if isinstance(sighting, Left):
                lying.remove(sighting.track)
    assert len(seen) > 10


def test_each_discard_is_a_card_that_landed_from_that_seat():
    match = simulate("moth", 2, busy=True)
    landed = [(round(it.t, 3), it.seat, it.card) for it in of_kind(match, Landed)]
    discards = [(it["t"], it["player"], it["card"]) for it in match.truth.events if it["event"] == "discard"]
    assert discards
    assert set(discards) <= set(landed)


def test_each_arm_that_reaches_goes_back():
    match = simulate("mooshtatil", 0, busy=True)
    reaches, returns = (Counter(it.seat for it in of_kind(match, kind)) for kind in (Reach, Withdrew))
    assert reaches == returns
    assert len(reaches) > 1


def test_a_slap_is_a_touch_on_the_mosquito_by_each_player():
    clip = slap_clip(0, players=5, busy=True)
    mosquito, touches = of_kind(clip, Landed)[-1], of_kind(clip, Touch)
    assert {touch.seat: touch.t for touch in touches} == pytest.approx(clip.truth.events[-1]["times"])
    assert {touch.track for touch in touches} == {mosquito.track}
    assert [(touch.struck, touch.on_top) for touch in touches] == [(True, False)] * 4 + [(True, True)]


def test_a_heap_that_is_swept_up_leaves_top_first():
    match = simulate("moth", 4, busy=True)
    left = of_kind(match, Left)
    moment, cards = Counter(sighting.t for sighting in left).most_common(1)[0]
    landed = {sighting.track: sighting.t for sighting in of_kind(match, Landed)}
    order = [landed[sighting.track] for sighting in left if sighting.t == moment]
    assert cards > 10
    assert order == sorted(order, reverse=True)
