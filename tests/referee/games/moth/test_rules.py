import pytest

IN_ORDER = {"North": 1.5, "East": 1.6, "South": 1.7}


def test_c1_nobody_plays_before_the_flip(moth):
    match = moth(top=None).discard("North", "number-3").draw("North")
    assert (match.fouls, match.turn) == (["out-of-turn"] * 2, [])


def test_c1_the_guard_plays_first_and_then_clockwise(moth):
    match = moth()
    assert (match.guard, match.turn, match.counts) == ("North", ["North"], [8, 8, 8])
    assert (match.discard("North", "number-3").turn, match.counts) == (["East"], [7, 8, 8])


@pytest.mark.parametrize("top", ["ant-2", "cockroach-2", "mosquito-2", "spider-2", "moth-2"])
def test_c1_only_the_value_of_the_flip_counts(moth, top):
    match = moth(top).slap(IN_ORDER).give("North", "East").discard("East", "number-2")
    assert (match.fouls, match.counts) == (["false-slap", "out-of-turn", "out-of-turn"], [8, 8, 8])


def test_c1_play_goes_on_from_whoever_took_the_last_turn(moth):
    match = moth().discard("East", "number-3", stands=True)
    assert (match.fouls, match.turn, match.counts) == (["out-of-turn"], ["South"], [8, 7, 8])


@pytest.mark.parametrize(
    ("rules", "following"),
    [
        ({}, ["2345", "345", "45", "5", "1"]),
        ({"step": "next"}, ["2", "3", "4", "5", "1"]),
        ({"step": "adjacent"}, ["25", "13", "24", "35", "14"]),
        ({"preset": "published"}, ["25", "13", "24", "35", "14"]),
        ({"preset": "published", "step": "higher"}, ["2345", "345", "45", "5", "1"]),
    ],
)
def test_c2_what_may_follow_each_value(moth, rules, following):
    def fits(top, value):
        return not moth(f"number-{top}", **rules).discard("North", f"number-{value}").fouls

    assert ["".join(value for value in "12345" if fits(top, value)) for top in "12345"] == following


def test_c2_a_wrong_value_leaves_the_turn_where_it_was(moth):
    match = moth("number-4").discard("North", "number-3")
    assert (match.fouls, match.turn, match.counts) == (["wrong-value"], ["North"], [8, 8, 8])
    assert match.said == "North, take number-3 back: it must be higher than 4."


def test_c2_an_action_card_obeys_the_step_and_fires_only_if_it_stands(moth):
    assert moth("number-4").discard("North", "ant-3").counts == [8, 8, 8]
    assert moth("number-4").discard("North", "ant-3", stands=True).counts == [7, 9, 9]


def test_c3_a_draw_ends_the_turn(moth):
    match = moth().draw("North")
    assert (match.fouls, match.turn, match.counts) == ([], ["East"], [9, 8, 8])


def test_c3_a_draw_waits_its_turn(moth):
    assert moth().draw("South").fouls == ["out-of-turn"]


def test_c4_the_table_reports_an_illegal_cheat(moth):
    match = moth().then("cheat", player="East")
    assert (match.fouls, match.offenders, match.counts) == (["illegal-cheat"], ["East"], [8, 8, 8])


def test_c5_only_the_guard_accuses(moth):
    match = moth().accuse("East", "South", caught=True)
    assert (match.fouls, match.guard) == (["not-guard"], "North")


def test_c5_the_turn_stays_where_it_was(moth):
    assert moth().draw("North").accuse("North", "South", caught=True).turn == ["East"]


def test_c5_nobody_is_accused_between_rounds(moth):
    assert moth().out("South").accuse("East", "North", caught=True).fouls == ["out-of-turn"]


def test_c6_a_caught_cheat_is_given_a_card_and_becomes_the_guard(moth):
    match = moth().accuse("North", "South", caught=True)
    assert (match.guard, match.counts) == ("South", [7, 8, 9])


def test_c6_the_gift_may_be_left_out(moth):
    assert moth().accuse("North", "South", caught=True, gift=False).counts == [8, 8, 8]


def test_c7_a_wrong_guard_draws(moth):
    match = moth().accuse("North", "South", caught=False)
    assert (match.guard, match.counts, match.turn) == ("North", [9, 8, 8], ["North"])


def test_c8_a_moth_cannot_be_discarded_whatever_its_value(moth):
    assert moth().discard("North", "moth-3").discard("North", "moth-1").fouls == ["moth-discard"] * 2


def test_c8_out_of_turn_comes_first(moth):
    assert moth().discard("East", "moth-1").fouls == ["out-of-turn"]


@pytest.mark.parametrize("rules", [{"preset": "published"}, {"guard_plays_moths": True}])
def test_c8_only_the_guard_may_play_moths_and_by_the_step(moth, rules):
    match = moth(**rules).discard("North", "moth-2").discard("North", "moth-3").discard("East", "moth-4")
    assert (match.fouls, match.offenders) == (["wrong-value", "moth-discard"], ["North", "East"])


def test_c9_a_spider_gives_one_card_while_the_turn_moves_on(moth):
    match = moth().discard("North", "spider-3")
    assert match.turn == ["East"]
    match.give("North", "South").give("North", "East")
    assert (match.fouls, match.counts) == (["out-of-turn"], [6, 8, 9])


def test_c9_the_gift_is_its_players_and_for_another(moth):
    match = moth().discard("North", "spider-3").give("East", "South").give("North", "North")
    assert match.fouls == ["out-of-turn"] * 2


def test_c9_the_next_turn_ends_the_chance_but_a_foul_does_not(moth):
    assert moth().discard("North", "spider-3").draw("East").give("North", "East").offenders == ["North"]
    assert moth().discard("North", "spider-3").draw("South").give("North", "East").offenders == ["South"]


@pytest.fixture
def mosquito(moth):
    return lambda **rules: moth(**rules).discard("North", "mosquito-3", t=1.0)


def test_c10_the_slowest_takes_a_card_from_each(mosquito):
    match = mosquito().slap(IN_ORDER)
    assert (match.slaps, match.counts) == ([{"index": 2, "slowest": "South"}], [6, 7, 10])


@pytest.mark.parametrize(("margin", "slowest"), [(0, "South"), (0.019, "South"), (0.02, None)])
def test_c10_a_gap_no_larger_than_the_margin_is_too_close_to_call(mosquito, margin, slowest):
    match = mosquito().slap({"North": 3.5, "East": 3.61, "South": 3.63}, margin=margin)
    assert (match.slowest, match.counts) == ([slowest], [6, 7, 10] if slowest else [7, 8, 8])


def test_c10_a_dead_heat_for_first_place_does_not_matter(mosquito):
    assert mosquito().slap({"North": 1.5, "East": 1.5, "South": 1.7}, margin=0.1).slowest == ["South"]


def test_c10_the_table_decides(mosquito):
    assert mosquito().slap(dict.fromkeys(IN_ORDER, 1.5), slowest="East").counts == [6, 10, 7]


@pytest.mark.parametrize(
    ("times", "slowest"),
    [
        ({"North": 1.5, "South": 1.7}, "East"),
        ({"North": 1.5, "East": 4.0}, "South"),
        ({"North": 1.5, "East": 4.1}, None),
        ({"North": 1.5, "East": 4.1, "South": 5.0}, None),
        ({}, None),
    ],
)
def test_c10_not_slapping_within_three_seconds_is_slowest(mosquito, times, slowest):
    assert mosquito().slap(times).slowest == [slowest]


def test_c10_with_no_time_for_the_discard_every_slap_is_in_time(moth):
    match = moth().discard("North", "mosquito-3").slap({"North": 10, "East": 30, "South": 20})
    assert match.slowest == ["East"]


@pytest.mark.parametrize("rules", [{"preset": "published"}, {"player_slaps": False}])
@pytest.mark.parametrize("own", [{}, {"North": 2.0}])
def test_c10_the_mosquitos_player_may_be_excused_and_still_gives(mosquito, rules, own):
    match = mosquito(**rules).slap({"East": 1.6, "South": 1.7, **own})
    assert (match.slowest, match.counts) == (["South"], [6, 7, 10])


def test_c10_whoever_holds_only_moths_gives_nothing(mosquito):
    assert mosquito().slap(IN_ORDER, keeps=["East"]).counts == [6, 8, 9]


def test_c10_a_mosquito_is_slapped_once_and_before_the_next_turn(mosquito):
    twice = mosquito().slap(IN_ORDER).slap({"South": 2.1, "East": 2.0})
    assert (twice.fouls, twice.offenders, twice.counts) == (["false-slap"], ["East"], [6, 7, 10])
    late = mosquito().draw("East").slap(IN_ORDER)
    assert (late.fouls, late.slaps) == (["false-slap"], [])


@pytest.fixture
def cockroach(moth):
    return lambda **rules: moth(**rules).discard("North", "cockroach-3")


@pytest.mark.parametrize("player", ["North", "East", "South"])
def test_c11_anyone_may_throw_and_it_is_no_turn(cockroach, player):
    match = cockroach().discard(player, "number-3")
    assert (match.fouls, match.turn, sum(match.counts)) == ([], ["East"], 22)


def test_c11_only_the_first_throw_stays(cockroach):
    match = cockroach().discard("South", "number-3").discard("East", "number-3")
    assert (match.fouls, match.counts) == (["too-slow"], [7, 8, 7])


def test_c11_the_race_ends_with_the_next_turn(cockroach):
    match = cockroach().draw("East").discard("North", "number-3").discard("South", "number-3")
    assert match.fouls == ["out-of-turn", "wrong-value"]


def test_c11_a_thrown_action_card_does_not_fire(cockroach):
    assert cockroach().discard("South", "ant-3").counts == [7, 8, 7]
    assert cockroach().discard("South", "cockroach-3").discard("East", "number-3").fouls == ["too-slow"]


@pytest.mark.parametrize("rules", [{"preset": "published"}, {"cockroach_numbers_only": True}])
def test_c11_numbers_only_and_a_foul_does_not_win_the_race(cockroach, rules):
    match = cockroach(**rules).discard("South", "ant-3").discard("East", "number-3").discard("South", "ant-3")
    assert match.fouls == ["wrong-value", "too-slow"]


def test_c11_not_even_the_guard_throws_a_moth(cockroach):
    match = cockroach(preset="published").discard("South", "number-3").discard("North", "moth-3")
    assert match.fouls == ["moth-discard"]


def test_c12_the_others_draw_for_an_ant_and_those_are_not_turns(moth):
    match = moth().discard("North", "ant-3")
    assert (match.counts, match.turn) == ([7, 9, 9], ["East"])


def test_c13_the_last_card_ends_the_round_and_does_not_fire(moth):
    match = moth(hands={"North": 1}).discard("North", "ant-3").out("North")
    assert (match.fouls, match.turn, match.counts) == ([], [], [0, 8, 8])


def test_c13_a_throw_or_a_spiders_gift_may_be_the_last_card(moth, cockroach):
    assert cockroach(hands={"South": 1}).discard("South", "number-3").turn == []
    assert moth(hands={"North": 2}).discard("North", "spider-3").give("North", "East").turn == []


def test_c13_a_cheat_goes_out_before_the_count_says(moth):
    match = moth().discard("North", "number-3").out("East").discard("East", "number-4")
    assert (match.fouls, match.turn, match.counts) == (["out-of-turn"], [], [7, 8, 8])


def test_c13_going_out_straight_after_ones_ant_takes_back_its_draws(moth):
    assert moth().discard("North", "ant-3").out("North").counts == [7, 8, 8]
    assert moth().discard("North", "ant-3").out("East").counts == [7, 9, 9]
    assert moth().discard("North", "ant-3").draw("East").out("North").counts == [7, 10, 9]


def test_c13_an_assumed_gift_never_takes_a_count_below_one(moth, mosquito):
    assert mosquito(hands={"North": 2}).slap(IN_ORDER).counts == [1, 7, 9]
    assert moth(hands={"North": 1}).accuse("North", "East", caught=True).counts == [1, 8, 8]


def test_c13_all_lay_out_after_a_stuck_round(moth):
    match = moth(rounds=1).out(None).lay_out("North", "moth-1").lay_out("East", "moth-2")
    assert not match.over
    assert match.lay_out("South", "moth-1", "moth-2").winners == ["North", "East"]


def test_c14_each_card_left_scores(moth):
    match = moth().out("East").lay_out("North", "number-1", "number-5", "moth-2")
    assert match.scores == {"North": 0, "East": 0, "South": 0}
    match.lay_out("South", "ant-1", "spider-2", "mosquito-3", "cockroach-4", "guard")
    assert (match.scores, match.counts) == ({"North": -12, "East": 0, "South": -20}, [8, 8, 8])
    assert "North scores -12. Cards got away with: 5." in match.said


def test_c14_there_are_as_many_rounds_as_players_and_the_first_guard_moves_round(moth):
    match, guards = moth(top=None), []
    for _ in range(3):
        assert not match.over
        guards.append(match.then("flip", card="number-1").guard)
        match.out("East").lay_out("North", "number-1").lay_out("South", "ant-1")
    assert (guards, match.fouls, match.winners) == (["North", "East", "South"], [], ["East"])
    assert match.scores == {"North": -3, "East": 0, "South": -15}


def test_c14_the_guard_and_the_counts_stay_between_rounds(moth):
    match = moth().accuse("North", "South", caught=True).out("East").lay_out("North").lay_out("South")
    assert (match.guard, match.counts, match.turn) == ("South", [7, 8, 9], [])
    assert (match.then("flip", card="number-1").guard, match.counts) == ("East", [8, 8, 8])


def test_c14_a_flip_waits_for_the_score(moth):
    match = moth().then("flip", card="number-1").out("East").then("flip", card="number-1")
    assert (match.fouls, match.offenders) == (["out-of-turn"] * 2, [None, None])


def test_c14_a_hand_is_laid_out_once_and_after_the_round(moth):
    match = moth(rounds=1).lay_out("North", "moth-1").out("East").lay_out("North", "ant-1")
    match.lay_out("North", "moth-1").lay_out("South")
    assert (match.fouls, match.scores["North"]) == (["out-of-turn"] * 2, -5)


def test_the_table_adjusts_a_score(moth):
    assert moth().then("adjust", player="East", by=-3).scores["East"] == -3


def test_the_table_is_taken_as_it_is_now_even_if_the_counts_had_ended_the_round(moth):
    match = moth(hands={"North": 1}).discard("North", "number-3")
    match.then("resync", card="number-5", turn="South", guard="East").discard("South", "number-1")
    assert (match.fouls, match.guard, match.counts) == ([], "East", [1, 8, 7])
