"""What holds for every match, however it is played."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from referee.games import GAMES
from referee.games.cockroach_poker.events import ANIMALS
from referee.journal import Add, Redo, Replace, Stand, Undo, Void, change_from_dict, change_to_dict, resolve
from referee.match import Match, replay, verdict
from referee.pack import PACK
from referee.record import read_header, read_record, record_lines

MICE = ["red", "blue", "green", "grey", "pink"]
KINDS = ["number"] * 4 + ["spider", "mosquito", "cockroach", "ant", "moth"]
EVENTS = 120
seeds = st.integers(0, 2**32)
every_game = pytest.mark.parametrize("game", GAMES)


def mooshtatil_line(random, table, player, target):
    def some(cards):
        return random.choices(cards, k=random.choice([1] * 8 + [0, 2]))

    return random.choice(
        [
            {"event": "nest", "cards": random.choices(MICE, k=random.choice([4, 4, 4, 3]))},
            *[{"event": "swap", "player": player, "took": some(table.nest or MICE), "put": some(MICE)}] * 3,
            *[{"event": "done", "player": player}] * 2,
            {"event": random.choice(["pass", "burn"])},
            {"event": "accuse", "player": player, "target": target, "right": random.random() < 0.7},
        ]
    )


def moth_line(random, table, player, target):
    def card():
        return f"{random.choice(KINDS)}-{random.randint(1, 5)}"

    times = {it: round(random.uniform(0, 4), 1) for it in table.header.players if random.random() < 0.9}
    return random.choice(
        [
            *[{"event": "discard", "player": player, "card": card()}] * 12,
            *[{"event": "hand", "player": target, "cards": [card(), card()]}] * (1 if table.playing else 30),
            *[{"event": "flip", "card": card()}] * (1 if table.playing else 10),
            {"event": "draw", "player": player},
            {"event": "slap", "times": times, "margin": 0.1},
            {"event": "give", "player": table.action.player if table.action else player, "target": target},
            {"event": "accuse", "player": table.guard, "target": target, "caught": random.random() < 0.5},
            {"event": random.choice(["cheat", "out"]), "player": player},
        ]
    )


def poker_line(random, table, player, target):
    return {"event": "land", "player": target, "card": random.choice(ANIMALS)}


def slapjack_line(random, table, player, target):
    times = {it: round(random.uniform(0, 2), 1) for it in table.header.players if random.random() < 0.6}
    return random.choice(
        [
            *[{"event": "discard", "player": player, "card": random.choice([*PACK, None])}] * 8,
            *[{"event": "slap", "times": times, "margin": 0.1}] * (20 if table.jack_on_top else 1),
            {"event": "slap", "times": {}, "fastest": target},
        ]
    )


LINES = {
    "slapjack": slapjack_line,
    "mooshtatil": mooshtatil_line,
    "moth": moth_line,
    "cockroach-poker": poker_line,
}
OPTIONS = {"mooshtatil": [{}, {"team_cheese": 0, "block": 2}, {"team_cheese": 1, "block": 3}]}


def random_match(game, seed):
    """Mostly by the player on turn, with fouls of every kind, some of which stand."""
    random, rules = Random(seed), GAMES[game]
    players = list("ABCDEFGHIJ"[: random.choice(rules.player_counts)])
    preset = random.choice(rules.presets).name if rules.presets else None
    options = random.choice(OPTIONS.get(game, [{}]))
    match = Match(
        read_header({"format": 1, "game": game, "players": players, "preset": preset, "options": options})
    )
    read = match.header.event_reader()
    for index in range(EVENTS):
        player = random.choice([*match.state.turn * len(players) * 3, *players])
        line = LINES[game](random, match.state, player, random.choice(players))
        match.submit(Add(str(index), read({**line, "stands": random.random() < 0.1})))
    return match


def steps(match):
    states = [match.header.game.start(match.header), *(it.ruling.state for it in match.timeline)]
    return zip(states, match.timeline, strict=False)


@given(seeds)
def test_cheese_is_conserved_outside_a_tie_break(seed):
    for before, judged in steps(random_match("mooshtatil", seed)):
        after = judged.ruling.state
        assert min(*after.cheese, after.block) >= 0
        assert before.tied or sum(after.cheese) + after.block == sum(before.cheese) + before.block


@given(seeds)
def test_nobody_plays_on_with_no_cards(seed):
    for table, _ in steps(random_match("moth", seed)):
        assert min(table.hands.values()) >= (1 if table.playing else 0)


@given(seeds)
def test_slapjack_keeps_its_52_cards_and_always_has_a_move(seed):
    for before, judged in steps(random_match("slapjack", seed)):
        after, is_extra = judged.ruling.state, judged.ruling.foul and not before.hands[judged.event.player]
        assert is_extra or sum(after.hands.values()) + after.pile == sum(before.hands.values()) + before.pile
        assert not any(after.hands[player] for player in after.out)
        assert after.winners or after.turn or after.jack_on_top


@every_game
@given(seeds)
def test_a_foul_changes_nothing_and_has_one_repair(game, seed):
    for before, judged in steps(random_match(game, seed)):
        repairs = [str(call.message) for call in judged.ruling.calls if call.foul]
        assert len(repairs) <= 1 and all(repairs)
        if before.winners or (repairs and not judged.event.stands):
            assert judged.ruling.state == before


@every_game
@given(seeds)
def test_a_saved_record_replays_to_the_same_state(game, seed):
    match = random_match(game, seed)
    record = read_record("\n".join(record_lines(match.header, match.events)), "saved")
    assert list(replay(record.header, record.events))[-1].state == match.state


@every_game
@given(seeds)
def test_an_edited_journal_is_a_replay_of_its_record_and_survives_storing(game, seed):
    match, random = random_match(game, seed), Random(seed)
    for index in range(8):
        id, event = str(random.randrange(EVENTS)), random.choice(match.events)
        added = Add(f"new-{index}", replace(event, stands=False), id)
        match.submit(random.choice([added, Replace(id, event), Void(id), Stand(id), Undo(), Redo()]))
    assert match.events == [event for _, event in resolve(match.journal)]
    assert match.state == list(replay(match.header, match.events))[-1].state
    read = match.header.event_reader()
    assert [change_from_dict(change_to_dict(it), read) for it in match.journal] == match.journal


def test_random_matches_reach_every_foul_and_the_end():
    verdicts = [
        verdict(it.header, it.events)
        for game in GAMES
        for seed in range(20)
        if (it := random_match(game, seed))
    ]
    assert len({foul["foul"] for it in verdicts for foul in it["fouls"]}) >= 10
    assert sum(it["over"] for it in verdicts) > len(verdicts) / 2
