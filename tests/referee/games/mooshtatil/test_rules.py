import pytest

from referee.cards import Card

SIX = "ABCDEF"  # A partners D, B partners E, and C partners F.


def test_the_first_half_of_the_table_starts_and_each_team_has_four_cheeses(mooshtatil):
    match = mooshtatil(SIX, nest=None)
    assert (match.turn, match.cheese, match.nest, match.over) == (["A", "B", "C"], [4, 4, 4, 8], [], False)


def test_the_cheeses_are_options(mooshtatil):
    assert mooshtatil(team_cheese=0, block=3).cheese == [0, 0, 3]


def test_m1_a_swap_takes_a_card_and_puts_one(mooshtatil):
    match = mooshtatil().swap("North", "red", "pink")
    assert (match.fouls, sorted(match.nest)) == ([], ["blue", "green", "grey", "pink"])


@pytest.mark.parametrize(("took", "put"), [("red", ""), ("", "pink"), ("", "")])
def test_m1_half_a_swap_changes_nothing(mooshtatil, took, put):
    match = mooshtatil().swap("North", took, put)
    assert (match.fouls, match.offenders, len(match.nest)) == (["nest-count"], ["North"], 4)


@pytest.mark.parametrize("count", [0, 3, 5])
def test_m1_the_nest_is_dealt_four(mooshtatil, count):
    match = mooshtatil(nest=None).deal(*["red"] * count)
    assert (match.fouls, match.offenders, match.nest) == (["nest-count"], [None], [])


def test_m2_a_whole_side_swaps_in_any_order(mooshtatil):
    match = mooshtatil().swap("East", "red", "pink").swap("North", "pink", "tan").swap("East", "blue", "red")
    assert (match.fouls, match.turn) == ([], ["North", "East"])


def test_m2_the_other_side_waits(mooshtatil):
    match = mooshtatil().done("North").swap("South", "red", "pink")
    assert (match.fouls, match.turn, "red" in match.nest) == (["out-of-turn"], ["North", "East"], True)


def test_m2_a_swap_out_of_turn_that_stands_changes_the_nest_but_not_the_turn(mooshtatil):
    match = mooshtatil().swap("South", "red", "pink", stands=True)
    assert (match.fouls, match.turn, "pink" in match.nest) == (["out-of-turn"], ["North", "East"], True)


def test_m3_one_card_at_a_time(mooshtatil):
    assert mooshtatil().swap("North", "red blue", "pink tan").fouls == ["multi-swap"]


def test_m3_the_first_to_grab_a_card_has_it(mooshtatil):
    match = mooshtatil().swap("North", "red", "pink").swap("East", "red", "tan")
    assert (match.fouls, match.offenders) == (["not-in-nest"], ["East"])


def test_m3_of_two_alike_only_one_is_taken(mooshtatil):
    assert mooshtatil(nest="red red red blue").swap("North", "red", "tan").nest.count("red") == 2


def test_m3_nothing_can_be_taken_before_the_deal(mooshtatil):
    assert mooshtatil(nest=None).swap("North", "red", "pink").fouls == ["not-in-nest"]


def test_m3_two_who_take_each_others_cards_at_once_are_never_not_in_nest(mooshtatil):
    match = mooshtatil().swap("North", "tan", "pink", overlaps=True).swap("East", "pink", "tan")
    assert (match.fouls, sorted(match.nest)) == ([], ["blue", "green", "grey", "red"])


@pytest.mark.parametrize(
    ("player", "took", "put", "foul"),
    [
        ("South", "tan pink", "", "out-of-turn"),
        ("North", "tan pink", "", "multi-swap"),
        ("North", "tan", "", "nest-count"),
    ],
)
def test_an_event_gets_only_the_first_foul_that_fits(mooshtatil, player, took, put, foul):
    assert mooshtatil().swap(player, took, put).fouls == [foul]


def test_m4_a_swap_ends_being_done(mooshtatil):
    match = mooshtatil().done("North", "East").swap("North", "red", "pink").swap("South", "blue", "tan")
    assert match.offenders == ["South"]


def test_m4_being_done_while_waiting_means_nothing(mooshtatil):
    match = mooshtatil().done("South", "West").then("pass").swap("North", "red", "pink")
    assert match.offenders == ["North"]


@pytest.mark.parametrize("events", [["pass", "pass"], ["burn"]])
def test_m4_a_pass_or_a_burn_ends_everyones_being_done(mooshtatil, events):
    match = mooshtatil().done("North", "East")
    for event in events:
        match.then(event)
    assert match.deal("a", "b", "c", "d").swap("South", "a", "e").fouls == ["out-of-turn"]


def test_m5_a_swap_by_the_waiting_side_takes_the_turn_once_all_are_done(mooshtatil):
    match = mooshtatil().done("North", "East").swap("South", "red", "pink")
    assert (match.fouls, match.turn) == ([], ["South", "West"])
    assert "Panirak" in match.said


def test_m5_a_foul_does_not_take_the_turn(mooshtatil):
    match = mooshtatil().done("North", "East").swap("South", "tan", "pink")
    assert (match.fouls, match.turn) == (["not-in-nest"], ["North", "East"])


def test_m5_a_pass_is_never_a_foul(mooshtatil):
    match = mooshtatil().swap("North", "red", "pink").then("pass")
    assert (match.fouls, match.turn) == ([], ["South", "West"])


def test_m6_after_a_burn_the_same_side_goes_on(mooshtatil):
    match = mooshtatil().swap("North", "red", "pink").done("North").then("burn")
    assert (match.fouls, match.turn, match.nest) == ([], ["North", "East"], [])


def test_m6_a_burn_is_early_while_someone_is_swapping(mooshtatil):
    match = mooshtatil().swap("North", "red", "pink").done("East").then("burn")
    assert (match.fouls, match.offenders, len(match.nest)) == (["early-burn"], [None], 4)


def test_m6_swaps_before_the_last_pass_do_not_make_a_burn_early(mooshtatil):
    assert mooshtatil().swap("North", "red", "pink").then("pass").then("pass").then("burn").fouls == []


def test_m7_the_shuffle_is_due_when_the_draw_pile_cannot_deal_a_nest(mooshtatil):
    match = mooshtatil()  # Of 78 cards, 58 are left to draw: enough for 14 nests.
    assert ["shuffle" in match.then("burn").said for _ in range(16)] == [False] * 14 + [True, False]


def test_m7_an_ordinary_pack_runs_out_sooner(mooshtatil):
    match = mooshtatil(
        cards={f"{rank}{suit}": Card(rank, copies=1) for rank in "A23456789TJQK" for suit in "SHDC"}
    )
    assert ["shuffle" in match.then("burn").said for _ in range(9)] == [False] * 8 + [True]


def test_m8_anyone_may_accuse_at_any_time_and_play_resumes_where_it_was(mooshtatil):
    match = mooshtatil().done("North", "East").accuse("West", "North", right=True)
    assert match.turn == ["North", "East"]
    assert match.swap("South", "red", "pink").fouls == []


def test_m8_nobody_accuses_themselves(mooshtatil):
    match = mooshtatil().accuse("North", "North", right=True)
    assert (match.fouls, match.cheese) == (["out-of-turn"], [4, 4, 8])


def test_m9_a_partner_who_is_right_takes_from_the_block(mooshtatil):
    match = mooshtatil().accuse("North", "South", right=True)
    assert (match.scores, match.block) == ({"North": 5, "East": 4, "South": 5, "West": 4}, 7)


def test_m9_a_button_says_right_in_place_of_the_cards(mooshtatil):
    assert mooshtatil().then("accuse", player="North", target="South", right=True).cheese == [5, 4, 7]


@pytest.mark.parametrize("shown", [["red"] * 3, ["red"] * 5, ["red", "red", "red", "blue"], []])
def test_m9_cards_that_are_not_four_alike_make_it_wrong(mooshtatil, shown):
    assert mooshtatil().then("accuse", player="North", target="South", shown=shown).cheese == [3, 4, 9]


def test_m9_four_queens_are_alike(mooshtatil):
    queens = {name: Card("queen") for name in ("QS", "QH", "QD", "QC")}
    match = mooshtatil(cards=queens).then("accuse", player="North", target="South", shown=list(queens))
    assert match.cheese == [5, 4, 7]


def test_m10_a_partner_who_is_wrong_puts_one_back(mooshtatil):
    assert mooshtatil().accuse("North", "South", right=False).cheese == [3, 4, 9]


def test_m10_a_team_with_none_pays_nothing(mooshtatil):
    assert mooshtatil(team_cheese=0).accuse("North", "South", right=False).cheese == [0, 0, 8]


def test_m11_a_rival_who_is_right_takes_from_the_accused(mooshtatil):
    assert mooshtatil().accuse("North", "West", right=True).cheese == [5, 3, 8]


def test_m12_a_rival_who_is_wrong_pays_the_accused(mooshtatil):
    assert mooshtatil().accuse("North", "East", right=False).cheese == [3, 5, 8]


def test_m13_only_a_right_accusation_draws_a_new_hand(mooshtatil):
    assert "West, burn your four cards" in mooshtatil().accuse("North", "West", right=True).said
    assert "burn" not in mooshtatil().accuse("North", "West", right=False).said


@pytest.mark.parametrize(("right", "cheese"), [(True, [1, 0, 7]), (False, [0, 1, 7])])
def test_m14_the_block_pays_for_a_team_with_none(mooshtatil, right, cheese):
    assert mooshtatil(team_cheese=0).accuse("North", "East", right).cheese == cheese


def test_m15_the_last_cheese_ends_the_game(mooshtatil):
    match = mooshtatil(block=1).accuse("West", "East", right=True)
    assert (match.over, match.winners, match.turn) == (True, ["East", "West"], [])


def test_m15_also_when_the_block_pays_it(mooshtatil):
    assert mooshtatil(team_cheese=0, block=1).accuse("North", "East", right=False).winners == ["East", "West"]


def test_m15_most_cheese_wins_whoever_took_the_last(mooshtatil):
    match = mooshtatil(block=1).accuse("East", "North", right=True).accuse("North", "South", right=True)
    assert (match.cheese, match.winners) == ([4, 5, 0], ["East", "West"])


def test_once_the_game_is_over_events_are_ignored(mooshtatil):
    match = mooshtatil(block=1).accuse("North", "South", right=True)
    match.swap("South", "tan pink", "").accuse("East", "North", right=True)
    assert (match.fouls, match.cheese) == ([], [5, 4, 0])


@pytest.fixture
def tie(mooshtatil):
    """Between A's team and B's."""
    return mooshtatil(SIX, block=2).accuse("A", "D", right=True).accuse("B", "E", right=True)


def test_m16_the_tied_teams_play_on(tie):
    assert (tie.over, tie.turn, tie.then("pass").turn) == (False, ["A", "B"], ["D", "E"])


def test_m16_the_empty_block_still_pays(tie):
    assert (tie.accuse("E", "B", right=True).winners, tie.cheese) == (["B", "E"], [5, 6, 4, 0])


def test_m16_a_rivals_mistake_wins_it(tie):
    assert tie.accuse("A", "B", right=False).winners == ["B", "E"]


def test_m16_a_cheese_put_back_decides_nothing(tie):
    tie.accuse("A", "D", right=False).accuse("A", "D", right=False)
    assert (tie.over, tie.cheese) == (False, [3, 5, 4, 2])
    assert tie.accuse("A", "D", right=True).winners == ["A", "D"]


def test_m16_the_others_sit_out(tie):
    tie.swap("C", "red", "pink").accuse("C", "A", right=True).accuse("A", "F", right=True)
    assert (tie.fouls, tie.offenders, tie.over) == (["out-of-turn"] * 3, ["C", "C", "A"], False)


def test_m16_a_side_is_done_without_those_who_sit_out(tie):
    assert tie.done("A", "B").swap("D", "red", "pink").fouls == []


def test_the_table_adjusts_a_teams_cheese(mooshtatil):
    assert mooshtatil().then("adjust", player="West", by=-2).cheese == [4, 2, 8]


def test_the_table_is_taken_as_it_is_now(mooshtatil):
    match = mooshtatil().then("resync", cards=["a", "b", "c"], turn="West", block=3)
    assert (match.fouls, match.nest, match.turn, match.block) == ([], ["a", "b", "c"], ["South", "West"], 3)
