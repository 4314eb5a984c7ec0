from collections import Counter
from functools import cache
from itertools import pairwise

import pytest

from referee.errors import BadInput
from referee.games import GAMES
from referee.match import verdict
from referee.record import read_header, with_deck
from tableref.simulator import simulate, slap_clip

SEEDS = range(10)


@cache
def matches(game, busy):
    return [simulate(game, seed, busy=busy) for seed in SEEDS]


def judged(match):
    header = with_deck(read_header(match.table.header), match.deck.cards)
    return verdict(header, map(header.event_reader(), match.truth.events))


every_kind = pytest.mark.parametrize(("game", "busy"), [(g, busy) for g in GAMES for busy in (False, True)])


@every_kind
def test_the_rules_find_the_true_fouls_and_winners_in_the_true_events(game, busy):
    for match in matches(game, busy):
        result = judged(match)
        assert result["over"]
        assert tuple(result["winners"]) == match.truth.winners
        assert tuple((foul["index"], foul["foul"]) for foul in result["fouls"]) == match.truth.fouls


@every_kind
def test_events_come_in_order_and_within_the_film(game, busy):
    for match in matches(game, busy):
        moments = [event["t"] for event in match.truth.events]
        assert moments == sorted(moments)
        assert 0 < moments[0] < moments[-1] < match.seconds


@every_kind
def test_no_arm_jumps_or_does_two_things_at_once(game, busy):
    for match in matches(game, busy):
        for arm in match.truth.stage.arms:
            assert all(move.start < move.end for move in arm.moves)
            assert all(a.end <= b.start and a.target == b.source for a, b in pairwise(arm.moves))


@every_kind
def test_cards_are_laid_in_view_and_move_only_while_they_lie(game, busy):
    for match in matches(game, busy):
        stage = match.truth.stage
        for lying in stage.lying:
            assert not lying.reported or stage.in_view(lying.spot, margin=-1)
            assert all(lying.start <= start < end <= lying.end for start, end, _ in lying.slides)


@every_kind
def test_only_what_no_camera_can_know_is_pressed(game, busy):
    for match in matches(game, busy):
        assert {press["event"] for press in match.presses} <= {"accuse", "give", "out", "pass", "end"}
        assert all(press in match.truth.events for press in match.presses)


@pytest.mark.parametrize("game", GAMES)
def test_a_seed_gives_one_match(game):
    assert simulate(game, 3, busy=True).truth == matches(game, True)[3].truth
    assert len({repr(match.truth.events) for match in matches(game, True)}) == len(SEEDS)


@pytest.mark.parametrize(("game", "players"), [(g, n) for g in GAMES for n in GAMES[g].player_counts])
def test_any_number_that_the_game_allows_can_play(game, players):
    match = simulate(game, 0, players, busy=True)
    assert len(set(match.table.seats.values())) == players
    assert judged(match)["over"]


def test_bots_commit_every_foul_that_a_camera_can_see():
    played = [match for game in GAMES for busy in (False, True) for match in matches(game, busy)]
    assert {foul for match in played for _, foul in match.truth.fouls} == {
        *("out-of-turn", "multi-swap", "nest-count", "early-burn"),
        *("wrong-value", "moth-discard", "too-slow", "false-slap"),
    }


def test_busy_bots_ignore_about_half_of_the_calls():
    played = matches("moth", True) + matches("mooshtatil", True)
    stood = [
        match.truth.events[index].get("stands", False) for match in played for index, _ in match.truth.fouls
    ]
    assert 0.3 < sum(stood) / len(stood) < 0.65


@pytest.mark.parametrize("game", ["moth", "mooshtatil"])
def test_every_other_busy_match_shows_only_the_middle(game):
    assert [match.truth.stage.middle_only for match in matches(game, True)] == [False, True] * 5


def test_busy_tables_have_every_hazard():
    played = [match for game in GAMES for match in matches(game, True)]
    played += [slap_clip(seed, busy=True) for seed in SEEDS]
    assert {hazard for match in played for _, hazard in match.truth.hazards} == {
        *("quick slap", "hand stays near", "hand hovers", "slap skids", "camera shaken", "cockroach race"),
        *("swaps at once", "card snatched", "swap with both hands", "card thrown", "card on its twin"),
        *("no clear view", "pile squared", "card nudged", "camera bumped", "mug put down", "four shown"),
        *("call ignored", "dealing", "cards swept up", "guard card", "card handed over", "one draws for all"),
        *("card pushed under", "card uncovered", "forearm with a fan", "idle reach", "shadow of a head"),
        *("drawn card put back", "card turned up, then pushed", "jack missed", "wrong slap"),
    }


def test_busy_players_move_in_unlike_ways():
    players = [player for match in matches("moth", True) for player in match.truth.stage.players.values()]
    assert len(Counter(player.reach for player in players)) == 5
    assert len(Counter(player.slap for player in players)) == 3
    assert {player.arms[0].left for player in players} == {False, True}


@pytest.mark.parametrize("players", [3, 4, 5])
@pytest.mark.parametrize("gap", [0.025, 0.05])
def test_the_last_hand_of_a_slap_clip_is_down_by_the_gap_after_the_one_before(players, gap):
    for seed in SEEDS:
        clip = slap_clip(seed, players, gap, busy=True)
        times = clip.truth.events[-1]["times"]
        *_, before, last = order = sorted(times, key=times.get)
        assert len(order) == players
        assert times[last] - times[before] == pytest.approx(gap, abs=2e-4)
        assert judged(clip)["slaps"] == [{"index": 2, "slowest": last}]
        for height, seat in enumerate(order):
            visit = next(visit for visit in clip.truth.stage.visits if visit.arm.seat == seat)
            down, falling = (visit.arm.pose(times[seat] + offset).z for offset in (1e-3, -0.01))
            assert down == pytest.approx(1.6 * height)
            assert falling > down


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (("moth", 0, 6), "3, 4, 5 players"),
        (("mooshtatil", 0, 5), "4, 6, 8, 10 players"),
        (("mothh", 0), "moth"),
        (("moth", 0, 3, "critters"), "critters"),
        (("moth", 0, 3, "nothing"), "no deck named"),
    ],
)
def test_a_match_that_cannot_be_played_is_refused(arguments, words):
    with pytest.raises(BadInput, match=words):
        simulate(*arguments)
