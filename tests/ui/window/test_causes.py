"""What goes wrong is said in the window's language."""

import ast
import errno
import re
from pathlib import Path

import pytest

from referee.errors import BadInput
from tableref.live.table import read_table
from ui.translations.sources import parsed
from ui.window.causes import cause
from ui.window.language import END_ISOLATE, ISOLATE, plain, speak_language
from ui.window.refusals import REFUSALS

PROJECT = Path(__file__).parents[3]
TABLE = 'game = "moth"\n' + "".join(f'[[seats]]\nname = "P{n}"\nat = [0.{n}, 0]\n' for n in (1, 5, 9))
BAD_TABLES = [
    "",
    "game = “moth”",
    f"format = 9\n{TABLE}",
    f'deck = "gone"\n{TABLE}',
    f'deck = "cockroach"\n{TABLE}',
    f"mirrored = 2\n{TABLE}",
    f"{TABLE}[options]\nrounds = 0",
    f"{TABLE}[options]\nrouns = 2",
    TABLE.replace("moth", "chess"),
    TABLE.replace("moth", "mooshtatil"),
    TABLE.replace("P5", "P1"),
    TABLE.replace("0.5", "0.1"),
    TABLE.replace("0.5", "5"),
]


def own_words(line):
    """Without the places and the names that it quotes."""
    return re.sub(f"{ISOLATE}[^{ISOLATE}]*?{END_ISOLATE}|TOML|Table Referee|\\[x, y\\]|true|false", "", line)


@pytest.fixture
def speaking(qapp):
    yield lambda code: speak_language(qapp, code)
    speak_language(qapp, "en")


@pytest.mark.parametrize("text", BAD_TABLES)
def test_a_bad_table_file_is_explained_in_persian_and_the_same_in_english(speaking, tmp_path, text):
    (file := tmp_path / "table.toml").write_text(text, "utf-8")
    with pytest.raises(BadInput) as refusal:
        read_table(file)
    assert plain(cause(refusal.value)) == str(refusal.value)
    speaking("fa")
    words = own_words(cause(refusal.value))
    assert (bool(re.search("[ا-ی]", words)), re.findall(r"\b[a-z]+ [a-z]+", words)) == (True, [])


@pytest.mark.parametrize(
    "error",
    [
        OSError(errno.ENOSPC, "There is not enough space on the disk", "C:\\a"),
        "C:\\a: database or disk is full",
    ],
)
def test_the_systems_and_the_databases_words_are_translated(speaking, error):
    speaking("vi")
    assert plain(cause(error)) == "C:\\a: ổ đĩa đã đầy"


def test_the_window_says_why_a_table_file_cannot_be_opened(guest, choose, tmp_path):
    (file := tmp_path / "{name}.toml").write_text(TABLE.replace("P5", "P1"), "utf-8")
    choose(file)
    guest.click("Tiếng Việt", "Open a table file")
    assert f"{file}: seats: hai người chơi cùng tên 'P1'" in guest.words()


def test_each_listed_refusal_is_still_worded_so_where_it_is_raised():
    files = [file for layer in ("referee", "vision", "tableref") for file in (PROJECT / layer).rglob("*.py")]
    nodes = (node for file in files for node in ast.walk(parsed(file)))
    written = "\n".join(str(node.value) for node in nodes if isinstance(node, ast.Constant))
    pieces = {piece.strip() for it in REFUSALS for piece in re.split(r"\{\w+\}|[:;] ", it)}
    assert [piece for piece in pieces if piece not in written] == []
