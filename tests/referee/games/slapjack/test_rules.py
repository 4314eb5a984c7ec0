from dataclasses import replace

import pytest

from referee.cards import card_named
from referee.errors import BadInput
from referee.games.slapjack import SLAPJACK
from referee.journal import Replace
from referee.pack import PACK


@pytest.mark.parametrize(
    ("players", "counts"),
    [(2, [26, 26]), (3, [18, 17, 17]), (5, [11, 11, 10, 10, 10]), (8, [7, 7, 7, 7, 6, 6, 6, 6])],
)
def test_s1_all_cards_are_dealt_from_the_first_player_who_plays_first(slapjack, players, counts):
    match = slapjack(players)
    assert (match.counts, match.turn, match.pile) == (counts, ["North"], 0)


def test_s2_each_turns_a_card_clockwise(slapjack):
    match = slapjack().play("2S", "3S", "4S", "5S")
    assert (match.counts, match.turn, match.pile, match.fouls) == ([16, 16, 16], ["East"], 4, [])


def test_s2_a_card_out_of_turn_goes_back(slapjack):
    match = slapjack().discard("South", "JS")
    assert (match.fouls, match.offenders, match.turn, match.pile) == (
        ["out-of-turn"],
        ["South"],
        ["North"],
        0,
    )
    assert match.said == "South, take your card back: it is the turn of North."


def test_s2_play_goes_on_from_a_card_out_of_turn_that_stands(slapjack):
    match = slapjack().discard("East", "2S", stands=True)
    assert (match.fouls, match.counts, match.turn) == (["out-of-turn"], [18, 16, 17], ["South"])


def test_s2_a_player_with_no_cards_is_passed_over(slapjack):
    match = slapjack(East=0).play("2S")
    assert match.turn == ["South"]
    assert match.discard("East", "3S").fouls == ["out-of-turn"]


def test_s3_the_first_on_a_jack_takes_the_pile_and_the_next_player_starts(slapjack):
    match = slapjack().play("2S", "JH").slap(North=1.2, South=1.1, East=1.4)
    assert (match.counts, match.turn, match.pile) == ([17, 16, 19], ["North"], 0)
    assert match.slaps == [{"index": 2, "fastest": "South"}]


def test_s3_the_player_of_a_jack_may_take_it(slapjack):
    assert slapjack().play("2S", "JH").slap(East=1).counts == [17, 18, 17]


@pytest.mark.parametrize(("second", "fastest"), [(3.61, None), (3.63, None), (3.631, "North")])
def test_s3_a_gap_up_to_the_margin_is_too_close_to_call(slapjack, second, fastest):
    match = slapjack().play("JH").slap(North=3.61, East=second, South=3.7, margin=0.02)
    assert (match.fastest, match.pile) == ([fastest], 0 if fastest else 1)


def test_s3_a_tie_for_second_place_decides_nothing(slapjack):
    assert slapjack().play("JH").slap(North=2, East=2, South=1).fastest == ["South"]


def test_s3_no_card_moves_until_the_table_decides(slapjack):
    match = slapjack().play("2S", "JH").slap(North=1, East=1).slap(South=2)
    assert (match.counts, match.said) == (
        [17, 16, 17],
        "Too close to call between North, East: the table decides.",
    )
    assert (match.slap(fastest="East").counts, match.fastest) == ([17, 18, 17], [None, None, "East"])


def test_s3_the_tables_decision_overrules_the_times(slapjack):
    assert slapjack().play("JH").slap(North=1, East=2, fastest="East").counts == [17, 18, 17]


def test_s3_a_jack_that_is_covered_is_gone(slapjack):
    match = slapjack().play("JH", "2S").slap(South=1)
    assert (match.counts, match.pile) == ([17, 17, 16], 2)


def test_s3_an_undecided_jack_that_is_covered_leaves_the_next_one_open(slapjack):
    match = slapjack().play("JH").slap(North=1, East=1).play("JS").slap(South=2)
    assert match.counts == [17, 16, 19]


def test_s3_a_hand_that_could_not_be_timed_may_have_been_first(slapjack):
    match = slapjack().play("JH").then("slap", times={"North": 1, "East": 2}, unseen=["South"])
    assert (match.fastest, match.match.state.tied) == ([None], ("North", "South"))


def test_a_slap_on_a_card_that_was_not_read_waits_for_its_name(slapjack):
    match = slapjack().play("unknown").slap(East=1)
    assert (match.counts, match.pile) == ([17, 17, 17], 1)
    match.match.submit(Replace("0", replace(match.match.events[0], card="JC")))
    assert match.counts == [17, 18, 17]
    assert not slapjack(North=1, East=0, South=0).play("unknown").over


def test_s4_the_first_on_another_card_pays_its_player_and_it_is_no_foul(slapjack):
    match = slapjack().play("QS").slap(South=1, East=1.1)
    assert (match.counts, match.turn, match.pile, match.fouls) == ([18, 17, 16], ["East"], 1, [])
    assert (match.fastest, match.said) == (["South"], "That was no jack: South gives a card to North.")


def test_s4_it_costs_nothing_on_your_own_card(slapjack):
    assert slapjack().play("QS").slap(North=1, East=1.1).counts == [17, 17, 17]


def test_s4_it_costs_nothing_on_an_empty_pile(slapjack):
    assert slapjack().slap(East=1).counts == [18, 17, 17]
    assert slapjack().play("JS").slap(East=1).slap(South=2).counts == [17, 18, 17]


def test_s4_it_costs_nothing_with_no_cards(slapjack):
    match = slapjack(South=0).play("QS").slap(South=1, East=1.1)
    assert (match.counts, match.out) == ([17, 17, 0], [])


def test_s4_a_tie_is_left_to_the_table_only_if_a_card_hangs_on_it(slapjack):
    assert slapjack().slap(East=1, South=1).said == "That was no jack. No card moves."
    match = slapjack().play("QS").slap(East=1, South=1)
    assert (match.counts, match.slap(fastest="East").counts) == ([17, 17, 17], [18, 16, 17])


def test_s4_paying_your_last_card_passes_your_turn_on(slapjack):
    assert slapjack(East=1).play("QS").slap(East=1).turn == ["South"]


def test_s5_a_player_with_no_cards_comes_back_with_the_next_jack(slapjack):
    match = slapjack(North=1).play("2S")
    assert match.said == "North has no cards left, and must win the next jack."
    assert (match.play("JS").slap(North=1, East=2).counts, match.out) == ([2, 16, 17], [])


def test_s5_they_are_out_when_another_takes_it_and_their_slaps_are_ignored(slapjack):
    match = slapjack(North=1).play("2S", "JS").slap(South=1, North=2)
    assert (match.out, match.turn, match.over) == (["North"], ["East"], False)
    match.play("JH").slap(North=3).slap(fastest="North")
    assert (match.pile, match.fastest) == (1, ["South"])
    assert match.slap(North=4, East=4).counts == [0, 16, 19]


def test_s5_a_jack_that_nobody_takes_puts_nobody_out(slapjack):
    assert slapjack(North=1).play("2S", "JS", "3S").out == []


def test_s5_a_card_paid_to_a_player_with_none_keeps_them_in(slapjack):
    match = slapjack(North=1).play("2S").slap(East=1).play("JS").slap(South=2)
    assert (match.counts, match.out, match.turn) == ([1, 15, 19], [], ["North"])


def test_s6_the_last_player_who_is_not_out_wins(slapjack):
    match = slapjack(North=1, East=1).play("2S", "JS").slap(South=1, East=2)
    assert (match.winners, match.turn) == (["South"], [])
    assert match.discard("North", "3S").fouls == []


def test_s6_the_only_player_with_cards_plays_on_until_a_jack(slapjack):
    match = slapjack(North=1, East=0).play("2S", "3S", "4S")
    assert (match.over, match.turn) == (False, ["South"])


def test_s6_with_no_card_to_play_whoever_played_last_wins(slapjack):
    assert slapjack(North=1, East=2, South=1).play("2S", "3S", "4S", "5S").winners == ["East"]


def test_s6_a_last_card_that_is_a_jack_is_still_slapped_for(slapjack):
    match = slapjack(North=1, East=1, South=0).play("2S", "JS")
    assert (match.over, match.turn) == (False, [])
    assert match.discard("North", "3S").fouls == ["out-of-turn"]
    assert match.slap(South=1, East=2).winners == ["South"]


def test_ending_early_is_won_by_those_with_most_cards(slapjack):
    assert slapjack().play("2S", "3S").then("end").winners == ["North", "South"]


def test_ending_early_is_never_won_by_a_player_who_is_out(slapjack):
    match = slapjack(North=0, East=1, South=1).play("JS").slap(East=1).play("2S", "JH").then("end")
    assert match.winners == ["East", "South"]


def test_a_corrected_count_brings_a_player_back_and_stays_above_nothing(slapjack):
    match = slapjack(North=1).play("JS").slap(East=1).then("adjust", player="North", by=2)
    assert (match.then("adjust", player="South", by=-99).counts, match.out) == ([2, 18, 0], [])


def test_the_table_can_be_taken_as_it_lies(slapjack):
    match = slapjack().then("resync", card="JD", pile=7, turn="South", hands={"East": 10})
    assert (match.turn, match.slap(East=1).counts) == (["South"], [18, 17, 17])
    assert match.play("JS").then("resync", pile=0).slap(East=2).counts == [18, 17, 16]


@pytest.mark.parametrize("jack", ["JS", "jh", "J♦", "jack", "Jack of Clubs"])
def test_a_jack_is_known_by_any_of_its_names_with_no_deck(slapjack, jack):
    assert slapjack().play(None, jack).slap(South=1).counts == [17, 16, 19]


@pytest.mark.parametrize("typed", ["JX", "jakc", "number-3"])
def test_a_card_that_no_pack_has_is_refused(slapjack, typed):
    with pytest.raises(BadInput, match="no card of the ordinary pack"):
        slapjack().play(typed)


def test_a_deck_is_told_what_it_lacks_and_refused_if_it_is_no_pack():
    def check(names):
        return SLAPJACK.check_deck({name: card_named(name) for name in names})

    assert check([*PACK, "joker"]) is None
    assert check(set(PACK) - {"JD"}).arguments == {"cards": ("JD",)}
    with pytest.raises(BadInput, match="no cards of the ordinary pack"):
        check(["chef", "king"])


def races(script):
    timeline = script.match.timeline
    return [race for index in range(len(timeline)) if (race := SLAPJACK.races.ending_at(timeline, index))]


def test_a_jack_times_the_reactions_of_all_who_are_in_its_player_too(slapjack):
    match = slapjack(South=0).play("JS").slap(North=1).discard("East", "JH", t=5)
    assert races(match.slap(East=5.5, North=5.25, South=5.1))[-1].reactions == {"East": 0.5, "North": 0.25}


def test_a_wrong_slap_is_a_race_between_two_hands_but_times_no_reaction(slapjack):
    [race] = races(slapjack().discard("North", "QH", t=5).slap(East=5.5).slap(East=7, South=7.1))
    assert (list(race.times), race.reactions) == (["East", "South"], {})
