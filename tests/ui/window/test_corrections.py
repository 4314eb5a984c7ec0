"""The table has the last word."""

import pytest

THREE = ("North", "East", "South")


def fouls(guest):
    return [str(it.ruling.foul.foul) for it in guest.shown.timeline if it.ruling.foul]


def test_a_match_with_a_correction_of_each_kind_reaches_its_podium(guest, camera):
    guest.sit_down("Cheating Moth", THREE, "Play with a camera")
    camera.flip("number-3")
    camera.lay("North", "number-2")
    assert "North, take Number 2 back: it must be higher than 3." in guest.words()
    guest.click("Let it stand")
    assert (guest.shown.state.top, guest.shown.state.turn) == ("number-2", ("East",))
    assert "The foul stands." in guest.words()
    camera.lay("East", "number-4")

    guest.click("Timeline", "Show every event")
    guest.choose_row("East plays Number 4")
    guest.click("Change the card", "Number 3")
    assert guest.shown.state.top == "number-3"
    guest.click("Change the player", "South")
    assert fouls(guest) == ["wrong-value", "out-of-turn"]

    guest.choose_row("North plays")
    guest.click("Insert a missed event after it", "Draw", "East")
    assert (fouls(guest), guest.shown.state.turn) == (["wrong-value"], ("North",))

    guest.choose_row("South plays")
    guest.click("Delete")
    assert guest.record[-1] == {"event": "draw", "player": "East"}
    guest.click("Undo")
    assert guest.record[-1]["player"] == "South"
    guest.click("Redo")
    assert guest.record[-1]["player"] == "East"

    guest.click("Adjust a score", "South")
    guest.type_numbers(-3)
    camera.wait(1.5)
    assert guest.scores == [0, 0, -3]

    guest.click("Take the table as it is now", "East", "South")
    state = guest.shown.state
    assert (state.top, state.turn, state.guard) == ("number-4", ("East",), "South")

    guest.click("Close", "More", "Go on by hand")
    for round_ in range(3):
        if round_:
            guest.click("Start the round", "Number 1")
        guest.click("Round over", "Type the counts")
        guest.type_numbers(0, 0, 0, 1, 0, 0, 0, 1, 0)
    assert guest.scores == [0, -3, -18]
    assert "Won by North" in guest.words()


def test_undo_leaves_the_podium(guest):
    guest.sit_down("Cockroach Poker", THREE)
    for _ in range(4):
        guest.press("L", "1", "1")
    guest.press("Ctrl+Z")
    assert "Won by" not in guest.words()
    guest.press("Ctrl+Y")
    assert "Won by East and South" in guest.words()


def test_a_foul_that_stood_can_be_called_after_all(guest):
    guest.sit_down("Cheating Moth", THREE)
    guest.click("Start the round", "Number 4", "Discard", "Number 1")
    guest.press("K", "T")
    assert "(Wrong value: it stands)" in guest.words()
    guest.click("Call it after all")
    assert guest.shown.state.top == "number-4"


def test_an_accusation_can_be_turned_round(guest):
    guest.sit_down("Mooshtatil")
    guest.click("Accuse", "North", "East", "Timeline", "Change the outcome", "No")
    assert guest.scores == [3, 5, 3, 5]
    guest.click("Change the other player", "South")
    assert (guest.scores, guest.shown.state.block) == ([3, 4, 3, 4], 9)


def test_a_slap_and_a_hand_can_be_changed(guest):
    guest.sit_down("Cheating Moth", THREE)
    guest.click("Start the round", "Number 1", "Discard", "Mosquito 2", "Slap", "East", "Timeline")
    guest.click("Change who was slowest", "South", "Someone gave no card", "North", "Done", "Close")
    assert guest.shown.state.hands == {"North": 7, "East": 7, "South": 9}
    guest.click("Round over", "Type the counts")
    guest.type_numbers(0, 0, 0, 1, 0, 0, 1, 0, 0)
    guest.click("Timeline", "Change the cards", "Moth 1", "Ant 2", "Done")
    assert guest.scores == [0, -1, -15]


@pytest.mark.parametrize(
    ("game", "clicks", "line"),
    [
        (
            "Mooshtatil",
            ["New nest", "King", "King", "Chef", "Hero"],
            {"event": "nest", "cards": ["king", "king", "chef", "hero"]},
        ),
        (
            "Mooshtatil",
            ["Swap", "East", "King", "Chef"],
            {"event": "swap", "player": "East", "took": ["king"], "put": ["chef"]},
        ),
        ("Mooshtatil", ["Hand laid down", "East"], {"event": "done", "player": "East"}),
        (
            "Cheating Moth",
            ["Discard", "West", "Moth 5"],
            {"event": "discard", "player": "West", "card": "moth-5"},
        ),
        ("Cheating Moth", ["Gift", "West", "East"], {"event": "give", "player": "West", "target": "East"}),
        (
            "Cheating Moth",
            ["Accuse", "West", "East"],
            {"event": "accuse", "player": "West", "target": "East", "caught": True},
        ),
        ("Cheating Moth", ["Cards left", "West", "Done"], {"event": "out", "player": "West"}),
        ("Cockroach Poker", ["West", "Rat"], {"event": "land", "player": "West", "card": "rat"}),
    ],
)
def test_a_missed_event_can_be_inserted_at_the_very_start(guest, game, clicks, line):
    guest.sit_down(game)
    guest.click("Timeline", "Insert a missed event after it", *clicks)
    assert guest.record == [line]


def test_mooshtatil_can_be_taken_up_in_the_middle(guest):
    guest.sit_down("Mooshtatil")
    guest.click("Timeline", "Take the table as it is now", "South and West")
    guest.type_numbers(3)
    guest.click("Adjust a score", "West")
    guest.type_numbers(9)
    state = guest.shown.state
    assert (state.turn, state.block, guest.scores) == (("South", "West"), 3, [4, 9, 4, 9])


def test_cockroach_poker_can_be_taken_up_in_the_middle(guest):
    guest.sit_down("Cockroach Poker", ("North", "South"))
    guest.click("Timeline", "Take the table as it is now")
    guest.type_numbers(0, 2, *[0] * 13, 1)
    guest.click("South")
    assert guest.shown.state.before == {"North": ("rat", "rat"), "South": ("stink-bug",)}
    assert guest.shown.state.turn == ("South",)


def test_after_two_fouls_that_the_other_rules_allow_it_offers_to_switch(guest):
    guest.sit_down("Cheating Moth", THREE)
    guest.click("Start the round", "Number 4", "Discard", "Number 3", "Let it stand")
    assert "Switch" not in guest.words()
    guest.click("Discard", "Number 2")
    assert "allowed by the “Boxed game” rules" in guest.words()
    guest.click("Switch and judge again")
    assert (fouls(guest), guest.shown.state.top) == ([], "number-2")
    assert "Switch" not in guest.words()
