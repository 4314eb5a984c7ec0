"""The few building blocks that every screen is made of."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage, QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QAbstractButton,
    QBoxLayout,
    QCheckBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from ui.window.art import icon_of, keycap
from ui.window.language import is_right_to_left, number
from vision.types import Picture

STRETCH = None  # In a row or column: the spare room goes here.
Part = QWidget | QLayout | None
CENTRE = Qt.AlignmentFlag.AlignCenter


def leading() -> Qt.AlignmentFlag:
    """Where lines start. Left to itself, Qt would put a Latin name on the other side of a Persian window."""
    side = Qt.AlignmentFlag.AlignRight if is_right_to_left() else Qt.AlignmentFlag.AlignLeft
    return side | Qt.AlignmentFlag.AlignAbsolute


def label(text: str = "", role: str = "", *, wrap: bool = False, centred: bool = False) -> QLabel:
    """Always plain text: Qt would otherwise take a player called <b> for mark-up."""
    made = QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(text)
    made.setProperty("role", role)
    made.setWordWrap(wrap)
    if wrap and is_right_to_left():
        # Qt's quick way of wrapping cuts letters off such lines. Selectable text is laid out properly.
        made.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        made.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    made.setAlignment(CENTRE if centred else leading() | Qt.AlignmentFlag.AlignVCenter)
    return made


class Button(QPushButton):
    """Shows its text as typed, and takes Enter as well as the space bar."""

    def setText(self, text: str) -> None:
        super().setText(text.replace("&", "&&"))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)


def button(text: str, pressed: Callable[[], object], role: str = "", key: str = "") -> Button:
    made = Button()
    made.setText(text)
    made.setProperty("role", role)
    made.setCursor(Qt.CursorShape.PointingHandCursor)
    made.setAutoDefault(False)
    made.clicked.connect(lambda: pressed())
    if key:
        give_key(made, key)
    return made


def keyed_button(text: str, pressed: Callable[[], object], key: str, role: str = "") -> Button:
    """A large one, with its key drawn on it."""
    made = button(f" {text} ", pressed, role, key)
    made.setProperty("large", True)
    if key:
        made.setIcon(icon_of(keycap(key_title(key))))
        made.setIconSize(QSize(24, 24))
    return made


def give_key(target: QAbstractButton, key: str) -> None:
    QShortcut(QKeySequence(key), target).activated.connect(target.click)
    target.setToolTip(QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText))


def key_title(key: str) -> str:
    return number(int(key)) if key.isdecimal() else key


def switch(text: str, on: bool, toggled: Callable[[bool], object]) -> QCheckBox:
    made = QCheckBox(text)
    made.setChecked(on)
    made.toggled.connect(toggled)
    return made


def one_of(buttons: Sequence[QAbstractButton], chosen: int) -> None:
    """Lights the button that was pressed last. Unlike Qt's groups, it leaves each of them a stop for Tab."""

    def light(index: int) -> None:
        for other, each in enumerate(buttons):
            each.setChecked(other == index)

    for index, each in enumerate(buttons):
        each.setCheckable(True)
        each.clicked.connect(lambda _=False, index=index: light(index))
    light(chosen)


class Tile(Button):
    """A large button with a drawing, a title and a sentence."""

    def __init__(
        self, title: str, sentence: str, art: QWidget | None = None, *, upright: bool = False
    ) -> None:
        super().__init__()
        self.setProperty("role", "tile")
        self.setAccessibleName(title)
        self.setAccessibleDescription(sentence)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        words = [label(title, "heading", wrap=True), label(sentence, "muted", wrap=True)]
        if upright:
            self.inside = column(*([art] if art else []), *words, STRETCH, spacing=4, margin=14)
        else:
            self.inside = row(*([art] if art else []), spacing=14, margin=14)
            self.inside.addLayout(column(STRETCH, *words, STRETCH, spacing=1), 1)
        self.setLayout(self.inside)
        for child in self.findChildren(QWidget):
            child.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def sizeHint(self) -> QSize:
        return self.inside.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self.inside.minimumSize()


def row(*parts: Part, spacing: int = 10, margin: int = 0) -> QBoxLayout:
    return filled(QHBoxLayout(), parts, spacing, margin)


def column(*parts: Part, spacing: int = 10, margin: int = 0) -> QBoxLayout:
    return filled(QVBoxLayout(), parts, spacing, margin)


def filled(layout: QBoxLayout, parts: tuple[Part, ...], spacing: int, margin: int) -> QBoxLayout:
    layout.setSpacing(spacing)
    layout.setContentsMargins(margin, margin, margin, margin)
    for part in parts:
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        else:
            layout.addWidget(part)
    return layout


def shared(layout: QBoxLayout, *shares: int) -> QBoxLayout:
    """Divides the room between a layout's parts."""
    for index, share in enumerate(shares):
        layout.setStretch(index, share)
    return layout


def panel(layout: QLayout, role: str = "panel") -> QFrame:
    made = QFrame()
    made.setProperty("role", role)
    made.setLayout(layout)
    return made


def scrolling(layout: QLayout) -> QScrollArea:
    inside = QWidget()
    inside.setLayout(layout)
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setWidget(inside)
    return area


def set_role(widget: QWidget, role: str) -> None:
    if widget.property("role") != role:
        widget.setProperty("role", role)
        widget.style().unpolish(widget)
        widget.style().polish(widget)


def empty(layout: QLayout) -> None:
    while (item := layout.takeAt(0)) is not None:
        if (widget := item.widget()) is not None:
            focused, parent = widget.window().focusWidget(), widget.parentWidget()
            if focused and parent and (focused is widget or widget.isAncestorOf(focused)):
                parent.setFocus()  # Qt would hand it to some other button, where Enter does harm.
            widget.hide()  # At once, or its shortcut would clash with its successor's.
            widget.deleteLater()
        elif (inner := item.layout()) is not None:
            empty(inner)


def image_of(picture: Picture) -> QImage:
    height, width = picture.shape[:2]
    return QImage(picture.tobytes(), width, height, 3 * width, QImage.Format.Format_BGR888).copy()


def short(text: str, letters: int) -> str:
    """For a place that cannot grow with a very long name."""
    return text if len(text) <= letters else text[: letters - 1] + "…"
