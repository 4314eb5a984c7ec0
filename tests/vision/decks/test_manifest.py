import json
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from referee.errors import BadInput
from vision.decks import Card
from vision.decks.manifest import MAX_MANIFEST_BYTES, Entry, Manifest, manifest_bytes, parse_manifest

CLEAN = """{"format": 1, "name": "Bài của tôi",
"cards": {"chuột": {"kind": "mouse", "value": 2, "copies": 6, "faces": ["a.jpg"]}, "QS": {}}}"""


def parse(content):
    return parse_manifest(content.encode() if isinstance(content, str) else content, "deck.json", "unnamed")


def test_the_manifest_overrides_what_a_name_says():
    cards = {name: entry.card for name, entry in parse(CLEAN).entries.items()}
    assert cards == {"chuột": Card("mouse", 2, 6), "QS": Card("queen", copies=1)}


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        "\r\n" + CLEAN.replace("\n", "\r\n\r\n"),
        CLEAN.replace('"kind": "mouse"', '" Kind": "MOUSE "').replace("cards", "CARDS").replace("QS", " QS "),
        unicodedata.normalize("NFD", CLEAN),
    ],
    ids=["bom", "utf-16", "crlf", "case and spaces", "decomposed"],
)
def test_a_manifest_as_people_have_it_reads_like_a_clean_one(content):
    assert parse(content) == parse(CLEAN)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "line 1: not JSON"),
        (b'{"name": "\xff"}', "not UTF-8"),
        ("[]", "must be a JSON object"),
        ("[" * 100_000, "nested too deeply"),
        (" " * (MAX_MANIFEST_BYTES + 1), "larger than 4 MB"),
        ('{"format": 2, "novelty": 1}', "format 2 is newer"),
        (CLEAN.replace("copies", "copise"), "card chuột has an unknown key 'copise'; did you mean copies"),
        (CLEAN.replace("6", "0"), "copies must be a whole number from 1"),
        (CLEAN.replace("6", "true"), "copies must be a whole number"),
        (CLEAN.replace("chuột", "qs"), "'QS' is given twice"),
        (CLEAN.replace("a.jpg", "../a.jpg"), "not the plain name"),
        (CLEAN.replace("a.jpg", "C:a.jpg"), "not the plain name"),
        (CLEAN.replace("chuột", "a\\nb"), "cannot be shown"),
    ],
    ids=lambda it: str(it)[:20],
)
def test_a_faulty_manifest_is_refused_with_its_cause(content, cause):
    with pytest.raises(BadInput, match=f"^deck.json: .*{cause}"):
        parse(content)


@given(st.sampled_from(["نگار", "<b>=1+1</b>", 'a"b\\c', "ant-2"]), st.integers(0, 99), st.integers(1, 99))
def test_what_is_written_reads_back(name, value, copies):
    manifest = Manifest(name, {name: Entry(Card("kind", value, copies), ("a.jpg",), ("b.png",))})
    assert parse(manifest_bytes(manifest)) == manifest


KEYS = st.sampled_from(["format", "name", "cards", "kind", "value", "copies", "faces", "examples", "back"])
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=6,
)


@given(st.one_of(JSON, JSON.map(lambda it: {"cards": {"a": it}}), JSON.map(lambda it: {"cards": it})))
def test_any_json_is_read_or_refused_in_one_line(document):
    try:
        manifest = parse(json.dumps(document))
    except BadInput as error:
        assert len(str(error).splitlines()) == 1
    else:
        assert parse(manifest_bytes(manifest)) == manifest
