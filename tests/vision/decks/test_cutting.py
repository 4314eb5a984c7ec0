import json

import cv2
import numpy as np
import pytest

from referee.errors import BadInput
from vision.decks import BUILT_IN, open_deck
from vision.decks.cutting import cards_in, face_at, one_card
from vision.finding import Finder
from vision.geometry import frame_of, overlap
from vision.pictures import picture_files, read_picture
from vision.types import FoundCard

EXACT = 0.88  # Overlap with the true outline. Naming's alignment makes up for the rest.
NO_MARGIN = 0.99


@pytest.fixture(scope="module")
def finder():
    return Finder()


def felt(width, height, colour=(50, 105, 40)):
    grain = np.random.default_rng(0).normal(0, 7, (height // 2, width // 2, 1))
    return cv2.resize((grain + colour).clip(0, 255).astype(np.uint8), (width, height))


def laid(table, face, length, degrees=0, at=None):
    """Puts a round-cornered card on the table, and gives its corners."""
    rows, columns = face.shape[:2]
    move = cv2.getRotationMatrix2D((columns / 2, rows / 2), degrees, length / rows)
    move[:, 2] += np.subtract(at or np.array(table.shape[1::-1]) / 2, (columns / 2, rows / 2))
    disc = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (columns // 8 | 1,) * 2)
    mask = cv2.morphologyEx(np.ones((rows, columns), np.uint8), cv2.MORPH_OPEN, disc, borderValue=0)
    size = table.shape[1::-1]
    card = cv2.warpAffine(face, move, size, borderMode=cv2.BORDER_REPLICATE)
    cv2.copyTo(card, cv2.warpAffine(mask, move, size), table)
    return cv2.transform(frame_of(columns, rows)[None], move)[0]


def kept(picture, finder):
    return overlap(one_card(picture, finder), frame_of(*picture.shape[1::-1]))


def court_card(mice):
    face = np.full((350, 250, 3), 245, np.uint8)
    face[70:280, 50:200] = cv2.resize(mice["king"], (150, 210))
    cv2.rectangle(face, (50, 70), (200, 280), (30, 30, 30), 2)
    for _ in range(2):
        face = cv2.rotate(cv2.putText(face, "K", (12, 48), 0, 1.3, (20, 20, 190), 4), cv2.ROTATE_180)
    return face


@pytest.mark.parametrize(
    ("deck", "name"), [("mice", "astronaut"), ("moth", "number-1"), ("critters", "back")]
)
@pytest.mark.parametrize("size", [(250, 350), (300, 400)])
def test_a_cropped_card_is_not_cut_down_to_its_frame(deck, name, size, finder):
    assert kept(cv2.resize(open_deck(deck).picture(name), size), finder) > NO_MARGIN


@pytest.mark.parametrize("deck", BUILT_IN)
def test_the_built_in_faces_stay_whole_whatever_the_finder_makes_of_their_art(deck, finder, monkeypatch):
    eyes = [FoundCard(frame_of(100, 140) + np.float32((x, 150)), 0.95, 0.0) for x in (30, 140, 250)]
    monkeypatch.setattr(Finder, "find", lambda *_, **hints: eyes)
    assert [name for name, face in open_deck(deck).faces() if kept(face, finder) < NO_MARGIN] == []


def test_a_slender_card_on_pale_wood_loses_its_margin(finder):
    face = cv2.circle(np.full((400, 260, 3), 200, np.uint8), (130, 200), 60, (40, 40, 200), -1)
    picture = felt(245, 345, colour=(150, 180, 205))
    corners = laid(picture, face, 300)
    assert overlap(one_card(picture, finder), corners) > EXACT


def test_a_card_within_a_card_is_only_its_art(mice, finder):
    assert kept(court_card(mice), finder) > NO_MARGIN


@pytest.mark.parametrize("border", [(0, 0, 0), (30, 200, 240)], ids=["black", "yellow"])
def test_a_coloured_border_is_no_table(border, mice, finder):
    face = cv2.copyMakeBorder(mice["pirate"][14:-14, 14:-14], *[10] * 4, cv2.BORDER_CONSTANT, value=border)
    assert kept(face, finder) > NO_MARGIN


@pytest.mark.parametrize(("size", "degrees"), [((200, 270), 0), ((210, 274), 6), ((300, 230), 93)])
def test_a_loose_or_tilted_crop_is_tightened(size, degrees, mice, finder):
    picture = felt(*size)
    corners = laid(picture, mice["chef"], 240, degrees)
    assert overlap(one_card(picture, finder), corners) > EXACT


@pytest.mark.parametrize(("size", "degrees"), [((640, 480), 0), ((480, 640), 25), ((640, 360), 100)])
def test_the_card_is_cut_out_of_a_photo(size, degrees, mice, finder):
    picture = felt(*size, colour=(70, 110, 150))
    corners = laid(picture, court_card(mice), 230, degrees)
    assert overlap(one_card(picture, finder), corners) > EXACT


@pytest.mark.parametrize(
    "picture",
    [
        felt(640, 480),
        felt(250, 350),
        np.full((350, 250, 3), 255, np.uint8),
        np.random.default_rng(0).integers(0, 255, (200, 300, 3), np.uint8),
        np.tile(np.linspace(40, 220, 300, dtype=np.uint8)[None, :, None], (420, 1, 3)),
    ],
    ids=["table", "card-shaped table", "blank", "noise", "fading light"],
)
def test_a_picture_with_no_card_is_refused(picture, finder):
    with pytest.raises(BadInput, match="no card found"):
        one_card(picture, finder)


def test_a_photo_of_several_cards_is_not_one_card_but_gives_each_in_order(mice, finder):
    picture, names = felt(640, 360), ["chef", "wizard", "gardener"]
    for place, name in enumerate(names):
        laid(picture, mice[name], 200, 5 * place, (120 + 200 * place, 180))
    with pytest.raises(BadInput, match="3 cards in this picture"):
        one_card(picture, finder)
    quads, hidden = cards_in(picture, finder)
    faces = [face_at(picture, quad) for quad in quads]
    colours = np.array([mice[name].mean(axis=(0, 1)) for name in names])
    nearest = [np.abs(colours - face.mean(axis=(0, 1))).sum(axis=1).argmin() for face in faces]
    assert (nearest, hidden) == ([0, 1, 2], 0)


def panelled(colour=(40, 40, 200)):
    """A white border around a panel, which a white disc cuts in two."""
    face = np.full((350, 240, 3), 222, np.uint8)
    face[18:-18, 18:-18] = colour
    cv2.circle(face, (120, 175), 106, (222, 222, 222), -1)
    return cv2.putText(face, "5", (80, 215), 0, 4, colour, 12)


@pytest.mark.parametrize("seen", [True, False], ids=["found", "missed by the finder"])
@pytest.mark.parametrize("degrees", [0, 20])
def test_a_white_border_on_white_paper_is_kept(degrees, seen, finder, monkeypatch):
    if not seen:
        monkeypatch.setattr(Finder, "find", lambda *_, **hints: [])
        monkeypatch.setattr(Finder, "check", lambda *_: None)
    picture = np.random.default_rng(0).normal(216, 2, (600, 600, 3)).astype(np.uint8)
    corners = laid(picture, panelled(), 400, degrees)
    assert overlap(one_card(picture, finder), corners) > 0.93


def test_a_borderless_card_on_white_paper_gains_no_border(finder):
    picture = np.random.default_rng(0).normal(216, 2, (600, 600, 3)).astype(np.uint8)
    face = cv2.putText(np.full((350, 240, 3), 40, np.uint8), "5", (80, 215), 0, 4, (60, 200, 240), 12)
    corners = laid(picture, face, 400, 8)
    assert overlap(one_card(picture, finder), corners) > 0.93


def test_a_pale_pattern_is_a_back_if_it_is_called_one(finder):
    back = np.full((240, 160, 3), 242, np.uint8)
    back[:, ::8] = back[::12] = 222
    assert overlap(one_card(back, finder, is_back=True), frame_of(160, 240)) > NO_MARGIN


@pytest.mark.parametrize(
    ("size", "ground"),
    [((300, 300), 255), ((300, 400), 20), ((160, 340), 255)],
    ids=["square", "3:4", "slim"],
)
def test_a_tight_crop_of_any_shape_is_kept_whole(size, ground, finder):
    face = np.full((*size[::-1], 3), ground, np.uint8)
    cv2.putText(face, "B", (size[0] // 2 - 30, 110), 0, 3, (128, 128, 128), 6)
    face[130:210, size[0] // 2 - 40 : size[0] // 2 + 40] = (255, 0, 0)
    assert kept(face, finder) > EXACT


def test_a_page_of_cards_is_not_one_card(mice, finder):
    page = np.full((890, 660, 3), 255, np.uint8)
    for place, face in enumerate(list(mice.values())[:9]):
        laid(page, face, 264, 0, (124 + place % 3 * 206, 160 + place // 3 * 284))
    with pytest.raises(BadInput, match="9 cards in this picture"):
        one_card(page, finder)


@pytest.mark.parametrize("outlined", [True, False], ids=["outlined", "coloured to the edge"])
def test_cards_that_touch_on_a_page_are_cut_apart_in_order(outlined, finder):
    page, places = np.full((900, 640, 3), 255, np.uint8), []
    for number, (row, column) in enumerate(np.ndindex(3, 3)):
        left, top = 35 + 190 * column, 50 + 264 * row
        colour = (150, 150, 150) if outlined else (25 * number, 200 - 60 * column, 60 + 70 * row)
        cv2.rectangle(page, (left, top), (left + 190, top + 264), colour, 1 if outlined else -1)
        cv2.putText(page, str(number), (left + 60, top + 160), 0, 3, (0, 0, 0), 8)
        places.append(frame_of(190, 264) + np.float32((left, top)))
    quads, _ = cards_in(page, finder)
    assert [overlap(*pair) > 0.95 for pair in zip(quads, places, strict=True)] == [True] * 9


def test_no_real_reference_is_refused(real_material, finder):
    for folder in real_material.glob("hard-photos/*/references"):
        for path in picture_files(folder)[-4:]:
            assert cv2.contourArea(one_card(picture := read_picture(path), finder)) > picture.size / 3 / 10


@pytest.mark.parametrize("photos", ["set-tomwhite", "poker-webcam-felt"])
def test_real_tight_crops_stay_whole(photos, real_material, finder):
    files = picture_files(real_material / "photos" / photos / "references")
    assert len(files) > 50
    assert [path.name for path in files if kept(read_picture(path), finder) < NO_MARGIN] == []


def test_real_loose_crops_lose_their_table(real_material, finder):
    files = picture_files(real_material / "videos/dealing/references")
    assert [0.78 < kept(read_picture(path), finder) < 0.92 for path in files] == [True] * 6


@pytest.mark.parametrize("photos", ["set-tomwhite", "poker-webcam-felt"])
def test_real_cards_boxed_with_a_margin_are_tightened(photos, real_material, finder):
    folder = real_material / "photos" / photos
    image = json.loads((folder / "labels.json").read_text())["images"][0]
    picture, exact = read_picture(folder / image["file"]), []
    for card in image["cards"][:9]:
        left, top, right, bottom = (max(0, round(edge)) for edge in np.add(card["box"], (-10, -10, 10, 10)))
        corners = one_card(picture[top:bottom, left:right], finder) + np.float32((left, top))
        exact.append(overlap(corners, np.float32(card["quad"])) > EXACT)
    assert sum(exact) >= 8
