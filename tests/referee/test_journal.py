import pytest

from referee.errors import BadInput
from referee.games.moth.events import Discard, Draw
from referee.journal import START, Add, Redo, Replace, Stand, Undo, Void, change_from_dict


@pytest.fixture
def played(moth):
    """Events "0" to "2", of which the last is a wrong value."""
    return moth().discard("North", "number-4").discard("East", "number-3")


def test_a_foul_that_is_let_stand_counts_as_played(played):
    played.match.submit(Stand("2"))
    assert (played.fouls, played.turn) == (["wrong-value"], ["South"])


def test_all_that_follows_a_changed_event_is_judged_again(played):
    judged = played.match.submit(Replace("1", Discard("North", "number-1", stands=True)))
    assert ([it.id for it in judged], played.offenders, played.turn) == (["1", "2"], ["North"], ["South"])


def test_a_missed_event_is_inserted(played):
    played.match.submit(Add("missed", Draw("North"), after="0"))
    assert [it.id for it in played.match.timeline] == ["0", "missed", "1", "2"]
    played.match.submit(Add("first", Draw("North"), after=START))
    assert played.match.timeline[0].id == "first"


def test_an_event_inserted_after_a_deleted_one_takes_its_place(played):
    played.match.submit(Void("1"))
    played.match.submit(Add("instead", Draw("North"), after="1"))
    assert ([it.id for it in played.match.timeline], played.fouls) == (["0", "instead", "2"], [])


def test_undo_and_redo_take_back_edits_too(played):
    match = played.match
    match.submit(Void("2"))
    match.submit(Undo())
    assert (played.fouls, bool(match.undone)) == (["wrong-value"], True)
    match.submit(Redo())
    assert (played.fouls, bool(match.undone)) == ([], False)


def test_nothing_is_redone_after_a_new_event(played):
    played.match.submit(Undo())
    played.draw("East").match.submit(Redo())
    assert [event.name for event in played.match.events] == ["flip", "discard", "draw"]


def test_undoing_more_than_there_is_does_nothing(played):
    for _ in range(5):
        played.match.submit(Undo())
    assert (played.match.events, bool(played.match.acts), len(played.match.journal)) == ([], False, 8)


def test_an_answer_that_comes_twice_adds_one_event(played):
    for _ in range(2):
        played.match.submit(Add("answer", Draw("East")))
    assert played.counts == [7, 9, 8]


@pytest.mark.parametrize(
    "stored", [{}, {"change": "burn"}, {"change": "void"}, {"change": "undo", "id": "1"}]
)
def test_a_damaged_entry_is_bad_input(played, stored):
    with pytest.raises(BadInput, match="damaged"):
        change_from_dict(stored, played.match.header.event_reader())
