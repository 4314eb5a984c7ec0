from dataclasses import asdict
from itertools import pairwise, product
from statistics import mean

import cv2
import pytest

from referee.errors import BadInput
from referee.games import GAMES
from referee.match import verdict
from referee.record import read_header, with_deck
from tableref.simulator import TRAIT_SETS, Traits, __main__, draw_traits, simulate, slap_clip
from tableref.simulator.hand import PALMED
from tableref.simulator.motion import apart, coasting
from tableref.simulator.traits import RANGES

USUAL = asdict(Traits())


def stages(**traits):
    return [slap_clip(seed, busy=True, traits=Traits(**traits)).truth.stage for seed in range(0, 20, 2)]


@pytest.mark.parametrize("trait", [it for it in USUAL if it != "slap_lift_cm"])
def test_the_usual_value_is_tuned_for_and_no_held_out_one_is(trait):
    tuning, held_out = RANGES["tuning"][trait], RANGES["held-out"][trait]
    assert any(least < USUAL[trait] < most for least, most in tuning)
    assert all(a[1] < b[0] for a, b in pairwise(sorted(tuning + held_out)))


@pytest.mark.parametrize("name", TRAIT_SETS)
def test_seeds_spread_each_trait_over_all_of_its_spans_and_no_further(name):
    drawn = [asdict(draw_traits(name, seed)) for seed in range(40)]
    for trait, spans in RANGES[name].items():
        counts = [len({it[trait] for it in drawn if least <= it[trait] <= most}) for least, most in spans]
        assert all(counts)
        assert sum(counts) == len(drawn)


def test_drawing_traits_takes_no_number_from_the_deal():
    assert simulate("moth", 3, traits="held-out").truth == (
        simulate("moth", 3, traits=draw_traits("held-out", 3)).truth
    )
    assert simulate("moth", 3).truth.traits == Traits()


@pytest.mark.parametrize(("game", "name", "busy"), list(product(GAMES, TRAIT_SETS, (False, True))))
def test_matches_with_traits_are_sound(game, name, busy):
    for seed in range(4):
        match = simulate(game, seed, busy=busy, traits=name)
        header = with_deck(read_header(match.table.header), match.deck.cards)
        result = verdict(header, map(header.event_reader(), match.truth.events))
        assert result["over"]
        assert tuple((foul["index"], foul["foul"]) for foul in result["fouls"]) == match.truth.fouls
        assert all(a["t"] <= b["t"] for a, b in pairwise(match.truth.events))
        for arm in match.truth.stage.arms:
            assert all(a.start < a.end <= b.start and a.target == b.source for a, b in pairwise(arm.moves))


@pytest.mark.parametrize("trait", ["grip_ahead_cm", "grip_aside_cm", "grip_turn_rad", "elbow_out_cm"])
def test_a_hand_looks_different_and_lays_its_card_in_the_same_place(trait):
    usual, other = slap_clip(1), slap_clip(1, traits=Traits(**{trait: RANGES["held-out"][trait][0][0]}))
    t = usual.truth.stage.lying[-1].start - 0.15
    assert apart(usual.truth.stage.lying[-1].spot, other.truth.stage.lying[-1].spot) < 0.5
    pictures = [clip.film((640, 360)).frame(t).picture for clip in (usual, other)]
    assert (cv2.absdiff(*pictures).max(axis=2) > 40).sum() > 200


def test_hands_that_rest_inside_the_picture_are_filmed_there():
    usual, near = (slap_clip(1, traits=Traits(rest_beyond_cm=cm)).film((640, 360)) for cm in (17, -5))
    changed = cv2.absdiff(usual.frame(0).picture, near.frame(0).picture).max(axis=2) > 30
    assert all(edge.sum() > 100 for edge in (changed[:40], changed[-40:], changed[:, :40], changed[:, -40:]))
    assert not changed[100:-100, 100:-100].any()


def test_a_hand_that_rests_in_view_hides_its_card_under_the_palm():
    stage = simulate("moth", 0, traits=Traits(rest_beyond_cm=-5)).truth.stage
    homes = {(visit.arm, t) for visit in stage.visits for t in (visit.start, visit.end)}
    assert {held.grips[0] for held in stage.held if (held.arm, held.start) in homes} == {PALMED}
    assert {held.grips[1] for held in stage.held if (held.arm, held.end) in homes} == {PALMED}


@pytest.mark.parametrize("share", [0, 1])
def test_the_shares_of_left_hands_other_hands_and_fans(share):
    seated = [it for stage in stages(left_share=share, fan_share=share) for it in stage.players.values()]
    assert {(player.arms[0].left, player.fan is not None) for player in seated} == {(share, share)}
    for stage in stages(other_hand_share=share, fan_share=0):
        assert {stage.players[visit.arm.seat].arms.index(visit.arm) for visit in stage.visits} == {share}


def test_a_fan_lies_as_far_inside_the_picture_as_its_trait_says():
    for player in stages(fan_share=1, fan_inside_cm=9)[0].players.values():
        assert player.fan.seen_from(player.edge).x == pytest.approx(9)


def test_slaps_skid_as_often_and_as_far_as_their_traits_say():
    def skids(**traits):
        moves = [move for stage in stages(**traits) for arm in stage.arms for move in arm.moves]
        return [apart(move.source, move.target) for move in moves if move.profile is coasting]

    far = skids(skid_share=1, longest_skid_cm=4)
    assert len(far) == 40
    assert 3 < max(far) <= 4
    assert not skids(skid_share=0)


@pytest.mark.parametrize("share", [0.1, 0.9])
def test_calls_are_ignored_as_often_as_the_trait_says(share):
    truths = [
        simulate("moth", seed, busy=True, traits=Traits(ignored_share=share)).truth for seed in range(8)
    ]
    stood = [truth.events[index].get("stands", False) for truth in truths for index, _ in truth.fouls]
    assert mean(stood) == pytest.approx(share, abs=0.25)


def test_the_command_draws_traits(monkeypatch, tmp_path):
    written = []
    monkeypatch.setattr(__main__, "write_match", lambda match, *_: written.append(match))
    __main__.main(["moth", str(tmp_path), "--seed", "2", "--traits", "held-out"])
    assert written[0].truth.traits == draw_traits("held-out", 2)


def test_an_unknown_set_is_refused():
    with pytest.raises(BadInput, match="tuning or held-out, not 'odd'"):
        simulate("moth", 0, traits="odd")
