"""Slapjack in the window."""

import pytest

from ui.window.language import LANGUAGES, named, plain, tr

THREE = ("North", "East", "South")


def test_a_key_for_each_card_keeps_the_score_to_the_podium(guest):
    guest.sit_down("Slapjack", THREE)
    assert "Deal all the cards face down. North plays first." in guest.words()
    guest.press("C", "C")
    assert "No jack" in guest.words()
    guest.click("Slap", "South")
    assert "That was no jack: South gives a card to East." in guest.words()
    guest.press("J")
    guest.click("Slap", "North")
    assert (guest.scores, guest.shown.state.turn) == ([20, 17, 15], ("East",))

    guest.click("Timeline", "Take the table as it is now")
    guest.type_numbers(49, 0, 1)
    guest.click("2♦", "South", "Close")
    assert (guest.shown.state.pile, "Last chance" in guest.words()) == (2, True)
    guest.click("Jack", "Slap", "North")
    assert "Won by North" in guest.words()
    assert guest.scores == [52, 0, 0]


@pytest.mark.parametrize("language", LANGUAGES.values())
def test_keys_and_clicks_play_it_in_each_language(guest, language):
    guest.click(language)
    guest.sit_down("Slapjack", THREE)
    guest.press("C", "C", "J", "S", "2")
    guest.click("Card", "Slap", "North")
    assert (guest.scores, guest.shown.state.pile) == ([16, 19, 16], 1)
    guest.click("More", "End the match now…", "End the match")
    assert plain(tr("Won by {players}", players=named("East"))) in guest.words()


def test_the_timeline_changes_who_was_first_and_takes_a_missed_card(guest):
    guest.sit_down("Slapjack", THREE)
    guest.click("Jack", "Slap", "North", "Timeline", "Change who was first", "South")
    assert guest.scores == [17, 17, 18]
    guest.click("Insert a missed event after it", "Card", "North", "Yes")
    assert guest.record[-1] == {"event": "discard", "player": "North", "card": "jack"}


def test_a_tie_is_put_to_the_table_between_those_who_tied(guest):
    guest.sit_down("Slapjack", THREE)
    guest.click("Jack")
    guest.window.link.send(lambda match: match.press({"event": "slap", "times": {"North": 1, "South": 1}}))
    assert "Too close to call between North and South" in guest.words()
    guest.click("Who slapped first?")
    assert "East" not in guest.words()
    guest.click("South")
    assert guest.scores == [17, 17, 18]


@pytest.fixture
def jack_up(guest, camera):
    camera.deck = "slapjack"
    guest.sit_down("Slapjack", THREE, "Play with a camera")
    camera.wait(0.5)
    camera.lay("North", "4H")
    camera.lay("East", "JS", then=0.2)
    return guest


def test_by_camera_the_first_hand_takes_the_pile_and_the_photo_finish_shows(jack_up, camera):
    camera.slap({"South": 0.2, "North": 0.3, "East": 0.45})
    assert (jack_up.scores, "North\n+100 ms" in jack_up.words()) == ([17, 16, 19], True)
    jack_up.click("Timeline")
    assert "South" in jack_up.front.events.item(0).text()


def test_by_camera_a_tie_is_answered_with_the_players_own_key(jack_up, camera):
    camera.slap({"South": 0.2, "North": 0.205, "East": 0.45})
    assert "Too close to call" in jack_up.words()
    jack_up.press("3")
    assert (jack_up.scores, jack_up.shown.questions) == ([17, 16, 19], ())
