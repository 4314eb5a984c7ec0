import json
import unicodedata
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from referee import record
from referee.cards import Card
from referee.errors import BadInput
from referee.games import GAMES
from referee.match import verdict
from referee.record import read_record, record_lines
from referee.report import report

SAMPLES = {game: (Path(__file__).parent / f"samples/{game}-format-1.jsonl").read_text() for game in GAMES}
MOTH = '{"format": 1, "game": "moth", "players": ["North", "East", "South"]}\n'
MICE = '{"format": 1, "game": "mooshtatil", "players": ["North", "East", "South", "West"]}\n'
POKER = '{"format": 1, "game": "cockroach-poker", "players": ["North", "East"]}\n'


def judged(content):
    read = read_record(content, "match.jsonl")
    return verdict(read.header, read.events)


def header(**changes):
    return json.dumps(json.loads(MOTH) | changes)


@pytest.mark.parametrize(
    ("game", "scores", "winners", "fouls"),
    [
        ("moth", [-11, 0, -6], ["East"], [3, 7]),
        ("mooshtatil", [5, 6, 5, 6], ["East", "West"], [4]),
        ("cockroach-poker", [1, 1, 4], ["North", "East"], []),
        ("slapjack", [17, 20, 15], ["East"], [1]),
    ],
)
def test_a_record_of_format_1_opens_whole(game, scores, winners, fouls):
    read, result = read_record(SAMPLES[game], game), judged(SAMPLES[game])
    assert (list(result["scores"].values()), result["winners"]) == (scores, winners)
    assert [foul["index"] for foul in result["fouls"]] == fouls
    assert {it.name for it in GAMES[game].events} - {it.name for it in read.events} <= {"end"}
    assert (list(record_lines(read.header, read.events)), read.warnings) == (SAMPLES[game].splitlines(), ())


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "the record is empty"),
        (" \n\n", "the record is empty"),
        (b"\x89PNG\r\n", "line 1: this is not UTF-8"),
        ('{"event": "pass"}', "line 1: the record must start with a header"),
        ("[1, 2]", "line 1: each line must be one JSON object"),
        ('{"game": "moth"}', "line 1: the header needs 'format'"),
        (header(format=2, dice=6), "line 1: format 2 is newer"),
        (header(game="mooshtatl"), "line 1: unknown game 'mooshtatl': did you mean 'mooshtatil'?"),
        (header(players=["North", "East"]), "line 1: players: moth is for 3, 4 or 5 players, not 2"),
        (header(players=["North", "East", "north "]), "line 1: players: two players are named 'north'"),
        (header(players="North"), "line 1: players: must be a list"),
        (header(preset="publishd"), "line 1: unknown preset 'publishd': did you mean 'published'?"),
        (header(optoins={}), "line 1: unknown key 'optoins': did you mean 'options'?"),
        (header(options={"round": 1}), "line 1: options: unknown option 'round': did you mean 'rounds'?"),
        (header(options={"block": 1}), "line 1: options: unknown option 'block': choose from step"),
        (header(options={"rounds": 0}), "line 1: options: rounds: must be at least 1, not 0"),
        (header(options={"rounds": True}), "line 1: options: rounds: must be a whole number, not true"),
        (header(options={"player_slaps": "no"}), "line 1: options: player_slaps: must be true or false"),
        (header(options={"step": "lower"}), "line 1: options: step: unknown choice 'lower'"),
        (MOTH + '\n{"event": "discrad"}', "line 3: unknown event 'discrad': did you mean 'discard'?"),
        (MOTH + '{"event": "burn"}', "line 2: unknown event 'burn'"),
        (MOTH + '{"evnt": "draw"}', "line 2: unknown key 'evnt': did you mean 'event'?"),
        (MOTH + '{"t": 1}', "line 2: every line after the header needs the key 'event'"),
        (MOTH + '{"event": "draw"}', "line 2: the event 'draw' needs 'player'"),
        (MOTH + '{"event": "draw", "player": "Nort"}', "line 2: player: unknown player 'Nort': did you mean"),
        (MOTH + '{"event": "draw", "player": "North", "stand": true}', "line 2: unknown key 'stand'"),
        (MOTH + '{"event": "draw", "player": "North", "t": NaN}', "line 2: t: must be a number of seconds"),
        (MOTH + '{"event": "draw", "player": "North", "Player": "East"}', "line 2: 'player' is given twice"),
        (MOTH + '{"event": "flip", "card": "numbr-2"}', "line 2: card: 'numbr-2': unknown kind of card"),
        (MOTH + '{"event": "flip", "card": "ant-6"}', "line 2: card: 'ant-6' must have a value from 1 to 5"),
        (MOTH + '{"event": "flip", "card": "ant"}', "line 2: card: 'ant' needs its value"),
        (MOTH + '{"event": "flip", "card": "guard"}', "line 2: card: 'guard' only shows who the guard is"),
        (MOTH + '{"event": "slap", "times": {"West": 1}}', "line 2: times: unknown player 'West'"),
        (MOTH + '{"event": "flip", "card": "an', "line 2: not JSON (unterminated string"),
        (
            MICE + '{"event": "accuse", "player": "North", "target": "East"}',
            "line 2: the event 'accuse' needs",
        ),
        (POKER + '{"event": "land", "player": "East", "card": "frg"}', "line 2: card: unknown animal 'frg'"),
        pytest.param(MOTH + "[" * 50_000, "line 2: lists or objects are nested too deeply", id="deep"),
        pytest.param(MOTH + "9" * 100_001, "line 2: a line may have at most 100,000", id="long"),
        pytest.param(header(players=["N" * 201, "E", "S"]), "line 1: players: is longer than 200", id="name"),
    ],
)
def test_a_bad_record_gets_one_line_with_the_file_the_place_and_the_cause(content, message):
    with pytest.raises(BadInput) as refusal:
        judged(content)
    assert str(refusal.value).startswith(f"match.jsonl: {message}")
    assert "\n" not in str(refusal.value)


def test_a_record_beyond_the_limit_is_refused_unread(monkeypatch):
    monkeypatch.setattr(record, "MAX_RECORD_BYTES", 10)
    with pytest.raises(BadInput, match="a record may be at most"):
        judged(MOTH)


def test_a_key_that_resembles_none_is_warned_of():
    read = read_record(MOTH + '{"event": "flip", "card": "ant-1", "remark": "at last"}', "match.jsonl")
    assert read.warnings == ("the key 'remark' means nothing here, and is ignored",)


def test_any_name_may_be_a_mouse_but_a_slip_is_warned_of():
    nest = '{"event": "nest", "cards": ["grey", "green", "kind 1", "kind 2"]}\n'
    swap = '{"event": "swap", "player": "North", "took": ["gery"], "put": ["brown"]}'
    assert read_record(MICE + nest + swap, "x").warnings == ("the card 'gery' is new: did you mean 'grey'?",)


def test_a_name_is_the_same_in_any_unicode_form_and_on_any_keyboard():
    players = ["Đông", "علی", "<b>=1+1</b>"]
    typed = [unicodedata.normalize("NFD", "ĐÔNG"), "علي\u200f", " <B>=1+1</b>"]
    draws = [json.dumps({"event": "draw", "player": player}) for player in typed]
    result = judged("\n".join([header(players=players), '{"event": "flip", "card": "ant-۲"}', *draws]))
    assert (result["fouls"], result["hands"]) == ([], dict.fromkeys(players, 9))


def respelt(value, random):
    if isinstance(value, dict):
        return {respelt(key, random): respelt(item, random) for key, item in value.items()}
    if isinstance(value, list):
        return [respelt(item, random) for item in value]
    if isinstance(value, str):
        return random.choice([str, str.upper, str.title, " {} ".format])(value)
    return value


@given(
    st.sampled_from(list(GAMES)),
    st.randoms(use_true_random=True),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_an_untidy_record_is_judged_like_the_clean_one(game, random, encoding):
    first, *events = (json.loads(line) for line in SAMPLES[game].splitlines())
    players = first.pop("players")
    lines = [{**respelt(first, random), "Players ": players}, *respelt(events, random)]
    text = "".join(
        f" {json.dumps(line)}" + random.choice(["\n", "\r\n", " \r\n\r\n", "\r"]) for line in lines
    )
    cards = {name: Card(name) for name in ("chef", "king", "hero")} if game == "mooshtatil" else None
    read = read_record(text.encode(encoding), "untidy", lambda _: cards)
    assert verdict(read.header, read.events) == judged(SAMPLES[game])


json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5) | st.just("North"),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.text(max_size=3) | st.just("East"), inner, max_size=2)
    ),
    max_leaves=4,
)


def is_judged_or_refused(content):
    try:
        read = read_record(content, "broken")
    except BadInput as refusal:
        return str(refusal).startswith("broken: ") and "\n" not in str(refusal)
    return bool(list(report(read.header, read.events)) and json.dumps(verdict(read.header, read.events)))


@pytest.mark.parametrize("game", GAMES)
@given(json_values, st.randoms(use_true_random=True))
def test_any_value_in_any_field_is_judged_or_refused_in_one_line(game, value, random):
    lines = [json.loads(line) for line in SAMPLES[game].splitlines()]
    for place, line in random.sample(list(enumerate(lines)), 3):
        for key in line:
            changed = [*lines[:place], {**line, key: value}]
            assert is_judged_or_refused("\n".join(map(json.dumps, changed)))


@given(st.sampled_from(list(GAMES)), st.integers(0, 1400), st.integers(0, 1400), st.binary(max_size=4))
def test_any_damage_to_the_bytes_is_judged_or_refused_in_one_line(game, start, length, noise):
    content = SAMPLES[game].encode()
    assert is_judged_or_refused(content[:start] + noise + content[start + length :])
