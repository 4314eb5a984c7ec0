import codecs
import unicodedata
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from referee.errors import BadInput
from tableref.live.table import parse_table, read_seating, read_table, table_text, write_table

CLEAN = """\
game = "moth"
preset = "published"
[options]
rounds = 2
[zones]
discard = [0.4, 0.5]
[[seats]]
name = "Bắc"
at = [0.5, 0.0]
[[seats]]
name = "نگار"
at = [1, 0.5]
[[seats]]
name = "<b>=1+1</b>"
at = [0.5, 1.0]
"""


@pytest.fixture
def read(tmp_path):
    def read(content):
        (tmp_path / "table.toml").write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_table(tmp_path / "table.toml")

    return read


def test_a_table_file_gives_the_seats_the_rules_and_the_pins(read):
    table = read(CLEAN)
    assert table.seats == {"Bắc": (0.5, 0), "نگار": (1, 0.5), "<b>=1+1</b>": (0.5, 1)}
    assert (table.header.options["step"], table.header.options["rounds"]) == ("adjacent", 2)
    assert (table.pins, table.deck) == ({"discard": (0.4, 0.5)}, "moth")


def test_the_first_format_still_opens():
    table = read_table(Path(__file__).with_name("format-1.toml"))
    assert (table.header.players, table.pins) == (("North", "East", "نگار"), {"discard": (0.45, 0.5)})
    assert table.header.options["step"] == "adjacent"


@pytest.mark.parametrize(
    "untidy",
    [
        codecs.BOM_UTF8 + CLEAN.encode(),
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "  \n\n\t"),
        CLEAN.replace(" = ", "\u00a0=\u00a0"),
        CLEAN.replace("game", "Game")
        .replace("moth", " MOTH ")
        .replace("seats", "Seats")
        .replace("at =", "AT ="),
        CLEAN.replace("seats", "Seats", 1),
        CLEAN.replace("published", "Published").replace("rounds", "Rounds").replace("discard", "Discard"),
        CLEAN.replace('"Bắc"', '" Bắc "'),
        unicodedata.normalize("NFD", CLEAN),
    ],
    ids=range(10),
)
def test_an_untidy_file_is_the_same_table(read, untidy):
    table, clean = read(untidy), read(CLEAN)
    assert (table, table.header.players) == (clean, clean.header.players)


@pytest.mark.parametrize(
    ("old", "new", "line"),
    [
        ("game", "gmae", "unknown key 'gmae': did you mean 'game'?"),
        ('"moth"', '"mooth"', "did you mean 'moth'?"),
        ('"moth"', "“moth”", "(at line 1, column 8): use straight quotes"),
        ('game = "moth"', "", "'game' is missing"),
        ('"moth"', '"moth"\ndeck = "mothh"', "did you mean"),
        ('"moth"', '"moth"\ndeck = "critters"', "deck 'critters'"),
        ('"moth"', '"moth"\nformat = 2\nnew = 1', "format 2 is newer"),
        ("published", "publised", "did you mean 'published'?"),
        ("rounds", "round", "options: unknown option 'round': did you mean 'rounds'?"),
        ("rounds = 2", "rounds = 0", "options: rounds: must be at least 1"),
        ("discard", "discrad", "zones: unknown zone 'discrad': did you mean 'discard'?"),
        ('name = "نگار"', 'nmae = "نگار"', "seat 2: unknown key 'nmae': did you mean 'name'?"),
        ("at = [1, 0.5]", "", "seat 2: 'at' is missing"),
        ("[1, 0.5]", "[1280, 360]", "seat 2: at: must be [x, y], two fractions"),
        ("[1, 0.5]", "[nan, 0.5]", "seat 2: at: must be"),
        ("[1, 0.5]", "[0.5, 0]", "are at the same place"),
        ("نگار", "BẮC", "seats: two players are named"),
        ('[[seats]]\nname = "نگار"\nat = [1, 0.5]', "", "seats: moth is for 3, 4 or 5 players, not 2"),
        ("[1, 0.5]", "[" * 5000, "nested too deeply"),
        ("rounds = 2", "rounds = " + "9" * 5000, "too long"),
        ("rounds = 2", "#" * 100_000, "larger than 100 kB"),
    ],
    ids=lambda it: ascii(it[:14]),
)
def test_a_mistake_gets_one_line_with_the_file_and_the_place(read, old, new, line):
    with pytest.raises(BadInput) as refusal:
        read(CLEAN.replace(old, new))
    assert "table.toml: " in str(refusal.value)
    assert line in str(refusal.value)
    assert "\n" not in str(refusal.value)


def test_a_file_in_another_encoding_or_none_at_all_says_so(read, tmp_path):
    with pytest.raises(BadInput, match="line 2: this is not UTF-8"):
        read('game = "moth"\n# café\n'.encode("latin-1"))
    with pytest.raises(BadInput, match=r"lost\.toml: No such file"):
        read_table(tmp_path / "lost.toml")


def test_the_seating_is_read_even_if_it_does_not_fit_the_game(tmp_path):
    (path := tmp_path / "table.toml").write_text('game = "moth"\n[[seats]]\nname = "West"\nat = [0, 0.5]')
    assert read_seating(path) == ({"West": (0, 0.5)}, "moth", None)


def test_a_saved_table_reads_back_the_same(read, tmp_path):
    write_table(table := read(CLEAN), tmp_path / "saved.toml")
    assert read_table(tmp_path / "saved.toml") == table


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.text(min_size=1, max_size=12))
def test_any_name_that_is_accepted_is_saved_as_it_is(table_of, name):
    try:
        table = table_of(names=[name, "East", "South"])
    except BadInput:
        return
    assert parse_table(table_text(table)) == table


VALUES = st.sampled_from(["true", "[]", "{}", "-1", "1e999", '""', "[[1]]", "1979-05-27", "{a = 1}", "[{}]"])


@settings(max_examples=150, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.integers(0, CLEAN.count("\n") - 1), st.one_of(VALUES, st.text(max_size=8), st.binary(max_size=8)))
def test_any_damage_gives_a_table_or_one_line(read, number, junk):
    lines = CLEAN.encode().split(b"\n")
    key = lines[number].split(b"=")[0].strip(b"[]")
    lines[number] = junk if isinstance(junk, bytes) else key + b"= " + junk.encode()
    try:
        assert len(read(b"\n".join(lines)).seats) == 3
    except BadInput as error:
        assert "table.toml: " in str(error)
        assert "\n" not in str(error)
