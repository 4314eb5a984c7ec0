import pytest

from referee.sightings import Glimpsed, Left, Moved

A, B, C, D = SLOTS = [(x, 0) for x in (-2, -0.7, 0.7, 2)]
BESIDE, BEFORE_NORTH, BEFORE_EAST = (0, 1.6), (0, -4), (6.4, 0)


def deal(table, cards):
    with table.arm("West"):
        for card, slot in zip(cards.split(), SLOTS, strict=True):
            name, likely = (None, ("red", "tan")) if card == "?" else (card, ())
            table.land("West", name, slot, likely=likely, came=3.0)
            table.wait(0.6)
    return table


def swap(table, seat, slot, card):
    return table.take(seat, slot).put(seat, card, slot)


def sweep(table):
    with table.arm("West"):
        for slot in SLOTS:
            table.lift("West", slot)
            table.wait(0.3)
    return table


@pytest.fixture
def bare(scene, mooshtatil):
    table = scene(mooshtatil(nest=None))
    table.land(None, "back", (-5, 0), already=True)
    return table.wait(1)


@pytest.fixture
def table(bare):
    return deal(bare, "red blue green grey")


def test_the_deal_is_the_nest_and_all_that_is_shown(table):
    assert (table.record, table.nest, table.zones) == (
        ["nest"],
        ["red", "blue", "green", "grey"],
        ["nest"] * 4,
    )


def test_a_swap_is_written_as_its_second_half_is_seen(table):
    table.put("North", "pink", BESIDE).lift("North", A)
    assert table.record[1:] == ["swap North red pink"]
    assert len(table.wait(2).record) == 2


def test_partners_swap_at_once(table):
    with table.arm("North", "East"):
        table.lift("North", A)
        table.wait(0.1).land("East", "tan", BESIDE)
        table.wait(0.2).lift("East", D)
        table.wait(0.2).land("North", "pink", A)
    assert table.record[1:] == ["swap East grey tan", "swap North red pink"]


def test_a_card_grabbed_before_its_swap_is_whole_is_in_the_nest(table):
    with table.arm("North", "East"):
        table.land("North", "pink", BESIDE)
        table.wait(0.1).lift("East", BESIDE)
        table.wait(0.3).land("East", "tan", BESIDE)
        table.wait(0.6).lift("North", A)
    assert (set(table.record[1:]), table.ever_called) == ({"swap North red pink", "swap East pink tan"}, 0)


def test_a_card_grabbed_before_it_was_ever_seen_makes_two_swaps_and_no_foul(table):
    with table.take("North", A).arm("North", "East"):
        pass
    table.put("East", "tan", A).wait(4)
    assert (table.record[1:3], table.ever_called) == (["swap North red unknown", "swap East unknown tan"], 0)


def test_a_card_that_only_passed_over_another_did_not_replace_it(table):
    with table.arm("North"):
        table.land("North", "pink", A)
        table.wait(0.2).lift("North", A)
    assert table.wait(5).record[1:] == ["done North", "done East"]


def test_a_swap_by_an_unknown_hand_is_no_foul(table):
    table.lift(None, A)
    table.wait(0.5).land(None, "pink", A)
    assert (table.wait(2).record[1].endswith("red pink"), table.ever_called) == (True, 0)


def test_crossing_arms_make_no_foul(table):
    with table.arm("North", "South"):
        table.lift("South", A, rivals=(("North", 2.0),))
        table.wait(0.5).land("South", "pink", A, rivals=(("North", 1.0),))
    assert (table.record[1:], table.ever_called) == (["swap North red pink"], 0)


def test_m1_a_card_never_replaced_is_a_foul_that_putting_one_repairs(table):
    assert table.take("North", A).wait(2).fouls == []
    assert table.wait(2).fouls == ["nest-count"]
    assert (table.put("North", "pink", A).repaired, table.record[-1]) == (1, "swap North red pink")


def test_m1_a_half_that_the_camera_found_late_leaves_no_foul(table):
    table.take("North", A).wait(4).land("North", "pink", A, ago=3.5)
    assert (table.wait(1).fouls, table.record[1]) == ([], "swap North red pink")


def test_m2_a_swap_out_of_turn_that_is_undone_clears_itself(table):
    swap(swap(swap(table, "North", D, "tan"), "South", A, "pink"), "South", A, "red")
    assert (table.fouls, table.repaired, "red" in table.nest) == (["out-of-turn"], 1, True)


def test_m2_a_side_that_takes_over_too_soon_gets_one_call(table):
    swap(swap(swap(table, "North", D, "tan"), "South", A, "pink"), "West", A, "plum")
    assert (table.ever_called, table.turn, "plum" in table.nest) == (1, ["South", "West"], True)


def test_m3_two_cards_at_once_that_stand_are_judged_from_as_they_lie(table):
    with table.arm("North"):
        table.lift("North", A)
        table.lift("North", B)
    with table.arm("North"):
        table.land("North", "pink", A)
        table.land("North", "tan", B)
    swap(table, "East", A, "plum")
    assert (table.fouls, table.record[1]) == (["multi-swap"], "swap North red blue pink tan stands")


def test_m4_hands_laid_face_down_are_done(table):
    swap(table, "North", A, "pink").put("North", "back", BEFORE_NORTH).put("East", "back", BEFORE_EAST)
    assert table.record[2:] == ["done North", "done East"]


def test_m4_a_side_out_of_the_picture_is_done_once_it_is_quiet(table):
    swap(swap(table, "North", A, "pink").wait(3), "South", B, "tan")
    assert (table.record[2:4], table.ever_called, table.turn) == (
        ["done North", "done East"],
        0,
        ["South", "West"],
    )


def test_m6_a_burn_and_a_new_deal(table):
    deal(sweep(swap(table, "North", A, "pink").wait(4)), "tan tan plum red")
    assert (table.record[-2:], table.fouls, table.turn) == (["burn", "nest"], [], ["North", "East"])


def test_m6_an_early_burn_stands_once_new_cards_are_dealt(table):
    deal(sweep(swap(table, "North", A, "pink")), "tan tan plum red")
    assert (table.record[-2:], table.fouls) == (["burn stands", "nest"], ["early-burn"])


def test_m9_four_alike_ask_only_who_called_it(table):
    with table.arm("South"):
        for x, _ in SLOTS:
            table.land("South", "plum", (x, 3.6))
            table.wait(0.3)
    assert (table.wait(3).zones.count("hand"), table.fouls) == (4, [])
    assert table.answer("North").cheese == [5, 4, 7]


def test_an_unnamed_card_is_asked_about_and_swapped_under_its_answer(bare):
    table = deal(bare, "? blue green grey").wait(2).answer("tan").name(A, "tan")
    assert (swap(table, "North", A, "pink").record[-1], table.ever_called) == ("swap North tan pink", 0)


def test_a_question_lapses_when_its_card_is_taken(bare):
    table = deal(bare, "? blue green grey").wait(2)
    assert (len(table.questions), swap(table, "North", A, "pink").questions) == (1, [])


def test_after_a_break_the_nest_is_taken_as_it_lies(table):
    with table.unwatched():
        swap(table, "North", A, "pink")
    assert (swap(table, "East", A, "tan").record[-1], table.ever_called) == ("swap East pink tan", 0)


def test_an_arm_that_may_be_the_neighbours_makes_no_foul(table):
    with table.arm("South"):
        table.lift("South", A, rivals=(("East", 1.0),))
        table.wait(0.5).land("South", "tan", A, rivals=(("East", 1.0),))
    assert (table.record[-1].split()[:2], table.ever_called) == (["swap", "East"], 0)


def test_a_snatched_card_is_that_of_whoever_made_room_for_it(table):
    with table.arm("North", "East"):
        table.lift("North", A)
        table.wait(0.6).land("East", "tan", A)
        table.wait(0.2).lift("East", A)
        table.wait(0.6).land("East", "pink", A)
    swaps = [line.split()[1] for line in table.wait(1).record if line.startswith("swap")]
    assert (swaps, table.ever_called) == (["North", "East"], 0)


def test_a_move_too_many_goes_to_the_partner_who_lacks_just_that_one(table):
    with table.arm("North", "East"):
        table.lift("East", C)
        table.wait(0.2).land("East", "tan", C)
        table.wait(0.1).lift("East", D, rivals=(("North", 1.0),))
        table.wait(0.2).land("North", "pink", D)
    assert table.wait(2).record[1:] == ["swap East green tan", "swap North grey pink"]
    assert table.ever_called == 0


def test_a_nest_with_two_cards_left_is_not_burnt(table):
    table.put("North", "pink", BESIDE)
    with table.arm("East"):
        for slot in (A, B, C):
            table.lift("East", slot)
        table.wait(0.3).land("East", "tan", A)
    assert "burn" not in " ".join(table.wait(2).record)


def test_a_card_that_a_neighbour_only_seemed_to_put_completes_the_swap(table):
    table.take("North", A).put("East", "pink", A, rivals=(("North", 1.0),))
    assert table.wait(1).record[1:] == ["swap North red pink"]


def test_a_card_that_is_seen_twice_is_still_there_when_its_double_goes(table):
    table.put("East", "red", A).take("East", A)
    assert (table.wait(3).nest, table.ever_called) == (["red", "blue", "green", "grey"], 0)
    assert not any(line.startswith("swap") for line in table.record)


def test_a_snatched_card_is_named_by_a_glimpse_of_it(table):
    place = table.top(A).place
    with table.take("North", A).arm("North", "East"):
        table.see(Glimpsed(table.t, ("pink", "tan"), 0.8, place))
    table.put("East", "tan", A).wait(4)
    assert table.record[1:3] == ["swap North red pink", "swap East pink tan"]


def test_a_card_that_was_not_seen_to_go_was_taken_by_whoever_has_put_one_too_many(table):
    with table.arm("North", "East"):
        table.land("North", "pink", BESIDE)
        table.wait(0.2).lift("East", D)
        table.wait(0.8).land("East", "tan", A)
    assert sorted(table.wait(4).record[1:3]) == ["swap East grey tan", "swap North red pink"]
    assert table.ever_called == 0


def test_a_card_that_pauses_outside_the_nest_and_is_slid_into_it_is_put(table):
    place = table.top(A).place
    with table.take("North", A).arm("North"):
        card = table.land("North", "pink", (-2, -3))
        table.wait(0.4).see(Moved(table.t, card.track, place))
    assert (table.wait(2).record[1:], table.ever_called) == (["swap North red pink"], 0)


@pytest.mark.parametrize(("arms", "at_once"), [(["South"], True), (["South", "North"], False)])
def test_m2_a_swap_out_of_turn_waits_only_if_another_arm_was_in(table, arms, at_once):
    with table.arm(*arms):
        table.lift("South", A)
        table.wait(0.6).land("South", "pink", A)
        assert table.fouls == ["out-of-turn"] * at_once
    assert table.wait(2).fouls == ["out-of-turn"]


def test_a_card_that_was_brought_and_lies_under_a_fan_completes_the_swap(table):
    with table.arm("North"):
        table.see(Glimpsed(table.t, ("pink", "tan"), 0.8, table.top(B).place, "North"))
        table.wait(0.5).lift("North", A)
    assert (table.wait(4).record[1], table.ever_called) == ("swap North red pink", 0)


def test_a_foul_that_was_given_to_a_neighbour_is_repaired_by_whoever_undoes_it(table):
    rivals = (("West", 0.7),)
    with table.arm("South"):
        table.lift("South", A, rivals=rivals)
        table.wait(0.6).land("South", "pink", A, rivals=rivals)
    swap(table.wait(1), "West", A, "red").wait(2)
    assert (table.ever_called, table.repaired, table.nest) == (1, 1, ["red", "blue", "green", "grey"])


def test_an_unread_card_in_the_dealers_hand_is_not_dealt(bare):
    with bare.arm("West"):
        bare.land("West", None, BESIDE, likely=("blue",), came=1.5)
        for card, slot in zip(["red", "blue", "green", "grey"], SLOTS, strict=True):
            bare.land("West", card, slot)
            bare.wait(1)
        bare.lift("West", BESIDE)
    assert (bare.wait(2).record, sorted(bare.nest)) == (["nest"], ["blue", "green", "grey", "red"])


def test_a_shadow_that_is_found_on_a_dealt_card_does_not_cover_it(bare):
    with bare.arm("West"):
        bare.land("West", "red", A)
        bare.wait(0.5).land("West", None, A, likely=("tan",))
        for card, slot in zip(["blue", "green", "grey"], SLOTS[1:], strict=True):
            bare.wait(0.6).land("West", card, slot)
    assert sorted(bare.wait(2).nest) == ["blue", "green", "grey", "red"]


@pytest.mark.parametrize(("times", "fouls"), [(1, []), (2, ["out-of-turn"])])
def test_m2_a_card_that_seemed_lifted_was_swapped_for_its_twin_if_it_is_swapped_back(table, times, fouls):
    swap(table, "North", D, "tan")
    for gap in [(-2.2, 0.2), A][:times]:
        with table.arm("South"):
            table.lift("South", A)
            table.wait(0.6).land("South", "red", gap)
    assert (table.wait(2).fouls, table.repaired) == (fouls, len(fouls))


def test_a_card_that_cannot_be_read_where_it_lies_has_the_face_that_showed_on_its_way(table):
    with table.take("North", A).arm("North"):
        table.see(Glimpsed(table.t, ("pink",), 0.9, table.top(B).place, "North"))
        table.wait(0.3).land("North", None, A, likely=("tan", "plum"), confidence=0.3)
    assert table.wait(2).record[1:] == ["swap North red pink"]


def test_two_swaps_at_once_are_not_one_players_though_one_is_written_first(table):
    with table.arm("North", "East"):
        table.lift("North", A)
        table.wait(0.2).lift("East", D, rivals=(("North", 0.3),))
        table.wait(0.2).land("North", "pink", A)
        table.wait(0.1).land("North", "tan", D, rivals=(("East", 3.0),))
    assert table.wait(2).record[1:] == ["swap North red pink", "swap East grey tan"]


def test_a_shadow_on_a_nest_card_is_no_third_card_taken(table):
    with table.arm("North"):
        table.lift("North", A)
        table.wait(0.4).land("North", None, C, likely=("tan",), confidence=0.0, brought=False)
        table.lift("North", B)
        table.wait(0.3).lift("North", C)
    with table.arm("North"):
        table.land("North", "pink", A)
        table.wait(0.4).land("North", "tan", B)
    assert table.wait(3).fouls == ["multi-swap"]


def test_m1_the_card_of_a_players_last_swap_does_not_complete_their_next(table):
    with table.put("North", "pink", BESIDE).arm("North"):
        table.lift("North", A)
        table.see(Glimpsed(table.t + 0.03, ("red",), 0.9, table.top(B).place, "North"))
    assert table.take("North", B).wait(4).fouls == ["nest-count"]


def test_a_card_that_lay_under_a_fan_is_the_one_that_a_lone_card_is_put_for(table):
    with table.arm("North"):
        table.see(Glimpsed(table.t, ("pink",), 0.8, table.top(B).place, "North"))
        table.wait(0.5).lift("North", A)
    table.wait(3).put("East", "tan", A).wait(4)
    assert ("swap East pink tan" in table.record, table.ever_called) == (True, 0)


@pytest.mark.parametrize(("came", "swaps"), [(0.5, ["swap North red red"])])
def test_a_twin_in_its_very_place_is_a_swap_if_it_was_seen_to_come(table, came, swaps):
    with table.arm("North"):
        table.lift("North", A)
        table.wait(0.5).land("North", "red", A, came=came, again=True)
    assert [it for it in table.wait(1).record if it.startswith("swap")] == swaps


def test_m9_four_alike_at_the_edge_may_half_seem_to_be_the_neighbours(table):
    with table.arm("South"):
        for (x, _), seat in zip(SLOTS, ["East", "South"] * 2, strict=True):
            table.land(seat, "plum", (x, 3.6))
            table.wait(0.3)
    assert table.wait(3).answer("North").cheese == [5, 4, 7]


def test_m4_a_back_that_is_found_on_the_burnt_pile_is_no_hand_laid_down(table):
    table.land(None, "back", BEFORE_EAST, already=True)
    assert table.put("East", "back", BEFORE_EAST).record == ["nest"]


def test_m1_a_hand_that_came_with_a_card_has_put_it_though_it_never_showed(table):
    with table.arm("North", brought=True):
        table.lift("North", A)
    assert (table.wait(4).record[1], table.ever_called) == ("swap North red unknown", 0)


def test_m2_a_side_that_is_wrongly_taken_to_be_on_turn_makes_one_call_however_late_it_stands(table):
    swap(swap(table, "North", D, "tan"), "South", A, "pink").wait(12)
    swap(swap(table, "North", B, "plum"), "East", C, "red")
    assert (table.ever_called, table.turn) == (1, ["North", "East"])


def test_an_unread_card_on_the_draw_pile_is_not_dealt(bare):
    bare.land("West", None, (-4.9, 0), likely=("tan",), came=0.8)
    for card, slot in zip(["red", "blue", "green", "grey"], SLOTS, strict=True):
        bare.put("West", card, slot)
    assert (bare.wait(1).record, sorted(bare.nest)) == (["nest"], ["blue", "green", "grey", "red"])


def test_a_card_that_is_half_read_as_it_is_taken_is_no_twin(table):
    with table.arm("North"):
        first = table.top(A)
        table.land(
            "North", None, (-1.4, 0), likely=("red",), confidence=0.46, brought=False, covers=first.track
        )
        table.wait(0.1).lift("North", A)
        table.wait(0.4).land("North", "pink", A)
    assert (table.wait(4).record[1], table.ever_called) == ("swap North red pink", 0)


def test_a_card_that_shows_when_the_fan_moves_is_no_swap(table):
    with table.arm("North"):
        table.see(Glimpsed(table.t, ("pink",), 0.8, table.top(B).place, "North"))
        table.wait(0.5).lift("North", A)
    table.wait(3).put("East", "pink", BESIDE, brought=True).wait(4)
    assert [it for it in table.record if it.startswith("swap")] == ["swap North red pink"]


def test_m1_a_swap_of_two_is_undone_though_one_card_paused_on_the_other_as_it_went(table):
    with table.arm("North"):
        table.lift("North", A)
        table.wait(0.4).lift("North", B)
    with table.arm("North"):
        table.land("North", "pink", A)
        table.wait(0.4).land("North", "tan", B)
    with table.wait(1).arm("North"):
        table.lift("North", A)
        table.wait(0.1).land("North", "pink", B, again=True, covers=None)
        table.wait(0.4).lift("North", B)
        table.lift("North", B)
    with table.arm("North"):
        table.land("North", "red", A)
        table.wait(0.4).land("North", "blue", B)
    assert (table.wait(4).fouls, table.repaired) == (["multi-swap"], 1)


def shove(table):
    """North takes red, pushes blue into its place, and puts pink."""
    with table.arm("North"):
        table.lift("North", A)
        table.wait(0.5).lift("North", B)
        table.wait(0.7).land("North", "blue", A, again=True, came=1.3)
        table.wait(0.5).land("North", "pink", B)
    return table


def test_a_card_pushed_into_the_gap_is_no_second_card(table):
    assert (shove(table).wait(1).record[1:], table.ever_called) == (["swap North red pink"], 0)


def test_m3_undoing_what_passed_for_one_swap_shows_that_it_was_two_and_repairs_it(table):
    with shove(table).arm("North"):
        table.lift("North", A)
        table.wait(0.5).lift("North", B)
    with table.arm("North"):
        table.land("North", "red", A, brought=True)
        table.wait(0.5).land("North", "blue", B, brought=True)
    assert (table.wait(1).record[1:], table.repaired) == (["swap North red blue blue pink"], 1)
    assert (sorted(table.nest), table.ever_called) == (["blue", "green", "grey", "red"], 1)


def test_a_card_that_lands_on_a_blur_replaces_the_card_under_it(table):
    with table.arm("North"):
        table.land("North", None, (-1.9, 0.3), likely=("red",), confidence=0.3, brought=False)
        table.wait(0.5).land("North", "pink", A)
    assert (table.wait(5).record[1], table.ever_called) == ("swap North red pink", 0)


def test_a_blur_from_an_empty_hand_that_never_came_is_no_card(table):
    with table.arm("North"):
        table.land("North", None, A, likely=("tan",), confidence=0.4, brought=False)
    assert table.wait(1).record == ["nest"]


def test_an_unread_card_that_goes_as_it_comes_was_never_put(table):
    with table.arm("North", "East"):
        table.lift("North", A)
        table.land("North", None, BESIDE, likely=("tan",), confidence=0.4, came=3.0)
        table.lift("East", BESIDE)
        table.wait(0.3).lift("East", D)
        table.wait(0.5).land("East", "tan", D)
        table.wait(0.6).land("North", "pink", A)
    assert (table.wait(1).record[1:], table.ever_called) == (["swap East grey tan", "swap North red pink"], 0)


def test_m6_a_card_that_is_swept_onto_the_next_is_no_swap(table):
    with table.wait(5).arm("West"):
        table.land("North", "red", B, came=1.4)
        table.wait(0.1).lift("West", B)
        table.lift("West", B)
        for slot in (A, C, D):
            table.wait(0.2).lift("West", slot)
    assert (table.wait(2).record[-1], table.ever_called) == ("burn", 0)


def test_two_swaps_among_crowded_hands_are_no_hand_being_shown(table):
    with table.arm("North", "East", "South"):
        table.land("East", "pink", BESIDE, came=2.6, brought=True)
        table.wait(0.2).lift("South", BESIDE, rivals=(("North", 1.8), ("East", 3.7)))
        table.lift("South", A, rivals=(("North", 1.8), ("East", 3.7)))
        table.wait(0.5).lift("North", B, rivals=(("South", 1.5), ("East", 3.7)))
        table.wait(0.1).land("East", "pink", (-2, -1.6), again=True)
        table.wait(0.1).land("North", "tan", B, rivals=(("South", 1.6), ("East", 3.2)))
    assert (sorted(table.wait(6).nest), table.ever_called) == (["green", "grey", "pink", "tan"], 0)


def test_a_blur_just_short_of_where_the_card_lands_is_that_card(table):
    with table.take("North", A).arm("North"):
        blur = table.land("North", None, (-2, -0.6), likely=("tan",), came=3.0, brought=True)
        table.wait(0.1).land("North", "pink", A, covers=blur.track, came=3.5, brought=True)
    assert (table.wait(5).record[1], table.ever_called) == ("swap North red pink", 0)


def test_a_card_that_is_nearly_read_does_not_take_the_face_in_the_other_hand(table):
    with table.arm("North"):
        table.see(Glimpsed(table.t + 0.2, ("red",), 0.98, table.top(A).place, "North"))
        table.lift("North", A)
        table.wait(0.5).land("North", None, BESIDE, likely=("pink", "tan"), confidence=0.9, came=3.0)
    assert table.record[1:] == ["swap North red pink"]


def test_a_card_that_is_seen_twice_as_it_is_snatched_is_one_card(table):
    with table.take("East", A).arm("East", "North"):
        table.land("East", "pink", A, came=3.9, brought=True)
        table.wait(0.3).land("North", None, A, likely=("pink",), confidence=0.6, brought=False, covers=None)
        table.wait(0.6).land("North", "tan", A)
    assert (table.wait(5).record[1:3], table.ever_called) == (
        ["swap East red pink", "swap North pink tan"],
        0,
    )


def test_a_card_that_pauses_as_it_is_lifted_is_gone_once_another_lies_in_its_place(table):
    with table.arm("North"):
        first = table.top(A)
        paused = table.land("North", "red", (-2, 0.8), came=0.8, brought=False, covers=first.track)
        table.wait(0.8).land("North", "pink", A, covers=paused.track)
    with table.wait(1).arm("East"):
        card = table.lying.pop(table.top(A).track)
        table.see(Left(table.t, "pink", "East", card.track, card.place, uncovers=paused.track))
        table.wait(0.6).land("East", "tan", A, covers=paused.track)
    assert (set(table.wait(5).record[1:3]), table.ever_called) == (
        {"swap North red pink", "swap East pink tan"},
        0,
    )


def test_m3_two_swaps_by_arms_that_lie_in_line_are_no_swap_of_two(table):
    with table.arm("North", "East"):
        table.lift("North", A, rivals=(("East", 2.6),))
        table.wait(0.4).lift("North", B, rivals=(("East", 2.6),))
        table.wait(0.4).land("North", "pink", A, rivals=(("East", 2.6),))
        table.wait(0.4).land("North", "tan", B, rivals=(("East", 5.7),))
    assert table.wait(2).ever_called == 0


@pytest.mark.parametrize(("loads", "fouls"), [({"brought": False}, ["nest-count"])])
def test_m1_a_half_amid_a_partners_swap_is_a_foul_if_its_hand_was_seen_empty(table, loads, fouls):
    with table.arm("North", "East", **loads):
        table.lift("East", D)
        table.wait(0.3).land("East", "tan", D)
        table.wait(0.2).lift("North", A)
    assert (table.wait(5).fouls, sorted(table.nest)) == (
        fouls,
        sorted(["blue", "green", "tan"] + ["red"] * len(fouls)),
    )


def test_m3_a_snatch_that_nobody_saw_makes_no_swap_of_two(table):
    with table.arm("North"):
        table.lift("North", A)
        table.wait(0.2).see(Glimpsed(table.t, ("pink",), 0.4, table.top(B).place, "North"))
    table.take("East", C).put("East", "tan", C).wait(6)
    assert (table.ever_called, "swap East green tan" in table.record) == (0, True)
