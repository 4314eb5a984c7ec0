import pytest

from referee.sightings import Glimpsed, Named, Reach, Withdrew

PILE, DRAW, ASIDE = (-1, 0), (1, 0), (5, 3)


@pytest.fixture
def begin(scene, moth):
    """North is to play on a 1."""

    def flip(draw_pile=True, **rules):
        table = scene(moth(top=None, **rules))
        if draw_pile:
            table.land(None, "back", DRAW, already=True)
        return table.wait(1).put("South", "number-1", PILE)

    return flip


@pytest.fixture
def table(begin):
    return begin()


def draw(table, seat, cards=1):
    with table.arm(seat):
        for _ in range(cards):
            table.touch(seat, DRAW)
            table.wait(0.5)
    return table


def slap(table, *order, gap=0.1, untimed=(), on_top=None):
    with table.arm(*order, *untimed):
        for seat in order:
            table.touch(seat, PILE, struck=True, on_top=seat == on_top)
            table.t += gap
        table.wait(0.5)
    return table.wait(3)


def lay_out(table, seat, *cards, row):
    with table.arm(seat):
        for place, card in enumerate(cards):
            table.land(seat, card, (1.2 * place - 3, row), likely=() if card else ("ant-2", "number-2"))
            table.wait(0.4)
    return table


def test_plain_play(table):
    draw(table.put("North", "number-2", PILE), "East").put("South", "number-4", PILE)
    assert table.record == ["flip number-1", "discard North number-2", "draw East", "discard South number-4"]
    assert (table.ever_called, table.questions, table.zones) == (0, [], ["discard", "draw"])


@pytest.mark.parametrize(
    ("seat", "card", "at_once"),
    [("North", "number-2", True), ("North", "moth-2", True), ("East", "ant-2", False)],
)
def test_a_card_out_of_turn_with_no_arm_waits_for_the_camera_to_settle(table, seat, card, at_once):
    table.land(seat, card, PILE)
    assert len(table.record) == 1 + at_once
    assert table.wait(0.5).record[1:] == [f"discard {seat} {card}"]


def test_a_card_that_is_reported_after_the_next_one_makes_no_foul(table):
    table.wait(1).land("East", "number-3", PILE)
    table.land("North", "number-2", (-1, 0.6), ago=0.2)
    assert (table.wait(1).turn, table.ever_called) == (["South"], 0)


def test_a_foul_that_is_taken_back_clears_itself(table):
    table.put("East", "number-3", PILE).take("East", PILE).put("North", "number-2", PILE)
    assert (table.fouls, table.repaired, table.turn) == (["out-of-turn"], 1, ["East"])


def test_a_foul_that_is_played_on_from_stands_and_is_one_call(table):
    table.put("East", "number-3", PILE).put("South", "number-4", PILE).put("North", "number-5", PILE)
    assert (table.record[1], table.ever_called, table.turn) == ("discard East number-3 stands", 1, ["East"])


def test_a_foul_pushed_under_the_pile_is_not_played_again(table):
    table.put("North", "moth-3", PILE)
    with table.arm("North"):
        table.lift("North", PILE)
        table.wait(0.6).land("North", "moth-3", (-1.6, 0))
    assert (table.put("North", "number-2", PILE).ever_called, table.turn) == (1, ["East"])


def test_a_card_that_fitted_may_be_taken_back_for_another(table):
    table.put("North", "number-5", PILE).take("North", PILE).put("North", "number-2", PILE)
    assert (table.record[1:], table.ever_called) == (["discard North number-2"], 0)


def test_a_twin_is_a_card_only_if_an_arm_brought_it(table):
    table.put("North", "number-2", PILE).land(None, "number-2", PILE)
    assert table.wait(2).fouls == []
    assert table.put("South", "number-2", PILE, came=0.5).ever_called == 0  # The pile was squared.
    assert table.put("East", "number-2", PILE, came=3.0).fouls == ["wrong-value"]


def test_a_card_thrown_beside_the_pile_is_played(table):
    assert table.put("North", "number-2", (-2.8, 0.5)).wait(1).turn == ["East"]


def test_a_missed_draw_makes_no_foul(table):
    with table.arm("North"):
        pass
    assert table.put("East", "number-2", PILE).record[1:] == ["draw North", "discard East number-2"]


def test_a_card_covered_before_it_was_seen_makes_no_foul(begin):
    table = begin(step="next")
    with table.arm("North", "East"):
        table.land("East", "number-3", PILE)
    assert (table.ever_called, table.turn) == (0, ["South"])


def test_an_arm_brings_one_card(table):
    with table.arm("North", "East"):
        table.land("North", "number-2", PILE)
        table.wait(0.4).land("North", "number-3", PILE)
    assert (table.record[1:], table.ever_called) == (["discard North number-2", "discard East number-3"], 0)


def test_a_card_found_late_takes_its_place(table):
    with table.arm("North"):
        pass
    draw(table, "East").land("North", "ant-2", PILE, ago=2.9)
    assert (table.wait(1).record[1:], table.turn) == (["discard North ant-2"], ["East"])


def test_a_draw_pile_out_of_the_picture_makes_no_foul(begin):
    table = begin(draw_pile=False).wait(3).put("East", "number-2", PILE)
    assert (table.ever_called, table.turn) == (0, ["South"])


def test_an_arm_that_crosses_the_draw_pile_does_not_draw(table):
    with table.arm("North"):
        table.touch("North", DRAW)
        table.wait(0.3).land("North", "number-2", PILE)
    assert table.record[1:] == ["discard North number-2"]


@pytest.mark.parametrize("draws", [[("East", 1), ("South", 1)], [("East", 2)], [("North", 2)]])
def test_an_ants_cards_are_no_turns_whoever_draws_them(table, draws):
    table.put("North", "ant-2", PILE)
    for seat, cards in draws:
        draw(table, seat, cards)
    assert (draw(table, "East").record[2:], table.ever_called) == (["draw East"], 0)


def test_a_wrong_guards_card_is_no_turn(table):
    table.accuse("North", "East", caught=False)
    assert draw(table.wait(1), "North").turn == ["North"]


def test_a_draw_out_of_turn_that_is_put_back_was_a_foul(table):
    assert (draw(draw(table, "South"), "South").fouls, table.repaired, table.turn) == (
        ["out-of-turn"],
        1,
        ["North"],
    )


def test_cards_that_cross_the_table_face_down_are_not_play(table):
    table.put("North", "back", ASIDE).take("East", ASIDE).put("North", "guard", (-5, 0))
    assert table.wait(3).record == ["flip number-1"]


def test_an_unread_card_is_written_as_unknown_and_asked_about(begin):
    table = begin(step="next").put("North", None, PILE, likely=("number-4", "number-2", "ant-2")).wait(1)
    assert (table.record[1], table.ever_called) == ("discard North unknown", 0)
    assert table.answer("ant-2").name(PILE, "ant-2").counts == [7, 9, 9]


@pytest.mark.parametrize("card", ["number-1", "number-3", "ant-5"])
def test_no_foul_rests_on_an_unread_card(table, card):
    table.put("North", None, PILE, likely=("moth-4", "number-2")).wait(1).put("East", card, PILE).wait(2)
    assert (table.record[1:], table.ever_called) == (["discard North unknown", f"discard East {card}"], 0)


def test_a_name_that_comes_late_may_make_a_foul(table):
    table.put("North", None, PILE, likely=("number-4",)).name(PILE, "moth-4")
    assert (table.fouls, table.take("North", PILE).repaired) == (["moth-discard"], 1)


def test_a_card_from_an_unknown_arm_is_the_turn(table):
    table.land(None, "number-2", PILE)
    assert table.wait(1).record[1] == "discard North number-2"


def test_c10_the_last_hand_is_slowest(table):
    slap(table.put("North", "mosquito-2", PILE), "South", "North", "East")
    assert (table.slowest, table.questions, table.turn) == (["East"], [], ["East"])


@pytest.mark.parametrize(
    ("order", "doubt"),
    [
        (("North", "East", "South"), {"gap": 0.012}),
        (("North", "East", "South"), {"on_top": "East"}),
        (("North", "South"), {"untimed": ["East"]}),
    ],
)
def test_c10_a_doubt_over_the_last_hand_is_left_to_the_table(table, order, doubt):
    slap(table.put("North", "mosquito-2", PILE), *order, **doubt)
    assert table.slowest == [None]
    assert table.answer("East").put("East", "number-3", PILE).counts == [6, 9, 7]


def test_c10_a_hand_that_stopped_near_the_pile_is_timed_by_its_slap(table):
    with table.put("North", "mosquito-2", PILE).arm("North", "East", "South"):
        table.touch("East", PILE, error=0.06)
        for seat in ("North", "South", "East"):
            table.wait(0.4).touch(seat, PILE, struck=True)
    assert table.wait(3).slowest == ["East"]


def test_c10_an_arm_that_was_in_all_along_is_not_one_that_never_moved(table):
    with table.arm("South", "North", "East"):
        table.wait(0.5).land("North", "mosquito-2", PILE)
        table.wait(0.5).touch("North", PILE, struck=True)
        table.wait(0.1).touch("East", PILE, struck=True)
        table.wait(0.5)
    assert table.wait(3).slowest == [None]


def test_c10_an_arm_that_was_not_seen_is_not_late(table):
    assert slap(table.put("North", "mosquito-2", PILE), "North", "East").slowest == [None]
    assert table.answer("South").slowest == ["South"]


def test_c10_a_race_shows_that_an_unnamed_card_was_a_mosquito(table):
    table.put("North", None, PILE, likely=("number-2", "mosquito-2"))
    assert (slap(table, "South", "North", "East").slowest, table.ever_called) == (["East"], 0)


def test_c10_a_lone_slap_is_false_but_squaring_the_pile_is_not(table):
    with table.arm("East"):
        table.touch("East", PILE)
    assert table.wait(2).fouls == []
    assert (slap(table, "East").fouls, table.offenders) == (["false-slap"], ["East"])


def test_c11_the_card_on_top_was_too_slow_however_they_were_timed(table):
    table.put("North", "cockroach-2", PILE)
    with table.arm("East", "South"):
        table.land("South", "number-2", PILE)
        table.land("East", "ant-2", PILE, ago=0.1)
    assert (table.fouls, table.offenders) == (["too-slow"], ["East"])


def test_c13_play_goes_on_when_a_count_ran_out_too_soon(table):
    table.then("resync", hands={"North": 1})
    table.put("North", "number-2", PILE).put("East", "number-3", PILE).wait(1)
    assert (table.ever_called, table.turn) == (0, ["South"])


def test_c13_a_hand_is_scored_though_its_count_ran_out(begin):
    table = begin(rounds=1)
    table.then("resync", hands={"North": 1})
    table.put("North", "number-2", PILE).out("East")
    lay_out(lay_out(table, "North", "moth-1", "number-1", row=-3).wait(2), "South", "ant-1", row=3).wait(2)
    assert (table.fouls, table.scores) == ([], {"North": -11, "East": 0, "South": -5})


def test_c14_hands_laid_out_end_the_round_and_the_next_begins_with_a_flip(table):
    table.put("North", "number-2", PILE)
    lay_out(lay_out(table, "East", "moth-1", "number-3", row=3), "South", None, "ant-1", row=-3).wait(4)
    assert (table.scores, table.zones.count("hand")) == ({"North": 0, "East": -11, "South": -6}, 4)
    assert table.answer("ant-2").scores["South"] == -10
    with table.arm("East"):
        for at in [(-3, 3), (-1.8, 3), (-3, -3), (-1.8, -3), PILE, PILE]:
            table.lift("East", at)
    table.wait(6).put("East", "number-4", PILE)
    assert (table.record[-1], table.turn, table.fouls, table.questions) == ("flip number-4", ["East"], [], [])


def test_cards_that_spill_from_the_pile_end_no_round_for_good(table):
    lay_out(table, "South", "number-3", "number-4", row=2).wait(3).put("North", "number-2", PILE)
    assert (table.record[1:], table.turn) == (["discard North number-2"], ["East"])


@pytest.mark.parametrize("already", [True, False])
def test_a_stray_card_is_no_flip_and_ends_no_round(scene, moth, already):
    table = scene(moth(top=None, rounds=1)).put(None, "ant-5", ASIDE, already=already).wait(2)
    table.put("South", "number-1", PILE).put("North", "number-2", PILE).put("East", "number-3", PILE).wait(15)
    assert table.record == ["flip number-1", "discard North number-2", "discard East number-3"]
    assert (table.winners, table.ever_called) == ([], 0)


def test_a_wrong_first_guess_in_the_middle_gives_way_to_where_cards_are_played(scene, moth):
    table = scene(moth(top=None)).put("East", "ant-5", (1.5, 1)).wait(2)
    table.put("South", "number-1", (-2.5, -1)).put("North", "number-2", (-2.5, -1)).put(
        "East", "number-3", (-2.5, -1)
    )
    assert table.wait(2).record == ["flip number-1", "discard North number-2", "discard East number-3"]


def test_the_cards_of_one_player_end_no_round_but_are_asked_about(begin):
    table = begin(rounds=1).put("North", "number-2", PILE)
    lay_out(table, "East", "moth-1", "number-3", row=3).wait(15)
    assert (table.record[-1], [str(it.message) for it in table.questions]) == (
        "discard North number-2",
        ["Is the round over?"],
    )


def test_a_foul_with_no_clear_lead_is_asked_about_and_the_answer_holds(table):
    table.put("North", "number-2", PILE).put("South", "number-2", PILE, came=1.5).wait(2)
    assert (table.ever_called, len(table.questions)) == (0, 1)
    assert (table.answer("Yes").wait(3).fouls, table.questions) == (["out-of-turn"], [])


def test_a_card_that_shows_during_the_deal_is_no_flip(scene, moth):
    table = scene(moth(top=None)).put("South", "ant-5", ASIDE).take("South", ASIDE)
    assert table.put("South", "number-1", PILE).record == ["flip number-1"]


def test_the_pile_may_be_lifted_and_put_back_elsewhere(table):
    table.put("North", "number-2", PILE)
    with table.arm("South"):
        table.lift("South", PILE)
        table.lift("South", PILE)
    table.put("South", "number-2", (-3, 1)).put("East", "number-3", (-3, 1))
    assert (table.ever_called, table.record[2:]) == (0, ["discard East number-3"])


def test_after_a_break_the_next_to_play_is_on_turn(table):
    with table.unwatched():
        table.put("North", "number-2", PILE).put("East", "number-3", PILE)
    table.put("South", "number-4", PILE)
    assert (table.ever_called, table.turn) == (0, ["North"])


def test_an_undone_event_is_not_written_again(table):
    table.put("North", "number-2", PILE).undo()
    assert table.wait(2).put("North", "number-3", PILE).record[1:] == ["discard North number-3"]


def test_a_pin_picks_the_flip_from_two_cards(scene, moth):
    table = scene(moth(top=None), pins={"discard": (0.85, 0.83)})
    assert table.put("East", "ant-1", PILE).put("East", "number-1", ASIDE).record == ["flip number-1"]


def test_a_card_goes_to_the_one_on_turn_if_their_arm_fits_nearly_as_well(table):
    with table.arm("East"):
        table.land("East", "number-2", PILE, rivals=(("North", 1.0),))
    assert (table.record[1:], table.ever_called) == (["discard North number-2"], 0)


def test_a_card_seen_to_fly_in_is_played_though_its_face_is_in_the_pile_and_no_arm_showed(table):
    table.put("North", "number-2", PILE).put("East", "cockroach-1", PILE)
    table.land("East", "number-1", PILE, came=3.5)
    assert table.wait(2).record[-1] == "discard East number-1"


def test_a_card_that_was_only_uncovered_is_not_played(table):
    table.put("North", "number-2", PILE).put("South", "moth-5", PILE, again=True)
    assert (table.wait(2).record[1:], table.ever_called) == (["discard North number-2"], 0)


def test_c10_a_close_finish_is_called_if_the_last_hand_lies_on_top(table):
    slap(table.put("North", "mosquito-2", PILE), "North", "East", "South", gap=0.015, on_top="South")
    assert (table.slowest, table.questions) == (["South"], [])


@pytest.mark.parametrize("took", [True, False])
def test_a_hand_on_the_draw_pile_out_of_turn_is_asked_about_before_it_is_a_foul(table, took):
    table.put("North", "number-2", PILE)
    with table.arm("South"):
        table.touch("South", DRAW, took=took)
    assert table.wait(2).ever_called == 0
    assert table.answer("Yes").fouls == ["out-of-turn"]


def test_the_guard_may_draw_for_a_wrong_accusation_that_nobody_entered(table):
    with table.put("North", "number-2", PILE).arm("North"):
        table.touch("North", DRAW, took=True)
    assert table.wait(2).ever_called == 0


@pytest.mark.parametrize(("stayed", "calls"), [(0.6, ["false-slap"]), (0.1, [])])
def test_one_hand_on_the_pile_is_a_false_slap_only_if_it_stays(table, stayed, calls):
    with table.wait(3).arm("East"):
        table.touch("East", PILE, struck=True, stayed=stayed)
    assert table.wait(2).fouls == calls


def test_a_card_that_only_pauses_in_a_hand_is_not_played(table):
    with table.arm("East", "South"):  # Only among crowded hands is such a card seen at all.
        table.land("East", "moth-5", PILE)
        table.t += 0.1
        table.lift("East", PILE)
    assert (table.wait(2).record[1:], table.ever_called) == ([], 0)


def test_a_card_out_of_turn_from_the_only_arm_in_is_called_at_once(table):
    with table.arm("East"):
        table.land("East", "number-2", PILE)
        assert table.fouls == ["out-of-turn"]


def test_a_card_seen_blurred_as_it_comes_and_again_at_rest_is_one_card(table):
    with table.arm("North"):
        table.land("North", None, PILE, likely=("number-4",), came=3.0)
        table.wait(0.1).land("North", "number-2", PILE)
    assert (table.wait(2).record[1:], table.ever_called) == (["discard North number-2"], 0)


def test_a_penalty_card_is_drawn_before_its_players_turn(table):
    draw(table.put("North", "ant-2", PILE), "East").put("East", "number-3", PILE)
    assert (table.record[2:], table.ever_called) == (["discard East number-3"], 0)


def test_a_twin_that_shows_when_a_foul_is_fetched_back_is_no_second_foul(table):
    table.put("North", "number-2", PILE).put("South", "number-2", PILE, came=3.0)
    table.put("South", "number-2", PILE).wait(2)
    assert (table.ever_called, table.repaired, table.turn) == (1, 1, ["East"])


def test_a_card_that_was_never_played_makes_no_foul_by_being_lifted(table):
    table.put("North", "number-2", PILE).put("South", "number-2", PILE).take("South", PILE)
    assert (table.wait(2).record[1:], table.ever_called) == (["discard North number-2"], 0)


def test_a_card_glimpsed_in_flight_and_covered_at_once_was_played(begin):
    table = begin(step="next")
    table.see(Glimpsed(table.t, ("number-2",), 0.4, table.top(DRAW).place, "North"))
    table.put("East", "number-3", PILE, came=3.0).wait(2)
    assert (table.record[2:], table.ever_called) == (["discard East number-3"], 0)


def test_a_gift_that_is_picked_up_nearer_than_the_draw_pile_is_no_draw(table):
    gift = (-1, -1.8)
    draw(table.put("South", "back", gift), "North").take("East", gift)
    assert table.wait(2).record[1:] == ["draw North"]


def test_a_card_that_seemed_uncovered_is_played_if_the_pile_held_none_like_it(table):
    assert table.put("North", "number-2", PILE, again=True).wait(2).turn == ["East"]


def test_a_thing_that_is_like_no_card_and_never_came_is_no_late_throw(table):
    table.put("North", "cockroach-2", PILE).put("South", "number-2", PILE, came=3.0)
    table.put("East", None, PILE, likely=("number-2",), confidence=0.0)
    assert table.wait(2).ever_called == 0


@pytest.mark.parametrize(
    ("loads", "fouls"),
    [({"brought": False, "took": False}, []), ({}, [])],
)
def test_a_hand_that_only_rests_on_the_pile_has_played_no_twin(table, loads, fouls):
    with table.put("North", "number-2", PILE).wait(2).arm("South", **loads):
        table.touch("South", PILE, stayed=0.25)
    assert table.wait(2).fouls == fouls


def test_a_twin_that_a_hand_with_no_card_seemed_to_put_is_the_top_card_again(table):
    table.put("North", "number-2", PILE).put("East", "number-2", PILE, came=0.5, brought=False)
    assert (table.wait(2).record[1:], table.ever_called) == (["discard North number-2"], 0)


@pytest.mark.parametrize(("brought", "did"), [(False, "draw")])
def test_a_turn_that_was_not_seen_is_a_draw_if_its_hand_went_with_a_card(table, brought, did):
    with table.put("North", "number-2", PILE).wait(2).arm("East", brought=brought, took=not brought):
        table.touch("East", PILE)
    table.put("South", "number-4", PILE, came=3.0)
    assert (table.wait(2).record[2].split()[:2], table.ever_called) == ([did, "East"], 0)


def test_c10_a_heap_of_hands_shows_that_a_mosquito_was_played_under_it(table):
    slap(table.wait(2), "North", "South", "East")
    assert (table.record[1], table.slowest) == ("discard North unknown", ["East"])
    assert table.ever_called == 0


def test_a_wrong_guards_card_is_no_turn_though_a_spiders_gift_is_entered_with_it(table):
    table.put("North", "spider-2", PILE).give("North", "South").accuse("North", "East", caught=False)
    with table.wait(1).arm("North"):
        table.touch("North", DRAW, took=True)
    assert table.put("East", "number-3", PILE).wait(2).ever_called == 0


def test_a_card_that_never_showed_on_the_pile_has_the_face_that_showed_in_its_hand(table):
    with table.arm("North", brought=True, took=False):
        table.see(Glimpsed(table.t, ("spider-3",), 0.8, table.top(PILE).place, "North"))
        table.touch("North", PILE)
    assert table.put("East", "number-4", PILE).wait(2).record[1] == "discard North spider-3"


def test_c11_a_poor_guess_at_a_thrown_card_makes_no_foul(table):
    table.put("North", "cockroach-2", PILE)
    table.put("South", None, PILE, likely=("number-4",), confidence=0.2, came=3.0)
    assert (table.wait(2).record[-1], table.ever_called) == ("discard South unknown", 0)


def test_a_hand_that_only_turns_back_over_the_draw_pile_has_not_drawn_if_it_then_discards(table):
    with table.arm("North", brought=False, took=True):
        table.touch("North", DRAW, error=0.06, stayed=0.0)
    table.put("North", "number-2", PILE).wait(2)
    assert (table.record[1:], table.fouls) == (["discard North number-2"], [])


def test_a_draw_as_the_last_card_is_let_go_comes_after_it(table):
    with table.arm("North", "East"):
        table.touch("East", DRAW, took=True)
        table.wait(0.1).land("North", "number-2", PILE)
    assert table.wait(2).record[1:] == ["discard North number-2", "draw East"]


def test_the_guard_card_is_carried_over_the_draw_pile_with_no_draw(table):
    with table.put("South", "guard", ASIDE).arm("North"):
        table.lift("North", ASIDE)
        table.wait(0.3).touch("North", DRAW, took=True)
    assert table.wait(2).record == ["flip number-1"]


def test_a_digit_that_was_read_with_some_doubt_is_asked_about_before_it_makes_a_foul(table):
    table.put("North", "ant-1", PILE, confidence=0.9).wait(3)
    assert table.ever_called == 0
    assert table.answer("ant-1").fouls == ["wrong-value"]


def test_a_card_that_is_read_twice_keeps_its_name_when_its_first_track_shows_the_next(table):
    with table.arm("North"):
        blur = table.land("North", None, PILE, likely=("number-5",))
        table.wait(0.2).land("North", "number-2", PILE)
    table.put("East", "number-3", PILE).see(Named(table.t, blur.track, "number-3"))
    assert (table.wait(2).record[1], table.ever_called) == ("discard North number-2", 0)


def test_an_unread_card_has_the_face_that_showed_on_its_way(table):
    with table.arm("North"):
        table.see(Glimpsed(table.t, ("spider-2",), 0.9, table.top(DRAW).place, "North"))
        table.wait(0.3).land("North", None, PILE, likely=("number-3",), confidence=0.15, came=3.0)
    assert table.record[1] == "discard North spider-2"


def test_a_gift_near_the_middle_is_no_draw_pile(begin):
    table = begin(draw_pile=False).put("South", "back", (0, -2.5), brought=True).take("North", (0, -2.5))
    assert table.put("North", "number-2", PILE).wait(2).record[1:] == ["discard North number-2"]


def test_an_arm_whose_going_back_is_learnt_of_late_does_not_throw_its_card_again(table):
    table.put("North", "cockroach-2", PILE).put("East", "number-2", PILE, came=3.0)
    table.see(Reach(table.t, "South"))
    table.wait(0.4).land("South", "number-2", PILE, came=3.0, brought=True)
    gone = table.wait(1).t
    with table.wait(1).arm("South", brought=False, took=True):
        table.lift("South", PILE)
        table.wait(0.5).see(Withdrew(gone, "South", brought=True, took=False))
    assert (table.wait(3).fouls, table.repaired) == (["too-slow"], 1)


@pytest.mark.parametrize(("answer", "cards"), [(None, 2), ("South", 0)])
def test_c10_a_slap_that_nobody_settled_does_not_count_its_slowest_out(table, answer, cards):
    table.then("resync", hands={"East": 2})
    slap(table.put("North", "mosquito-2", PILE), "North", "South", "East", gap=0.005)
    if answer:
        table.answer(answer)
    else:
        draw(draw(table.put("East", "number-3", PILE), "South"), "North")
    table.put("East", "number-3" if answer else "number-4", PILE).wait(2)
    assert table.hands["East"] == cards


def test_c10_a_hand_that_hovered_and_whose_slap_was_hidden_is_asked_about(table):
    with table.put("North", "mosquito-2", PILE).arm("North", "East", "South"):
        table.touch("East", PILE, stayed=0.6)
        table.wait(0.6).touch("North", PILE, struck=True)
        table.wait(0.1).touch("South", PILE, struck=True)
        table.wait(0.5)
    assert (table.wait(3).slowest, len(table.questions)) == ([None], 1)


def test_c10_a_hand_that_is_timed_as_it_leaves_the_heap_is_asked_about(table):
    with table.put("North", "mosquito-2", PILE).arm("North", "East", "South"):
        table.touch("North", PILE, struck=True)
        table.wait(0.1).touch("South", PILE, struck=True, on_top=True)
        table.wait(0.8).touch("East", PILE, error=0.06, struck=True, stayed=0.0)
    assert (table.wait(3).slowest, len(table.questions)) == ([None], 1)


def test_c10_a_hand_that_is_timed_before_its_arm_came_in_is_asked_about(table):
    with table.put("North", "mosquito-2", PILE).arm("North", "South"):
        table.touch("North", PILE, struck=True)
        table.touch("East", PILE, struck=True)
        table.wait(0.2).touch("South", PILE, struck=True)
        table.see(Reach(table.t, "East"))
    assert (table.wait(3).slowest, len(table.questions)) == ([None], 1)


def test_c10_a_hand_whose_arm_shows_only_as_the_heap_breaks_up_keeps_its_time(table):
    with table.put("North", "mosquito-2", PILE).arm("North", "South"):
        table.touch("East", PILE)
        table.wait(0.1).touch("North", PILE, struck=True)
        table.wait(0.2).touch("South", PILE, struck=True)
        table.wait(0.8).see(Reach(table.t, "East"))
    assert (table.wait(3).slowest, table.questions) == (["South"], [])


def test_c11_a_winner_who_squares_the_pile_at_once_has_not_raced_their_own_card(table):
    table.put("North", "cockroach-2", PILE).land("South", "number-2", PILE, came=3.0)
    with table.wait(0.6).arm("South"):
        table.touch("South", PILE, stayed=1.0)
    assert (table.wait(3).record[1:], table.ever_called) == (
        ["discard North cockroach-2", "discard South number-2"],
        0,
    )


def test_c10_a_mosquito_that_shows_only_as_the_heap_goes_was_played_before_the_slap(table):
    table.wait(1).see(Glimpsed(table.t, ("mosquito-2",), 0.5, table.top(PILE).place, "North"))
    with table.wait(0.1).arm("North", "East", "South"):
        table.touch("North", PILE, struck=True)
        table.wait(0.1).touch("East", PILE, struck=True)
        table.wait(0.2).touch("South", PILE, struck=True)
        table.wait(0.7).see(Withdrew(table.t, "South"))
        table.wait(0.2).land("North", "mosquito-2", PILE, brought=False)
    assert table.match.events[1].t < table.match.events[2].times["East"]
    assert (table.wait(3).record[1:], table.ever_called) == (["discard North mosquito-2", "slap"], 0)


def test_a_hand_that_squares_the_pile_has_put_no_twin_though_its_player_seemed_to_bring_a_card(table):
    with table.put("North", "number-2", PILE).wait(2).arm("South", brought=True, took=False):
        table.touch("South", PILE, stayed=0.75)
    assert table.wait(2).ever_called == 0


def test_a_twin_that_was_not_seen_to_come_is_borne_out_by_the_next_turn(table):
    assert table.put("North", "number-1", PILE, came=0.1).ever_called == 0
    table.put("East", "number-2", PILE, came=3.0)
    assert (table.fouls, table.offenders, table.ever_called) == (["wrong-value"], ["North"], 1)


def test_an_arm_that_comes_back_for_its_foul_unnoticed_has_brought_no_second_card(table):
    with table.arm("East", brought=True, took=False):
        table.land("East", "number-3", PILE, came=4.0, brought=True)
        table.wait(2.5).lift("East", PILE)
        table.wait(0.9).touch("East", PILE, stayed=0.25)
    assert (table.wait(2).fouls, table.ever_called) == (["out-of-turn"], 1)


def test_c13_play_goes_on_with_two_quick_cards_when_a_count_ran_out_too_soon(table):
    table.then("resync", hands={"North": 1})
    with table.put("North", "number-2", PILE).arm("East", "South"):
        table.land("East", "number-3", PILE)
        table.wait(0.5).land("South", "number-4", PILE)
    assert table.wait(3).record[-2:] == ["discard East number-3", "discard South number-4"]


def hands_of(table):
    return {it.player: list(it.cards) for it in table.wait(3).match.events if it.name == "hand"}


def test_c14_players_who_lay_out_at_once_keep_their_own_cards(table):
    table.out("South")
    for step, (north, east) in enumerate([("ant-1", "moth-1"), ("ant-2", "moth-2"), ("ant-3", "moth-3")]):
        table.land("North", north, (1.2 * step, -3.3))
        table.wait(0.3).land("East", east, (5.6, 1.6 * step - 1.6))
        table.wait(0.9)
    assert hands_of(table) == {"North": ["ant-1", "ant-2", "ant-3"], "East": ["moth-1", "moth-2", "moth-3"]}


def test_a_card_that_is_found_again_later_is_one_card(table):
    flip = table.top(PILE)
    with table.arm("North"):
        table.land("North", "number-2", PILE, came=3.5)
    table.land("North", "number-2", (-0.9, 0), ago=0.97, came=3.5, covers=flip.track)
    assert (table.wait(1).record[1:], table.ever_called) == (["discard North number-2"], 0)


def test_a_face_that_came_to_the_pile_is_played_though_its_hand_was_not_seen_to_stop(table):
    with table.arm("North", brought=True, took=False):
        table.see(Glimpsed(table.t, ("number-2",), 0.8, table.top(PILE).place, "North"))
    assert table.wait(1).record[1:] == ["discard North number-2"]


def test_c14_a_blur_under_a_card_that_is_laid_out_is_no_card(table):
    table.out("South")
    table.land("East", None, ASIDE, likely=("number-1",), confidence=0.2)
    table.wait(0.5).land("East", "moth-1", ASIDE)
    assert hands_of(table) == {"East": ["moth-1"]}


@pytest.mark.parametrize(("face", "fouls"), [("ant-2", []), ("number-3", ["out-of-turn"])])
def test_a_face_that_lay_on_the_pile_for_a_moment_was_thrown_by_the_player_on_turn(table, face, fouls):
    with table.arm("East"):
        table.see(Glimpsed(table.t, (face, "number-2"), 0.7, table.top(PILE).place))
        table.wait(0.4).land("East", "number-3", PILE, came=3.6, brought=True)
    assert table.wait(2).fouls == fouls


def lone_slap(table, seat):
    table.touch(seat, PILE, struck=True, stayed=0.7)
    return table.wait(0.7)


@pytest.mark.parametrize("drew", [True])
def test_c10_a_lone_slap_may_come_by_way_of_the_draw_pile(table, drew):
    with table.wait(3).arm("North", brought=False, took=False):
        table.touch("North", DRAW, stayed=0.3, took=drew)
        lone_slap(table.wait(0.7), "North").touch("North", DRAW, stayed=0.0)
    assert table.wait(2).record[1:] == ["draw North"] * drew + ["slap"]


def test_c10_a_hand_that_hovered_and_went_takes_no_part_in_the_next_ones_slap(table):
    with table.wait(3).arm("South", "East", brought=False, took=False):
        table.touch("South", PILE, stayed=0.5)
        lone_slap(table.wait(0.7), "East")
    assert table.wait(2).offenders == ["East"]


def test_c10_one_who_has_fetched_their_card_back_may_then_slap_falsely(table):
    table.put("South", "number-1", PILE, came=3.0)
    with table.arm("South", brought=False, took=True):
        table.touch("South", PILE, stayed=0.3)
    with table.wait(2).arm("South", brought=False, took=False):
        lone_slap(table, "South")
    assert table.wait(2).fouls == ["out-of-turn", "false-slap"]


def test_a_card_has_the_clearest_face_that_showed_in_its_hand(table):
    with table.arm("North", brought=True, took=False):
        for name, confidence in (("ant-2", 0.3), ("number-2", 0.9)):
            table.see(Glimpsed(table.t, (name,), confidence, table.top(PILE).place, "North"))
            table.wait(0.1)
    assert table.wait(1).record[1:] == ["discard North number-2"]


def test_an_arm_that_came_for_a_gift_excuses_no_card_out_of_turn(table):
    table.put("South", "back", ASIDE)
    with table.arm("North", "East"):
        table.lift("North", ASIDE)
        table.wait(0.5).land("East", "number-3", PILE, came=3.0)
    assert table.wait(2).record[1:] == ["discard East number-3"]


def test_c12_a_guard_who_owes_two_cards_and_has_drawn_both_draws_no_more_for_nothing(table):
    def take_one(seat):
        with table.arm(seat, brought=False, took=True):
            table.touch(seat, DRAW, took=True)
        return table

    table.put("North", "number-2", PILE).put("East", "ant-3", PILE)
    take_one("South")
    take_one("North").accuse("North", "East", caught=False)
    table.wait(1)
    take_one("North").put("South", "number-4", PILE).put("North", "number-5", PILE)
    assert take_one("North").put("East", "number-1", PILE).wait(2).answer("Yes").fouls == ["out-of-turn"]


def test_c10_a_flat_hand_has_slapped_though_it_seems_to_go_laden_if_it_had_nothing_to_draw(table):
    with table.wait(3).arm("East", brought=False, took=True):
        lone_slap(table, "East")
    assert table.wait(2).fouls == ["false-slap"]


@pytest.mark.parametrize(("gap", "slowest"), [(0.005, None), (0.015, None), (0.1, None)])
def test_c10_the_top_hand_casts_doubt_on_any_other_order(table, gap, slowest):
    table.put("North", "mosquito-2", PILE)
    assert slap(table, "North", "East", "South", gap=gap, on_top="East").slowest == [slowest]


def test_c10_a_hand_that_seemed_to_have_come_down_is_timed_by_its_slap(table):
    with table.put("North", "mosquito-2", PILE).arm("North", "East", "South"):
        table.touch("East", PILE, error=0.06, struck=True)
        for seat in ("North", "South", "East"):
            table.wait(0.2).touch(seat, PILE, struck=True)
    assert table.wait(3).slowest == ["East"]


@pytest.mark.parametrize(("stayed", "slowest"), [(0.5, "South"), (0.0, None)])
def test_c10_a_late_hand_that_did_not_stay_may_only_have_been_leaving_the_heap(table, stayed, slowest):
    with table.put("North", "mosquito-2", PILE).arm("North", "East", "South"):
        table.touch("North", PILE, struck=True)
        table.wait(0.1).touch("East", PILE, struck=True)
        table.wait(0.9).touch("South", PILE, struck=True, stayed=stayed)
    assert table.wait(3).slowest == [slowest]


def test_a_guard_who_draws_and_then_plays_has_paid_for_an_accusation_that_nobody_entered(table):
    with table.arm("North"):
        table.touch("North", DRAW, took=True)
    table.put("North", "number-2", PILE).put("East", "number-3", PILE).wait(2)
    assert (table.record[1:], table.ever_called) == (["discard North number-2", "discard East number-3"], 0)


def test_c10_a_hand_that_slaps_has_not_also_drawn(begin):
    table = begin(draw_pile=False).put("North", "mosquito-2", PILE)
    assert slap(table, "East").record[1:] == ["discard North mosquito-2", "slap"]


def test_no_lost_race_rests_on_an_unread_card(table):
    table.put("North", None, PILE, likely=("cockroach-2",), came=3.0).put("South", "number-2", PILE, came=3.0)
    assert table.put("North", "number-3", PILE, came=3.0).wait(2).ever_called == 0
