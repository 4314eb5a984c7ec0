import io
import zipfile
from pathlib import Path

import cv2
import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from referee.errors import BadInput
from vision.decks import Card, open_deck, sharing
from vision.decks.editing import add_example, add_faces, forget_deck
from vision.decks.sharing import NameTaken, export_deck, import_deck

MANIFEST = '{"format": 1, "name": "shop", "cards": {"grey": {"faces": ["a.png"]}}}'


def png(rows=28, columns=20):
    return cv2.imencode(".png", np.zeros((rows, columns, 3), np.uint8))[1].tobytes()


def zipped(members, method=zipfile.ZIP_DEFLATED):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", method) as archive:
        for name, member in members.items():
            archive.writestr(name, member)
    return content.getvalue()


@pytest.fixture
def exported(mice, tmp_path):
    add_faces("shop", [("QS", mice["chef"]), ("back", mice["back"])], {"QS": Card("lady", 3, 2)})
    add_example("shop", "QS", mice["king"])
    export_deck(open_deck("shop"), tmp_path / "shop.deck")
    return tmp_path / "shop.deck"


def test_a_deck_comes_back_as_it_was(exported, on_disk):
    before = on_disk()
    forget_deck("shop")
    import_deck(exported)
    assert on_disk() == before


def test_a_deck_file_of_format_1_still_opens():
    deck = import_deck(Path(__file__).parent / "format-1.deck")
    assert deck.cards == {"ant-2": Card("ant", 2, 3), "QS": Card("queen", copies=1)}
    assert [(face.name, face.example) for face in deck.stored][-2:] == [("back", False), ("QS", True)]
    assert {face.shape for _, face in deck.faces()} == {(66, 48, 3)}


def test_importing_overwrites_a_deck_only_when_told_to(exported, mice):
    assert import_deck(exported).name == "shop"  # The very same deck: nothing to lose.
    add_faces("shop", [("hero", mice["hero"])])
    with pytest.raises(NameTaken, match="already a deck named shop"):
        import_deck(exported)
    assert list(import_deck(exported, "other").cards) == ["QS"]
    assert list(open_deck("shop").cards) == ["QS", "hero"]
    assert list(import_deck(exported, replace=True).cards) == ["QS"]


def test_a_built_in_deck_is_imported_under_another_name(tmp_path):
    export_deck(open_deck("critters"), tmp_path / "critters.deck")
    with pytest.raises(NameTaken):
        import_deck(tmp_path / "critters.deck", replace=True)
    assert import_deck(tmp_path / "critters.deck", "mine").digest() == open_deck("critters").digest()


def test_a_folder_zipped_by_hand_imports(tmp_path):
    members = {"shop/deck.json": MANIFEST, "shop/faces/a.png": png(20, 28), "shop/.DS_Store": ""}
    (tmp_path / "a.zip").write_bytes(zipped(members))
    assert import_deck(tmp_path / "a.zip").picture("grey").shape == (28, 20, 3)


def test_a_zip_from_another_system_imports(tmp_path):
    members = {
        "Shop\\Deck.JSON": MANIFEST.replace("a.png", "chuột.png"),
        "Shop\\Faces\\chuo\u0323\u0302t.PNG": png(),
    }
    (tmp_path / "a.zip").write_bytes(zipped(members))
    assert list(import_deck(tmp_path / "a.zip").cards) == ["grey"]


SOUND = {"deck.json": MANIFEST, "faces/a.png": png()}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "not a deck file"),
        (zipped(SOUND)[:-30], "not a deck file, or a damaged one"),
        (zipped({"notes.txt": ""}), "has no deck.json"),
        (zipped({"deck.json": MANIFEST}), "faces/a.png is missing"),
        (zipped({"deck.json": '{"cards": {}}'}), "has no faces"),
        (zipped(SOUND | {"faces/a.png": "text"}), "faces/a.png: not a picture"),
        (zipped(SOUND | {"faces/a.png": png(2500, 2000)}), "more than 4 megapixels"),
        (zipped(SOUND | {"deck.json": '{"format": 9}'}), "format 9 is newer"),
        (zipped(SOUND | {"../../out.txt": ""}), "points outside"),
        (zipped(SOUND | {"/out.txt": ""}), "points outside"),
        (zipped(SOUND | {"padding": bytes(2_000_000)}), "unpacks to more than"),
        (zipped(SOUND, zipfile.ZIP_BZIP2), "packed in an unusual way"),
    ],
    ids=lambda it: it if isinstance(it, str) else "",
)
def test_a_faulty_file_is_refused_and_changes_nothing(content, cause, exported, on_disk, monkeypatch):
    monkeypatch.setattr(sharing, "MAX_UNPACKED_BYTES", 1_000_000)
    before = on_disk()
    exported.write_bytes(content)
    with pytest.raises(BadInput, match=f"shop.deck: .*{cause}"):
        import_deck(exported, replace=True)
    assert on_disk() == before


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.integers(0, len(zipped(SOUND)) - 1), st.integers(1, 255))
def test_a_changed_byte_is_harmless_or_refused(tmp_path, place, change):
    content = bytearray(zipped(SOUND))
    content[place] ^= change
    (tmp_path / "a.deck").write_bytes(content)
    try:
        assert import_deck(tmp_path / "a.deck").stored[0].path.read_bytes() == png()
    except BadInput as error:
        assert "a.deck: " in str(error)
