import pytest

from referee.sightings import Glimpsed

MIDDLE, NORTH, EAST = (0, 0), (0, -3.2), (6, 0)


@pytest.fixture
def table(scene, poker):
    return scene(poker())


def bluff(table, card, at, **more):
    table.put(table.turn[0], "back", MIDDLE)
    with table.arm("South"):
        table.lift("South", MIDDLE)
        table.wait(0.5).land("South", card, at, **more)
    return table.wait(1)


def test_a_card_counts_for_the_player_before_whom_it_lies(table):
    assert bluff(bluff(table, "rat", EAST), "bat", NORTH).record == ["land East rat", "land North bat"]
    assert table.zones == ["row", "row"]


def test_four_in_a_cascade_end_the_game(table):
    for place in range(4):
        bluff(table, "rat", (6, 0.25 * place))
    assert table.winners == ["North", "South"]


def test_a_card_turned_up_in_the_middle_counts_where_it_is_taken(table):
    assert bluff(table, "rat", (0, -0.5)).record == []
    assert table.take("East", (0, -0.5)).put("East", "rat", EAST).record == ["land East rat"]


def test_a_card_left_in_the_middle_is_asked_about(table):
    assert bluff(table, "rat", MIDDLE).wait(5).answer("East: rat").record == ["land East rat"]


def test_a_card_pushed_on_to_another_player_changes_hands(table):
    bluff(table, "rat", NORTH).take("East", NORTH).put("East", "rat", EAST)
    assert table.wait(1).record == ["land East rat"]


def test_a_row_that_is_rearranged_or_seen_anew_counts_once(table):
    bluff(bluff(table, "rat", EAST), "bat", NORTH).take("East", EAST).put("East", "rat", (6, 1.2))
    table.wait(5).land(None, "bat", NORTH)
    assert table.wait(2).scores == {"North": 1, "East": 1, "South": 0}


def test_an_unnamed_card_is_unknown_and_asked_about(table):
    bluff(bluff(table, "rat", EAST), None, (6, 0.25), likely=("bat", "rat")).wait(2)
    assert table.record[-1] == "land East unknown"
    assert table.answer("bat").record[-1] == "land East bat"


def carry_to_east(table):
    bluff(table, "rat", EAST).put("East", "back", MIDDLE)
    with table.arm("South"):
        table.lift("South", MIDDLE)
        table.wait(0.5).touch("South", EAST)
    return table.wait(4)


def test_a_card_laid_squarely_on_its_twin_is_counted(table):
    assert carry_to_east(table).put("East", "back", MIDDLE).scores["East"] == 2


def test_a_card_that_was_only_looked_at_and_passed_on_is_not(table):
    assert (carry_to_east(table).put("South", "back", MIDDLE).scores["East"], table.questions) == (1, [])


def test_taking_the_table_as_it_is_keeps_the_cards_that_a_cascade_hides(table):
    bluff(bluff(table, "rat", EAST), "rat", (6, 0.25))
    with table.unwatched():
        table.lying.clear()
        table.put("East", "rat", EAST).put("North", "fly", NORTH)
    assert table.scores == {"North": 1, "East": 2, "South": 0}


def test_a_counted_card_that_is_found_again_with_other_corners_counts_once(table):
    bluff(table, "rat", EAST).wait(10).land(None, "rat", (6, 0.1), already=True)
    assert table.wait(2).record == ["land East rat"]


@pytest.mark.parametrize(("face", "cards"), [("rat", 2), ("bat", 1)])
def test_a_card_that_only_shows_as_it_comes_onto_its_twin_is_counted(table, face, cards):
    bluff(table, "rat", EAST).put("South", "back", MIDDLE).take("East", MIDDLE)
    table.see(Glimpsed(table.t, (face,), 0.8, table.top(EAST).place))
    table.wait(1).put("East", "back", MIDDLE).wait(2)
    assert table.scores["East"] == cards


def test_a_card_that_is_like_none_is_asked_about(table):
    bluff(bluff(table, "rat", EAST), None, (6, 0.25), likely=("bat", "fly"), confidence=0.001).wait(2)
    assert (table.record[-1], len(table.questions)) == ("land East unknown", 1)


def test_a_back_that_passes_over_a_row_is_no_card_of_it(table):
    bluff(table, "rat", EAST).wait(2).put("East", None, (6, 0.2), likely=("back", "fly"))
    assert table.wait(3).scores["East"] == 1
