"""Finding and naming the cards in photos."""

from dataclasses import dataclass
from pathlib import Path

from tableref.eyes import eyes
from vision.mirror import Mirror
from vision.pictures import read_picture
from vision.showing import outlines_shown


@dataclass(frozen=True)
class DetectedCard:
    quad: list[list[float]]  # Four corners, in pixels of the upright picture.
    name: str | None  # None with no deck, for an untaught card, and when unsure.
    confidence: float  # That it is a card.
    covered: float  # The share of it that cannot be seen. On a pile, the top card's is the least.


class PhotoReader:
    def __init__(self, deck: str | None = None, model: Path | str | None = None) -> None:
        """`model` is a YOLO file that sees in place of the shipped models."""
        self.finder, self.namer = eyes(deck, None if model is None else Path(model))

    def cards(self, path: Path | str) -> list[DetectedCard]:
        """Least covered first."""
        picture = read_picture(path)
        cards = self.finder.find(picture, namer=self.namer)
        namings = Mirror(self.namer).name_all(picture, [card.quad for card in cards])
        return [
            DetectedCard(
                [[round(x, 1), round(y, 1)] for x, y in shown.tolist()],
                naming.name,
                round(card.confidence, 8),
                round(card.covered, 2),
            )
            for card, shown, naming in zip(cards, outlines_shown(cards), namings, strict=True)
        ]
