"""Each game from set-up to podium with no camera."""

from PySide6.QtWidgets import QSpinBox

THREE = ("North", "East", "South")


def test_with_no_camera_it_offers_the_demo_a_video_file_and_scoring_by_hand(guest):
    words = guest.words()
    for way in ("Watch the demo", "Referee a video file", "Keep score by hand", "No camera found"):
        assert way in words


def test_mooshtatil_from_set_up_to_podium_and_a_rematch(guest):
    guest.click("Keep score by hand", "Mooshtatil")
    guest.type(guest.all(QSpinBox)[1], 2)
    guest.click("Next", "Start")
    guest.click("Accuse", "Player 1", "Player 3")
    assert "Player 1 is right about their partner" in guest.words()
    guest.click("Accuse", "Player 2")
    guest.click("Player 1", index=1)
    assert guest.scores == [6, 3, 6, 3]
    guest.click("Pass the turn", "Burn the nest")
    assert guest.shown.state.turn == ("Player 3", "Player 4")
    guest.click("Accuse", "Player 4", "Player 2")
    assert "Won by Player 1 and Player 3" in guest.words()
    assert "win" in guest.heard

    guest.click("Rematch")
    assert (guest.record, guest.scores, guest.shown.state.block) == ([], [4, 4, 4, 4], 2)


def test_moth_from_set_up_to_podium(guest):
    guest.click("Keep score by hand", "Cheating Moth")
    guest.type(guest.all(QSpinBox)[0], 2)
    guest.click(
        "Next", "3", "Start", "Start the round", "Number 2", "Discard", "Spider 3", "Gift", "Player 3"
    )
    guest.click("Discard", "Mosquito 4", "Slap", "Player 1", "Draw")
    assert [line["event"] for line in guest.record] == ["flip", "discard", "give", "discard", "slap", "draw"]
    guest.click("Accuse", "Player 2")
    assert "Player 2 keeps the card, and is the guard now" in guest.words()
    guest.click("Round over", "Who went out?", "Player 1", "Type the counts")
    guest.type_numbers(2, 1, 0, 0, 0, 1)
    assert guest.scores == [0, -7, -10]
    words = guest.words()
    assert "Round 2 of 2" in words
    assert "got away" not in words + " ".join(guest.heard)
    guest.press("Return")  # The button that had the focus is gone, and no other has taken it.
    assert guest.front is guest.screen and guest.window.link

    guest.click("Start the round", "Ant 5", "Round over", "Type the counts")
    guest.type_numbers(0, 0, 2, 0, 0, 0, 1, 0, 0)
    assert guest.scores == [-20, -7, -11]
    assert "Won by Player 2" in guest.words()


def test_cockroach_poker_from_set_up_to_podium(guest):
    guest.sit_down("Cockroach Poker", THREE)
    guest.click("A card lands", "South", "Bat")
    for _ in range(4):
        guest.click("A card lands", "East", "Stink bug")
    words = guest.words()
    assert "Won by North and South" in words
    assert "East has 4 of Stink bug, and loses." in words


def test_an_accusation_takes_three_keys_at_a_table_of_ten(guest):
    guest.sit_down("Mooshtatil", [f"P{index}" for index in range(10)])
    guest.press("A", "0", "O")
    assert guest.record == [{"event": "accuse", "player": "P9", "target": "P8", "right": False}]


def test_round_over_is_one_key_and_an_accusation_two(guest):
    guest.sit_down("Cheating Moth", THREE)
    guest.press("A", "E")
    assert guest.record[-1] == {
        "event": "accuse",
        "player": "North",
        "target": "South",
        "caught": True,
        "gift": False,
    }
    guest.press("R")
    assert "Waiting for North, East, and South" in guest.words()


def test_a_whole_match_needs_only_the_keyboard(guest):
    def tab_to(title):
        for _ in range(40):
            if guest.window.focusWidget() is guest.button(title):
                return guest.press("Return")
            guest.press("Tab")
        raise AssertionError(f"Tab never reaches {title}")

    for title in ("Keep score by hand", "Cockroach Poker", "Next", "2", "Start"):
        tab_to(title)
    for _ in range(5):
        guest.press("L", "2", "3")
    assert guest.shown.state.winners == ("Player 1",)
    guest.press("E")
    assert guest.record == []


def test_the_countdown_is_heard_and_passes_the_turn(guest, until):
    guest.sit_down("Mooshtatil")
    guest.press("C")
    until(lambda: guest.record and guest.front is guest.screen)
    assert guest.record == [{"event": "pass"}]
    assert guest.heard == ["tick", "tick", "tick", "go", "Panirak! It is the turn of South and West."]


def test_escape_calls_off_a_countdown_or_an_accusation(guest, monkeypatch):
    monkeypatch.setattr("ui.window.play.countdown.BEAT_MILLISECONDS", 600_000)
    guest.sit_down("Mooshtatil")
    guest.press("C", "Esc", "A", "1", "Esc")
    assert (guest.record, guest.front) == ([], guest.screen)


def test_the_rules_card_follows_the_chosen_rules(guest):
    guest.click("Keep score by hand", "Cheating Moth", "Boxed game", "Next", "Start")
    guest.press("F1")
    words = guest.words()
    assert "1 and 5 are neighbours" in words
    assert "must slap it too" not in words


def test_full_screen_is_one_key(guest):
    guest.press("F11")
    assert guest.window.isFullScreen()
    guest.press("F11")
    assert not guest.window.isFullScreen()
