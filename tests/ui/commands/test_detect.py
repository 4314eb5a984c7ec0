import json

import cv2
import numpy as np
import pytest
from PIL import Image

from vision.decks import open_deck
from vision.geometry import overlap
from vision.pictures import write_picture


@pytest.fixture(scope="module")
def nest():
    """A picture of three mice on felt, and the cards in it."""
    picture, cards = np.full((270, 480, 3), (60, 100, 45), np.uint8), []
    for name, x, y in (("chef", 40, 50), ("pirate", 190, 120), ("back", 350, 70)):
        face = open_deck("mice").picture(name)
        picture[y : y + 100, x : x + 72] = cv2.resize(face, (72, 100), interpolation=cv2.INTER_AREA)
        cards.append((name, [(x, y), (x + 72, y), (x + 72, y + 100), (x, y + 100)]))
    return picture, cards


@pytest.fixture
def photo(nest, tmp_path):
    write_picture(tmp_path / "میز.jpg", nest[0])
    return tmp_path / "میز.jpg"


def names_found(line, truth):
    cards = json.loads(line)["cards"]
    assert len(cards) == len(truth)
    return [next(card["name"] for card in cards if overlap(card["quad"], quad) > 0.8) for _, quad in truth]


def test_json_has_a_line_for_each_image_in_the_order_given(tableref, photo, nest, tmp_path):
    write_picture(tmp_path / "bare.png", np.full((300, 400, 3), 90, np.uint8))
    status, out, err = tableref("detect", photo, tmp_path / "bare.png", "--deck", "mice", "--json")
    first, second = out.splitlines()
    assert (status, err) == (0, "")
    assert json.loads(first)["image"] == str(photo)
    assert names_found(first, nest[1]) == [name for name, _ in nest[1]]
    assert all(0.5 <= card["confidence"] <= 1 for card in json.loads(first)["cards"])
    assert json.loads(second) == {"image": str(tmp_path / "bare.png"), "cards": []}


def test_with_no_deck_cards_have_no_name_and_corners_are_of_the_upright_picture(tableref, nest, tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6  # To be turned clockwise when shown.
    Image.fromarray(np.rot90(nest[0][..., ::-1])).save(tmp_path / "phone.jpg", exif=exif, quality=92)
    _, out, _ = tableref("detect", tmp_path / "phone.jpg", "--json")
    assert names_found(out, nest[1]) == [None] * len(nest[1])


def test_words_name_each_card(tableref, photo, nest):
    _, out, _ = tableref("detect", photo, "--deck", "mice")
    assert out.splitlines()[0] == f"{photo}: {len(nest[1])} cards"
    assert sorted(line.split()[0] for line in out.splitlines()[1:]) == sorted(name for name, _ in nest[1])


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"", "empty"), (b"words", "not a picture"), ("half", "cut short"), (None, "No such file")],
)
def test_a_broken_picture_gets_one_line(tableref, photo, tmp_path, content, cause):
    if content is not None:
        (tmp_path / "bad.jpg").write_bytes(photo.read_bytes()[:5000] if content == "half" else content)
    status, out, err = tableref("detect", tmp_path / "bad.jpg", "--json")
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert "bad.jpg" in err and cause in err


def test_a_broken_picture_does_not_cost_the_others(tableref, photo, tmp_path):
    status, out, _ = tableref("detect", tmp_path / "gone.jpg", photo, "--json")
    assert (status, json.loads(out)["image"]) == (2, str(photo))


def test_a_misspelt_deck_gets_a_suggestion(tableref, photo):
    status, _, err = tableref("detect", photo, "--deck", "mic")
    assert status == 2 and "did you mean mice" in err
