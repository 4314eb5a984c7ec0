"""Generated scenes of a taught deck, with each card's name."""

from itertools import product

import numpy as np

from tableref.datasets.formats.outgoing import corners_inside
from tableref.datasets.shots import Label, Shot, corners_of
from tableref.training.scenes import paint
from tableref.training.scenes.material import Material
from tableref.training.scenes.scene import SIZE, Printing, Scenes
from vision.decks import Deck
from vision.types import Picture

FACE = (150, 210)  # Pixels: more than a card has in a scene.
CORNER_RADIUS = 8


class DeckScenes(Scenes):
    def __init__(self, deck: Deck, material: Material, seed: int, stock: int) -> None:
        mask = paint.rounded(*FACE, CORNER_RADIUS)
        self._faces = [(name, np.dstack([paint.resized(face, *FACE), mask])) for name, face in deck.faces()]
        self._names = {id(face): name for name, face in self._faces}
        super().__init__(material, seed, stock)

    def new_deck(self) -> Printing:
        faces = [face for _, face in self._faces]
        return Printing(faces, faces, "oblong")

    def sheet(self, name: str, across: int) -> tuple[Picture, Shot]:
        """Several scenes side by side, so that a card is as small in the picture as it is on a table."""
        picture, labels = np.zeros((across * SIZE, across * SIZE, 3), np.uint8), []
        one = Shot(name, "scenes", 0, SIZE, SIZE)
        for left, top in product(range(0, across * SIZE, SIZE), repeat=2):
            scene = self.make()
            picture[top : top + SIZE, left : left + SIZE] = scene.picture
            for quad, face in zip(scene.quads, scene.faces, strict=True):
                corners = corners_inside(Label(corners_of(quad), None), one)
                labels.append(Label(tuple((x + left, y + top) for x, y in corners), self._names[id(face)]))
        return picture, Shot(name, "scenes", 0, across * SIZE, across * SIZE, tuple(labels))
