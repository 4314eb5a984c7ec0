import pytest

from referee.errors import BadInput
from referee.journal import Redo, Stand, Undo, Void
from tableref.live.book import Book
from tableref.live.evidence import frames_of
from tableref.live.match import LiveMatch
from tableref.live.store import Store
from vision.decks import open_deck


def discard(player, card):
    return {"event": "discard", "player": player, "card": card}


@pytest.fixture
def by_hand(table_of):
    """North plays a 3 on a 2, and East a 1 on that: a foul."""
    with Store(None) as store:
        match = LiveMatch(Book.begin(store, table_of()))
        match.press({"event": "flip", "card": "number-2"})
        match.press(discard("North", "number-3"), discard("East", "number-1"))
        yield match


def fouls(match):
    return [str(it.ruling.foul.foul) for it in match.snapshot.timeline if it.ruling.foul]


def id_of(match, index):
    return match.snapshot.timeline[index].id


def test_a_foul_that_stands_counts_as_played(by_hand):
    assert (fouls(by_hand), by_hand.snapshot.state.turn) == (["wrong-value"], ("East",))
    by_hand.correct(Stand(id_of(by_hand, 2)))
    assert (fouls(by_hand), by_hand.snapshot.state.turn) == (["wrong-value"], ("South",))


def test_changing_a_card_judges_all_that_follows_again(by_hand):
    by_hand.change(id_of(by_hand, 1), discard("North", "number-5"))
    assert (fouls(by_hand), by_hand.snapshot.state.top) == ([], "number-1")


def test_changing_a_player_judges_all_that_follows_again(by_hand):
    by_hand.change(id_of(by_hand, 1), discard("South", "number-3"))
    assert fouls(by_hand) == ["out-of-turn", "out-of-turn"]


def test_a_missed_event_is_inserted_where_it_happened(by_hand):
    by_hand.change(id_of(by_hand, 2), discard("South", "number-1"))
    by_hand.insert(discard("East", "number-5"), after=id_of(by_hand, 1))
    assert (fouls(by_hand), by_hand.snapshot.state.turn) == ([], ("North",))


def test_a_deletion_can_be_undone_and_redone(by_hand):
    by_hand.correct(Void(id_of(by_hand, 2)))
    assert (fouls(by_hand), by_hand.snapshot.can_redo) == ([], False)
    by_hand.correct(Undo())
    assert (fouls(by_hand), by_hand.snapshot.can_redo) == (["wrong-value"], True)
    by_hand.correct(Redo())
    assert fouls(by_hand) == []


def test_a_score_is_adjusted_and_the_table_taken_as_it_is_said_to_be(by_hand):
    by_hand.press({"event": "adjust", "player": "East", "by": -3})
    by_hand.take_table({"event": "resync", "card": "ant-4", "turn": "South"})
    state = by_hand.snapshot.state
    assert (state.scores["East"], state.top, state.turn) == (-3, "ant-4", ("South",))


def test_a_button_that_makes_no_sense_changes_nothing(by_hand):
    before = by_hand.snapshot
    with pytest.raises(BadInput, match="did you mean 'South'"):
        by_hand.press(discard("East", "number-4"), discard("Suth", "number-5"))
    assert by_hand.snapshot is before


def test_two_fouls_that_the_boxed_rules_allow_bring_the_offer_to_switch(by_hand):
    by_hand.change(id_of(by_hand, 2), {**discard("East", "number-2"), "stands": True})
    assert by_hand.snapshot.better_preset is None
    by_hand.press(discard("South", "number-1"))
    assert by_hand.snapshot.better_preset == "published"
    by_hand.settle_preset("published")
    shown = by_hand.snapshot
    assert (fouls(by_hand), shown.better_preset, shown.table.header.preset) == ([], None, "published")


@pytest.mark.parametrize(
    ("game", "options", "lines", "winners"),
    [
        (
            "mooshtatil",
            {"block": 1},
            [{"event": "accuse", "player": "North", "target": "South", "right": True}],
            {"North", "South"},
        ),
        (
            "moth",
            {"rounds": 1},
            [
                {"event": "flip", "card": "number-2"},
                {"event": "out", "player": "East"},
                {"event": "hand", "player": "North", "cards": ["moth"]},
                {"event": "hand", "player": "South", "cards": ["number", "ant"]},
            ],
            {"East"},
        ),
        ("cockroach-poker", {}, [{"event": "land", "player": "East", "card": "rat"}] * 4, {"North", "South"}),
    ],
)
def test_each_game_is_scored_wholly_by_hand(table_of, game, options, lines, winners):
    with Store(None) as store:
        match = LiveMatch(Book.begin(store, table_of(game, options=options)))
        match.press(*lines)
    assert (set(match.snapshot.state.winners), match.snapshot.view) == (winners, None)


def test_cards_seen_become_events_each_with_its_picture(game):
    game.flip("number-2").lay("North", "number-3")
    assert game.events == [("flip", "number-2"), ("discard", "number-3")]
    assert all(game.match.album.picture(it.id).startswith(b"\xff\xd8") for it in game.shown.timeline)


def test_a_foul_that_is_taken_back_clears_itself(game):
    game.flip("number-4").lay("North", "number-1")
    assert (game.fouls, game.shown.repaired) == (["wrong-value"], set())
    game.take_back("North")
    assert game.shown.repaired == {game.shown.timeline[1].id}


def test_a_button_waits_for_the_card_that_came_before_it(game):
    game.flip("number-2").lay("North", "spider-3", then=0)
    game.match.press({"event": "give", "player": "North", "target": "East"})
    game.wait(0.05).lay("East", "number-4")
    assert [name for name, _ in game.events] == ["flip", "discard", "give", "discard"]
    assert game.fouls == []


@pytest.mark.parametrize("moment", [0, 0.05, 0.3])
def test_a_card_that_lands_during_a_correction_is_played_once(game, moment):
    game.flip("number-4").lay("North", "number-1").lay("East", "number-2", then=moment)
    game.match.correct(Stand(game.shown.timeline[1].id))
    assert game.wait(1.5).events[2:] == [("discard", "number-2")]
    assert game.fouls == ["wrong-value"]


def test_a_button_that_is_a_foul_whatever_the_camera_says_is_called(game):
    game.flip("number-2").match.press({"event": "give", "player": "North", "target": "East"})
    assert (game.fouls, game.wait(1).fouls) == ([], ["out-of-turn"])


def test_an_undone_card_is_not_played_again_for_still_lying_there(game):
    game.flip("number-2").lay("North", "number-3")
    game.match.correct(Undo())
    assert game.wait(3).events == [("flip", "number-2")]


def test_taking_the_table_as_it_is_takes_the_card_that_the_camera_sees(game):
    game.flip("number-2").lay("North", "number-3")
    game.match.correct(Undo())
    game.match.take_table()
    assert game.shown.state.top == "number-3"


def test_an_answer_corrects_the_record_once_and_teaches_the_deck(game):
    game.flip("number-2").lay("North", None, then=3, likely=("number-3", "number-4"))
    (question,) = game.shown.questions
    assert question.id in game.shown.question_pictures
    game.match.answer(question.id, [it.card for it in question.answers].index("number-4"))
    assert (game.wait(1).events[1], game.shown.questions) == (("discard", "number-4"), ())
    assert [face.name for face in open_deck("moth").stored if face.example] == ["number-4"]
    game.match.correct(Undo())
    assert (game.wait(1).events[1:], game.fouls) == ([("discard", "unknown")], [])
    assert [it.id for it in game.shown.questions] == [question.id]
    assert not any(face.example for face in open_deck("moth").stored)
    game.match.correct(Redo())
    assert game.events[1:] == [("discard", "number-4")]
    assert [face.name for face in open_deck("moth").stored if face.example] == ["number-4"]


def test_undo_takes_back_the_tables_own_act_and_says_which(game):
    game.flip("number-2").match.press({"event": "adjust", "player": "East", "by": 3})
    game.lay("North", "number-3").match.correct(Undo())
    assert game.events == [("flip", "number-2"), ("discard", "number-3")]
    assert [event.name for event in game.shown.undone.events] == ["adjust"]


def test_undo_takes_back_all_of_one_act(by_hand):
    by_hand.correct(Undo())
    assert [it.event.name for it in by_hand.snapshot.timeline] == ["flip"]


def test_a_tied_slap_that_is_undone_leaves_no_question(game):
    game.flip("number-2").lay("North", "mosquito-3", then=0.3).slap(North=0.1, East=0.3, South=0.305)
    assert len(game.shown.questions) == 1
    game.match.correct(Undo())
    assert (game.wait(1).events[-1][0], game.shown.questions) == ("discard", ())


def test_a_button_that_ends_the_match_keeps_the_card_just_before_it(game):
    game.flip("number-2").lay("North", "number-3", then=0)
    game.match.press({"event": "end"})
    assert [name for name, _ in game.wait(1).events] == ["flip", "discard", "end"]


def test_a_foul_keeps_its_frames_and_the_next_likeliest_reading(game):
    (*_, foul) = game.flip("number-4").lay("North", "number-1").shown.timeline
    reason = game.shown.reasons[foul.id]
    assert (str(reason.otherwise), reason.lead >= 1.5) == ("It was not played", True)
    assert len(frames_of(game.match.album, foul.id)) == 3


def test_the_table_may_name_a_card_that_was_not_offered(game):
    game.flip("number-2").lay("North", None, then=3, likely=("number-3",))
    (question,) = game.shown.questions
    with pytest.raises(BadInput):
        game.match.name_card(question.id, "guard")
    game.match.name_card(question.id, "spider-4")
    game.match.answer(question.id, 0)  # A second tap, too late.
    assert game.wait(1).events[1] == ("discard", "spider-4")
