import pytest

PILE = (0, 0)


@pytest.fixture
def table(scene, slapjack):
    return scene(slapjack()).wait(1).put("North", "4H", PILE)


def slap(table, *order, gap=0.1):
    with table.arm(*order):
        for seat in order:
            table.touch(seat, PILE, struck=True)
            table.t += gap
    return table.wait(1)


def take_pile(table, seat):
    with table.arm(seat):
        while table.top(PILE):
            table.lift(seat, PILE)
    return table


def test_s3_the_first_hand_on_a_jack_takes_the_pile_and_play_goes_on(table):
    take_pile(slap(table.put("East", "JS", PILE), "South", "North"), "South").put("North", "2C", PILE)
    assert table.record == ["discard North 4H", "discard East JS", "slap", "discard North 2C"]
    assert (table.fastest, table.ever_called, table.questions) == (["South"], 0, [])


def test_s3_a_close_finish_is_asked_about_until_somebody_takes_the_pile(table):
    slap(table.put("East", "JS", PILE), "South", "North", gap=0.005)
    assert (table.fastest, len(table.questions)) == ([None], 1)
    assert (take_pile(table, "North").fastest, table.questions) == (["North"], [])


def test_s3_whoever_takes_the_pile_won_a_slap_that_was_given_to_another(table):
    assert take_pile(slap(table.put("East", "JS", PILE), "South"), "North").fastest == ["North"]


def test_s4_a_wrong_slap_pays_a_card(table):
    north, east, south = table.counts
    assert slap(table, "South").wait(1).counts == [north + 1, east, south - 1]


def test_s2_a_card_out_of_turn_is_called_and_put_right(table):
    table.put("South", "9D", PILE, came=3.0).take("South", PILE).put("East", "2C", PILE)
    assert (table.fouls, table.repaired, table.turn) == (["out-of-turn"], 1, ["South"])


def test_a_player_whose_count_ran_out_too_soon_plays_on_with_no_foul(table):
    table.then("resync", hands={"East": 0})
    assert table.put("East", "2C", PILE, came=3.0).put("South", "3C", PILE).ever_called == 0
