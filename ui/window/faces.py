"""A deck's pictures, ready to be painted."""

from contextlib import suppress

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QImage, QPainter, QPixmap

from referee.errors import BadInput
from referee.names import fold
from ui.window.widgets import image_of
from vision.decks import open_deck

CARD_PROPORTION = 63 / 88  # Width over height.
MOST_KEPT = 200  # Scaled pictures. Dragging the window's corner asks for a new size each time.


class Faces:
    """A match outlives its deck, so a card may have no picture."""

    def __init__(self, deck: str) -> None:
        self._deck = None
        with suppress(BadInput, OSError):
            self._deck = open_deck(deck)
        self._images: dict[str, QImage | None] = {}
        self._scaled: dict[tuple[str, int], QPixmap] = {}

    def pixmap(self, name: str, height: float) -> QPixmap | None:
        key = (name, max(8, round(height)))
        if key not in self._scaled:
            if name not in self._images:
                self._images[name] = self._read(name)
            if (image := self._images[name]) is None:
                return None
            if len(self._scaled) > MOST_KEPT:
                self._scaled.clear()
            self._scaled[key] = rounded(image, key[1])
        return self._scaled[key]

    def _read(self, name: str) -> QImage | None:
        """A kind is shown by the first of its cards."""
        if self._deck is None:
            return None
        of_kind = (each for each, card in self._deck.cards.items() if fold(card.kind) == fold(name))
        try:
            return image_of(self._deck.picture(name if self._deck.faces_of(name) else next(of_kind, name)))
        except (BadInput, OSError):
            return None


def rounded(image: QImage, height: int) -> QPixmap:
    width = round(height * CARD_PROPORTION)
    scaled = image.scaled(
        width, height, Qt.AspectRatioMode.IgnoreAspectRatio, Qt.TransformationMode.SmoothTransformation
    )
    card = QPixmap(width, height)
    card.fill(Qt.GlobalColor.transparent)
    with QPainter(card) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QBrush(scaled))
        painter.drawRoundedRect(QRectF(card.rect()), width / 14, width / 14)
    return card
