"""A YOLO with a class for each card, in the place of the finder and the namer."""

import weakref
from collections.abc import Iterable, Sequence
from threading import local

import numpy as np

from referee.names import Choices
from vision.finding import SAME_CARD, Finder, distinct
from vision.geometry import overlap, upright
from vision.naming import Namer
from vision.types import FoundCard, Naming, Picture, Quad
from vision.yolo import Guess, Yolo

LEAST_GUESS = 0.1
FOUND = 0.35  # The sum of its likeliest classes: a card may be sure, and its name not.
NAMED = 0.5
CLEAR_LEAD = 2.0  # Times the next class's confidence.
SAME_BOX = 0.6  # Overlap of the model's box with the same kind of box around a quad.


class YoloFinder(Finder):
    """The model says where cards are. The outliner only sets their corners, and says which lies on top."""

    def __init__(self, model: Yolo) -> None:
        super().__init__()
        self.model = model
        self._latest = local()

    def guesses(self, picture: Picture) -> list[Guess]:
        """The model runs once for a picture, however many cards are asked about."""
        latest = self._latest
        if not hasattr(latest, "picture") or latest.picture() is not picture:
            latest.guesses, latest.picture = self.model.guesses(picture, LEAST_GUESS), weakref.ref(picture)
        guesses: list[Guess] = latest.guesses
        return guesses

    def guess_at(self, picture: Picture, quad: Quad) -> Guess | None:
        best = max(self.guesses(picture), key=lambda guess: self._fit(guess, quad), default=None)
        return best if best and self._fit(best, quad) > SAME_BOX else None

    def find(
        self, picture: Picture, card_length: float | None = None, region: Sequence[float] | None = None
    ) -> list[FoundCard]:
        left, top, right, bottom = region or (-np.inf, -np.inf, np.inf, np.inf)
        cards = [
            self._outlined(picture, guess)
            for guess in self.guesses(picture)
            if sureness(guess) >= FOUND
            and left <= guess.quad[:, 0].mean() <= right
            and top <= guess.quad[:, 1].mean() <= bottom
        ]
        kept = (cards[i] for i in distinct([card.quad for card in cards], SAME_CARD))
        return sorted(kept, key=lambda card: card.covered)

    def check(self, picture: Picture, quad: Quad) -> FoundCard | None:
        guess = self.guess_at(picture, quad)
        return self._outlined(picture, guess) if guess and sureness(guess) >= FOUND else None

    def _outlined(self, picture: Picture, guess: Guess) -> FoundCard:
        exact = super().check(picture, guess.quad)
        if exact and self._fit(guess, exact.quad) > SAME_BOX:
            return FoundCard(exact.quad, sureness(guess), exact.covered)
        return FoundCard(upright(guess.quad), sureness(guess), 0.0)

    def _fit(self, guess: Guess, quad: Quad) -> float:
        if not self.model.oriented:
            (left, top), (right, bottom) = np.min(quad, axis=0), np.max(quad, axis=0)
            quad = np.array([(left, top), (right, top), (right, bottom), (left, bottom)], np.float32)
        return overlap(guess.quad, quad)


class YoloNamer(Namer):
    def __init__(self, finder: YoloFinder, deck_names: Iterable[str]) -> None:
        """Classes are spelt as the deck has them."""
        super().__init__(())
        self._finder, spelling = finder, Choices("card", deck_names)
        self._spelt = {name: spelling.find(name) or name for name in finder.model.names}
        self.names = list(self._spelt.values())

    def add(self, name: str, flat: Picture) -> None:
        """A YOLO learns only by training."""

    def name(self, picture: Picture, quad: Quad, without: str | None = None) -> Naming:
        guess = self._finder.guess_at(picture, quad)
        classes = [(self._spelt[name], sure) for name, sure in (guess.classes if guess else ())]
        if not (classes := [each for each in classes if each[0] != without]):
            return Naming(None, 0.0, ())
        (best, sure), rival = classes[0], classes[1][1] if len(classes) > 1 else 0.0
        named = sure >= NAMED and sure >= CLEAR_LEAD * rival
        total = max(1.0, sum(each for _, each in classes))  # A YOLO scores each class on its own.
        chances = tuple(each / total for _, each in classes)
        return Naming(best if named else None, sure, tuple(name for name, _ in classes), chances)

    def guess(self, picture: Picture, quad: Quad) -> Naming:
        return self.name(picture, quad)


def sureness(guess: Guess) -> float:
    return min(1.0, sum(sure for _, sure in guess.classes))
