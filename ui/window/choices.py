"""Answers as buttons. Their words shrink to fit, since ten long names must share one row."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics, QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from ui.window.art import keycap
from ui.window.canvas import Canvas, Painted
from ui.window.faces import CARD_PROPORTION, Faces
from ui.window.widgets import Button, give_key, key_title

WORD_SIZE = 20
KEY_SIZE = 24
SMALL_CARD = 54  # Its height.
PADDING = 10
LONGEST = 420  # Pixels.


class ChoiceButton(Button):
    def __init__(self, title: str, key: str, pressed: Callable[[], object], height: int = 64) -> None:
        super().__init__()
        self.title, self.key, self._height = title, key, height
        self.setProperty("role", "inset")
        self.setAccessibleName(title)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.clicked.connect(lambda: pressed())
        if key:
            give_key(self, key)
        self._face = Painted(self.paint_face, grows=False)
        self._face.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._face.setParent(self)

    def resizeEvent(self, _: QResizeEvent) -> None:
        self._face.setGeometry(self.rect().adjusted(6, 6, -6, -6))

    def sizeHint(self) -> QSize:
        font = QFont(self.font())
        font.setPixelSize(WORD_SIZE)
        font.setBold(True)
        words = min(LONGEST, QFontMetrics(font).horizontalAdvance(self.title))
        return QSize(words + KEY_SIZE + 4 * PADDING, self._height)

    def minimumSizeHint(self) -> QSize:
        return QSize(2 * KEY_SIZE, self._height)

    def paint_face(self, canvas: Canvas) -> None:
        words, wanted = canvas.whole, canvas.width_of(self.title, WORD_SIZE) + KEY_SIZE + PADDING
        if wanted * 0.75 > words.width:
            words, cap = words.cut_top(words.height - 18)
        else:
            cap, words = words.centred(min(wanted, words.width), KEY_SIZE).cut_start(KEY_SIZE, PADDING - 1)
        if self.key:
            canvas.sketch(cap, keycap(key_title(self.key)))
        canvas.text(words, self.title, WORD_SIZE, centred=True)


class SmallCardButton(ChoiceButton):
    """A taught kind may have only a number for a name, and is known by its picture."""

    def __init__(self, title: str, key: str, pressed: Callable[[], object], faces: Faces, card: str) -> None:
        super().__init__(title, key, pressed, SMALL_CARD + 12)
        self._faces, self._card = faces, card

    def sizeHint(self) -> QSize:
        return super().sizeHint() + QSize(PADDING, 0)

    def paint_face(self, canvas: Canvas) -> None:
        face, rest = canvas.whole.cut_start(SMALL_CARD * CARD_PROPORTION, 6)
        canvas.card(face, self._faces, self._card)
        words, cap = rest.cut_top(rest.height - 20)
        canvas.text(words, self.title, WORD_SIZE - 2, centred=True)
        canvas.sketch(cap, keycap(key_title(self.key)))


class CardButton(ChoiceButton):
    def __init__(
        self, title: str, key: str, pressed: Callable[[], object], faces: Faces, card: str, height: int
    ) -> None:
        super().__init__(title, key, pressed, height + 36)
        self._faces, self._card = faces, card
        self.setProperty("role", "tile")
        self.setFixedWidth(max(104, round(height * CARD_PROPORTION) + 16))

    def paint_face(self, canvas: Canvas) -> None:
        face, words = canvas.whole.cut_top(canvas.whole.height - 22, 3)
        canvas.card(face, self._faces, self._card)
        if self.key:
            cap, words = words.cut_start(18, 3)
            canvas.sketch(cap, keycap(key_title(self.key)))
        canvas.text(words, self.title, 13, centred=not self.key)
