"""Decks of invented art, taught from poor pictures of their cards as a user's shop deck would be."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import cv2
import numpy as np

from referee.cards import BACK
from referee.games import game_named
from tableref.training.scenes import faces
from tableref.training.scenes.dice import Dice
from tableref.training.scenes.material import Material
from vision.decks import Deck, open_deck
from vision.decks.deck import Face
from vision.decks.editing import add_faces
from vision.types import Picture

NAME = "unseen"
CORNER_ERROR = 0.012  # Of a card's size: how far from its true corners a card is cut out when it is taught.


@contextmanager
def unseen_deck(game: str, seed: int) -> Iterator[Deck]:
    """The game's cards with new art, to play with. Meanwhile the data folder is a temporary one.

    The deck that is given has the art as it was printed. Its namesake in the data folder, which is what
    a referee opens, has one picture of each face, taken in other light.
    """
    with TemporaryDirectory() as folder, patch.dict(os.environ, TABLEREF_HOME=folder):
        model = open_deck(game_named(game).deck)
        dice = Dice(f"unseen {game} {seed}")
        printed = list(_printed(model, dice))
        add_faces(NAME, [(name, _photographed(face, dice)) for name, face in printed], model.cards)
        stored = [Face(name, Path(folder, f"{index}.png")) for index, (name, _) in enumerate(printed)]
        for face, (_, picture) in zip(stored, printed, strict=True):
            face.path.write_bytes(cv2.imencode(".png", picture)[1].tobytes())
        yield Deck(NAME, open_deck(NAME).cards, tuple(stored))


def _printed(model: Deck, dice: Dice) -> Iterator[tuple[str, Picture]]:
    """Cards of one kind share a drawing, and differ in one digit."""
    style, material = dice.random(), Material()
    kinds = list(dict.fromkeys(card.kind for card in model.cards.values()))
    for index, face in enumerate(model.stored):
        if face.name == BACK:
            yield BACK, faces.backs(Dice(style), (0,), material)
        elif value := (card := model.cards[face.name]).value:
            yield face.name, faces.animals(Dice(style), (kinds.index(card.kind), value - 1), material)
        else:
            yield face.name, faces.pictured(Dice(style), (index,), material)


def _photographed(face: Picture, dice: Dice) -> Picture:
    height, width = face.shape[:2]
    corners = np.array([[0, 0], [width, 0], [width, height], [0, height]], np.float32)
    cut = corners + dice.numbers().normal(0, CORNER_ERROR, (4, 2)) * (width, height)
    warp = cv2.getPerspectiveTransform(cut.astype(np.float32), corners)
    flat = cv2.warpPerspective(face, warp, (width, height), borderMode=cv2.BORDER_REPLICATE)
    cast = np.array([dice.uniform(0.7, 0.9), 0.85, dice.uniform(0.78, 0.92)])
    light = cast * (1 + 0.1 * dice.cloud(width, height, (2, 2))[..., None])
    soft = cv2.GaussianBlur(flat, (0, 0), dice.uniform(0.5, 1.0))
    photo: Picture = cv2.convertScaleAbs(soft * light + dice.numbers().normal(14, 3, flat.shape))
    return photo
