"""Teaching from one picture of many cards: a page, a sheet, a photo, or a moment of a video."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from referee.cards import BACK, Card, usual_card
from referee.errors import BadInput
from referee.games import GAMES
from referee.names import fold
from tableref.teaching.footage import Footage
from tableref.teaching.gathering import Gathered
from tableref.teaching.lying import Cutout
from tableref.teaching.needs import NAMES
from tableref.teaching.tray import Tray
from vision.decks import deck_names, open_deck
from vision.decks.cards import checked_name
from vision.decks.cutting import cards_in, clear_cards, face_at
from vision.decks.editing import refuse_built_in
from vision.decks.pages import cells_of
from vision.decks.shelf import user_manifest
from vision.decks.teaching import Lesson, refuse_drawing, teach
from vision.finding import Finder
from vision.pictures import SUFFIXES, read_picture

MOMENTS_TRIED = 12  # Of a video, when none is given.
ORDINARY_PACK = "pack"


def cut_out(path: Path, at: float | None = None, grid: tuple[int, int] | None = None) -> list[Cutout]:
    """In reading order. Of a video with no moment given, it takes one that shows the most cards."""
    refuse_drawing(path)
    finder = Finder()
    if is_picture := path.suffix.lower() in SUFFIXES:
        if at is not None:
            raise BadInput(f"{path}: a picture has no moments; leave out --at")
        pictures = iter([read_picture(path)])
    else:
        footage = Footage(path)
        moments = np.linspace(0, footage.seconds, MOMENTS_TRIED).tolist() if at is None else [at]
        pictures = map(footage.picture_at, moments)
    best: list[Cutout] = []
    for picture in pictures:
        if grid:
            quads = cells_of(picture, *grid)
        else:
            quads = cards_in(picture, finder)[0] if is_picture else clear_cards(picture, finder.find(picture))
        if len(quads) > len(best):
            best = [Cutout(face_at(picture, quad), quad) for quad in quads]
    if not best:
        raise BadInput(f"{path}: no card found; lay them a little apart, or give a sheet's --grid")
    return best


def teach_named(
    deck: str, path: Path, cut: Sequence[Cutout], names: Sequence[str], copies: int | None
) -> Lesson:
    if len(names) != len(cut):
        raise BadInput(f"{path}: cards found: {len(cut)}, but names given: {len(names)}")
    names = [checked_name(name, "a card's name") for name in names]
    known = {fold(name): entry.card for name, entry in user_manifest(deck).entries.items()}
    cards: dict[str, Card] = {
        name: replace(known.get(fold(name)) or usual_card(name), copies=copies)
        for name in names
        if copies and fold(name) != BACK
    }
    places = [f"{path}: card {number}" for number in range(1, len(cut) + 1)]
    return teach(deck, [(name, it.face) for name, it in zip(names, cut, strict=True)], cards, places)


def teach_in_order(
    deck: str, path: Path, cut: Sequence[Cutout], box: str | None, copies: int | None
) -> Lesson:
    """`box` is a game, or the ordinary pack. With none, the kinds are numbered."""
    refuse_built_in(deck)
    own = open_deck(deck) if fold(deck) in map(fold, deck_names()) else None
    game = box if box in NAMES else next(name for name in GAMES if name not in NAMES)
    tray = Tray(game, ordinary_pack=box == ORDINARY_PACK)
    if misfit := tray.add(Gathered([list(cut)]), own, in_order=True)[1]:
        first, *_, last = misfit.wanted.names
        raise BadInput(
            f"{path}: row {misfit.number} has {misfit.faces} different cards, "
            f"but {first} to {last} are {len(misfit.wanted.names)}"
        )
    if nameless := sum(not group.name for group in tray.groups):
        raise BadInput(f"{path}: cards for which the order has no name: {nameless}; give --names")
    cards = tray.cards(own.cards if own else {}, GAMES[game].box.copies)
    return teach(
        deck, tray.faces(), {it: replace(card, copies=copies or card.copies) for it, card in cards.items()}
    )
