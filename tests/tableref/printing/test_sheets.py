import cv2
import numpy as np
import pypdfium2
import pytest

from tableref.printing.art.designs import DESIGNS
from tableref.printing.redraw import rendered
from tableref.printing.sheets import print_deck
from vision.decks import BUILT_IN, Card, open_deck
from vision.decks.editing import add_faces
from vision.decks.shelf import built_in_folder

PIXELS_PER_MM = 2
POINTS_PER_MM = 72 / 25.4


def page(path, number):
    with pypdfium2.PdfDocument(path) as document:
        return document[number].render(scale=PIXELS_PER_MM / POINTS_PER_MM).to_numpy()[..., :3].copy()


def card_at(sheet, row, column):
    """What the scissors would cut out, if cards are 63 by 88 mm and centred on the sheet."""
    x = sheet.shape[1] / 2 + (column - 1) * 63 * PIXELS_PER_MM - 0.5
    y = sheet.shape[0] / 2 + (row - 1) * 88 * PIXELS_PER_MM - 0.5
    return cv2.getRectSubPix(sheet, (63 * PIXELS_PER_MM, 88 * PIXELS_PER_MM), (x, y))


def difference(a, b):
    small = [cv2.resize(picture, (21, 29), interpolation=cv2.INTER_AREA).astype(int) for picture in (a, b)]
    return np.abs(small[0] - small[1]).mean()


@pytest.mark.parametrize(("paper", "size"), [("a4", (210, 297)), ("letter", (216, 279))])
def test_every_card_is_at_its_real_size_with_a_back_behind_it(paper, size, tmp_path):
    deck, path = open_deck("mice"), tmp_path / "mice.pdf"
    assert print_deck(deck, path, paper) == 9
    with pypdfium2.PdfDocument(path) as document:
        assert len(document) == 18
        assert tuple(round(side / POINTS_PER_MM) for side in document[0].get_size()) == size
    front, back = page(path, 2), page(path, 3)
    for place, name in enumerate(deck.pack()[9:18]):
        assert difference(card_at(front, *divmod(place, 3)), deck.picture(name)) < 6
        assert difference(card_at(back, *divmod(place, 3)), deck.picture("back")) < 6


def test_a_lone_card_has_its_back_in_the_mirrored_place(tmp_path):
    print_deck(open_deck("critters"), tmp_path / "a.pdf")
    front, back = page(tmp_path / "a.pdf", 14), page(tmp_path / "a.pdf", 15)
    assert [card_at(front, 0, column).mean() < 250 for column in range(3)] == [True, False, False]
    assert [card_at(back, 0, column).mean() < 250 for column in range(3)] == [False, False, True]


def test_cut_marks_point_at_the_edges_of_the_cards(tmp_path):
    print_deck(open_deck("critters"), tmp_path / "a.pdf", backs=False)
    margin = page(tmp_path / "a.pdf", 0)[12 * PIXELS_PER_MM, :, 0]
    dark = np.flatnonzero(margin < 200)
    marks = dark[np.diff(dark, prepend=0) > 1] / PIXELS_PER_MM
    assert marks == pytest.approx([10.5, 73.5, 136.5, 199.5], abs=0.6)


def test_a_taught_deck_prints_its_copies_and_gets_a_back(tmp_path):
    face = open_deck("mice").picture("chef")
    add_faces("نگار", [("<b>", face)], {"<b>": Card("cook", copies=10)})
    assert print_deck(open_deck("نگار"), tmp_path / "a.pdf") == 2
    assert difference(card_at(page(tmp_path / "a.pdf", 2), 0, 0), face) < 6
    assert card_at(page(tmp_path / "a.pdf", 3), 0, 2).mean() < 200


@pytest.mark.parametrize("name", BUILT_IN)
def test_the_committed_faces_are_what_the_code_draws(name):
    deck = open_deck(name)
    assert {path.stem for path in (built_in_folder(name) / "faces").iterdir()} == DESIGNS[name].keys()
    for card, design in DESIGNS[name].items():
        drawn = np.asarray(rendered(design))[..., ::-1]
        assert (cv2.absdiff(drawn, deck.picture(card)).max(axis=2) > 60).mean() < 0.002, card
        assert design.copies == (deck.cards[card].copies if card != "back" else None)
