"""What holds for every game's model, whatever the camera reports."""

from random import Random

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from referee.record import read_record, record_lines
from referee.sightings import Landed, Left, Moved, Place, Reach, Settled, Withdrew

CARDS = {
    "mooshtatil": ["red", "blue", "green"],
    "moth": ["number-1", "number-3", "ant-2", "mosquito-4", "cockroach-5", "spider-5", "moth-2", "guard"],
    "poker": ["rat", "bat", "fly", "frog", "spider"],
    "slapjack": ["JS", "JH", "2C", "10D", "QS"],
}
PLACES = [(-1, 0)] * 4 + [(1, 0), (2.3, 0), (-2.3, 0), (0, 1.6), (6, 0), (0, -3.5)]
PRESSES = {
    "mooshtatil": {"event": "pass"},
    "moth": {"event": "accuse", "player": "North", "target": "East", "caught": False},
    "poker": {"event": "adjust", "player": "North", "by": 1},
    "slapjack": {"event": "slap", "times": {}, "fastest": "East"},
}


def do_anything(table, game, random):
    seat, at = random.choice([*table.match.header.players, None]), random.choice(PLACES)
    card, roll, ago = (
        random.choice([*CARDS[game], "back", None]),
        random.random(),
        min(table.t, random.random() ** 4),
    )
    if roll < 0.3 or not table.top(at):
        table.land(
            seat, card, at, ago, likely=() if card else tuple(random.sample([*CARDS[game], "back"], 2))
        )
    elif roll < 0.55:
        table.lift(seat, at, ago)
    elif roll < 0.7:
        table.touch(seat, at, struck=random.random() < 0.5)
    elif roll < 0.86:
        table.see(random.choice([Reach, Withdrew])(table.t, seat))
    elif roll < 0.88:
        table.see(Moved(table.t, table.top(at).track, table.top(at).place))
    elif roll < 0.93 and card:
        table.name(at, card)
    elif roll < 0.95:
        table.live.press(PRESSES[game])
    elif roll < 0.96:
        table.undo()
    elif roll < 0.97:
        table.live.take_table()
    elif table.questions:
        table.answer(str(random.choice(table.questions[-1].answers).label))
    table.t += random.choice([0, 0.1, 0.5, 1.5, 5]) * random.random()
    if random.random() < 0.6:
        table.see(Settled(table.t - 0.3))


@pytest.mark.parametrize("game", CARDS)
@settings(max_examples=6, phases=[Phase.generate])
@given(seed=st.integers(0, 2**32))
def test_any_sightings_at_all_give_a_record_that_can_be_read(
    scene, moth, mooshtatil, poker, slapjack, game, seed
):
    begin = {"moth": lambda: moth(top=None), "mooshtatil": lambda: mooshtatil(nest=None), "poker": poker}
    table, random = scene(begin.get(game, slapjack)()), Random(seed)
    for _ in range(60):
        do_anything(table, game, random)
        written = len(table.match.journal)
        table.see(Settled(0))
        table.see(Settled(0))
        assert len(table.match.journal) <= written + 1
        assert set(table.zones) <= {"nest", "discard", "draw", "hand", "row"}
    table.live.finish()
    match = table.match
    assert read_record("\n".join(record_lines(match.header, match.events)), "seen").events == tuple(
        match.events
    )


def test_nothing_is_written_that_the_same_frame_takes_back(scene, moth):
    table = scene(moth(top=None)).put("South", "number-1", (0, 0))
    card = Landed(table.t, "number-2", "North", 9, Place(0.5, 0.5, 0.07, 0.11), covers=1)
    lifted = Left(table.t + 0.1, card.card, card.seat, card.track, card.place, uncovers=1)
    table.see(card, lifted)
    assert len(table.match.journal) == 1


def test_a_button_pressed_before_the_camera_settles_builds_on_what_was_written_ahead(scene, moth):
    table = scene(moth(top=None)).put("South", "number-1", (0, 0))
    table.land("North", "spider-2", (0, 0))
    table.give("North", "East")
    table.wait(1).put("East", "number-3", (0, 0))
    assert (table.record[1:], table.fouls) == (
        ["discard North spider-2", "give North", "discard East number-3"],
        [],
    )
