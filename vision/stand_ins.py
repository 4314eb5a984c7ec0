"""A YOLO with a class for each card, in the place of the finder and the namer."""

import weakref
from collections.abc import Iterable, Sequence
from threading import local

import numpy as np

from vision.finding import SAME_CARD, Finder, distinct
from vision.geometry import overlap, upright
from vision.indices import cards_of_indices, inset_of, lead_of_indices, upright_box
from vision.naming import Namer
from vision.spelling import Spelling
from vision.types import FoundCard, Naming, Picture, Quad
from vision.yolo import Guess, Yolo

LEAST_GUESS = 0.1
FOUND = 0.35  # The sum of its likeliest classes: a card may be sure, and its name not.
NAMED = 0.5
CLEAR_LEAD = 2.0  # Times the next class's confidence.
SAME_BOX = 0.6  # Overlap of the model's box with the same kind of box around a quad.
SETTLED_LEAD, MOST_LOOKS = 6, 10  # Boxes of one kind, or pictures, after which a model's kind is known.
SAME_INSET = 0.08  # Card sides. In a fan, the next card's index lies further in than a card's own.


class YoloFinder(Finder):
    """The model says where cards are. The outliner only sets their corners, and says which lies on top.

    A model that boxes only corner indices shows itself in its first pictures. The shipped finder then finds
    the cards, and each index names the one that it lies on.
    """

    def __init__(self, model: Yolo) -> None:
        super().__init__()
        self.model = model
        self._latest = local()
        self._shipped = Finder()
        self._lead = self._looks = 0

    @property
    def boxes_indices(self) -> bool:
        return self._lead > 0

    def guesses(self, picture: Picture) -> list[Guess]:
        """The model runs once for a picture, however many cards are asked about."""
        latest = self._latest
        if not hasattr(latest, "picture") or latest.picture() is not picture:
            latest.guesses, latest.picture = self.model.guesses(picture, LEAST_GUESS), weakref.ref(picture)
            if abs(self._lead) < SETTLED_LEAD and self._looks < MOST_LOOKS and (sure := self._sure(picture)):
                cards = self._under_indices(picture, self._shipped.find(picture))
                self._lead += lead_of_indices([it.quad for it in sure], [card.quad for card in cards])
                self._looks += 1
        guesses: list[Guess] = latest.guesses
        return guesses

    def guess_at(self, picture: Picture, quad: Quad) -> Guess | None:
        guesses = self.guesses(picture)
        if self.boxes_indices:
            return indices_on(quad, guesses)
        best = max(guesses, key=lambda guess: self._fit(guess, quad), default=None)
        return best if best and self._fit(best, quad) > SAME_BOX else None

    def find(
        self,
        picture: Picture,
        card_length: float | None = None,
        region: Sequence[float] | None = None,
        namer: Namer | None = None,
    ) -> list[FoundCard]:
        left, top, right, bottom = region or (-np.inf, -np.inf, np.inf, np.inf)

        def is_inside(quad: Quad) -> bool:
            return bool(left <= quad[:, 0].mean() <= right and top <= quad[:, 1].mean() <= bottom)

        sure = self._sure(picture)
        if self.boxes_indices:
            found = self._shipped.find(picture, card_length, region)
            return [it for it in self._under_indices(picture, found) if is_inside(it.quad) or not region]
        cards = [self._outlined(picture, guess) for guess in sure if is_inside(guess.quad)]
        kept = (cards[i] for i in distinct([card.quad for card in cards], SAME_CARD))
        return sorted(kept, key=lambda card: card.covered)

    def check(self, picture: Picture, quad: Quad) -> FoundCard | None:
        guess = self.guess_at(picture, quad)
        if self.boxes_indices:
            return self._shipped.check(picture, quad)
        return self._outlined(picture, guess) if guess and sureness(guess) >= FOUND else None

    def _sure(self, picture: Picture) -> list[Guess]:
        return [guess for guess in self.guesses(picture) if sureness(guess) >= FOUND]

    def _under_indices(self, picture: Picture, found: list[FoundCard]) -> list[FoundCard]:
        indices = [(guess.quad, guess.classes[0][0]) for guess in self._sure(picture)]
        return cards_of_indices(picture, indices, found, self._shipped)

    def _outlined(self, picture: Picture, guess: Guess) -> FoundCard:
        exact = self._shipped.check(picture, guess.quad)
        if exact and self._fit(guess, exact.quad) > SAME_BOX:
            return FoundCard(exact.quad, sureness(guess), exact.covered)
        return FoundCard(upright(guess.quad), sureness(guess), 0.0)

    def _fit(self, guess: Guess, quad: Quad) -> float:
        return overlap(guess.quad, quad if self.model.oriented else upright_box(quad))


class YoloNamer(Namer):
    def __init__(self, finder: YoloFinder, deck_names: Iterable[str]) -> None:
        """Classes are spelt as the deck has them."""
        super().__init__(())
        self._finder, spelling = finder, Spelling(deck_names)
        self._spelt = {name: spelling.find(name) or name for name in finder.model.names}
        self.names = list(self._spelt.values())

    def add(self, name: str, flat: Picture) -> None:
        """A YOLO learns only by training."""

    def name(
        self, picture: Picture, quad: Quad, without: str | None = None, covers: Sequence[Quad] = ()
    ) -> Naming:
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


def indices_on(card: Quad, guesses: Sequence[Guess]) -> Guess | None:
    """All its indices as one guess. Two that are read differently leave it unsure."""
    insets = [(inset, guess) for guess in guesses if (inset := inset_of(guess.quad, card))]
    nearest, classes = min((inset for inset, _ in insets), default=0.0), dict[str, float]()
    for name, sure in (each for inset, it in insets if inset < nearest + SAME_INSET for each in it.classes):
        classes[name] = max(sure, classes.get(name, 0.0))
    return Guess(card, tuple(sorted(classes.items(), key=lambda each: -each[1])[:3])) if classes else None


def sureness(guess: Guess) -> float:
    return min(1.0, sum(sure for _, sure in guess.classes))
