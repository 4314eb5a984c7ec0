"""Keys work by their place on the keyboard, whatever letters its layout gives."""

import sys
import unicodedata

from PySide6.QtCore import QEvent, QKeyCombination, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut, QWindow
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QLineEdit, QWidget

# What each key is called on an American keyboard. Windows and Linux number the keys row by row.
SCAN_CODES = {
    code: key
    for first, row in {2: "1234567890", 16: "QWERTYUIOP", 30: "ASDFGHJKL;", 44: "ZXCVBNM"}.items()
    for code, key in enumerate(row, first)
}
XKB_OFFSET = 8
MAC_KEY_CODES = dict(enumerate("ASDFHGZXCV BQWERYT123465 97 80 OU IP LJ K;   NM"))
# An on-screen keyboard or a remote desktop gives only the letter. Persian ones agree on these places.
PERSIAN = dict(zip("ضصثقفغعهخحشسیبلاتنمکظطزرذدپيكئ", "QWERTYUIOPASDFGHJKL;ZXCVBNMD;M", strict=True))


def latin_key(event: QKeyEvent, system: str = sys.platform) -> str:
    """The key's American name if the layout gives a letter of another script, and else nothing."""
    code = event.key()
    letter = chr(code) if 0 < code <= sys.maxunicode else event.text()
    if len(letter) != 1 or letter.isascii():
        return ""
    if letter.isdecimal():
        return str(unicodedata.digit(letter))
    if system == "darwin":  # There the code of A is 0, which also means that there is none.
        placed = MAC_KEY_CODES.get(event.nativeVirtualKey(), "").strip()
        return PERSIAN.get(letter, placed) if event.nativeVirtualKey() == 0 else placed
    scan_code = event.nativeScanCode() - (0 if system == "win32" else XKB_OFFSET)
    return SCAN_CODES.get(scan_code) or PERSIAN.get(letter, "")


class PhysicalKeys(QObject):
    """It hears a key only if no shortcut has taken it."""

    def __init__(self, application: QApplication, parent: QObject) -> None:
        super().__init__(parent)
        application.focusWindowChanged.connect(self._listen_to)

    def _listen_to(self, window: QWindow | None) -> None:
        if window:  # A filter on the whole application would have Python look at every event.
            window.installEventFilter(self)

    def eventFilter(self, _: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress):
            return False
        key, window = latin_key(event), QApplication.activeWindow()
        is_command = bool(
            event.modifiers() & (Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier)
        )
        focus = QApplication.focusWidget()
        is_typing = isinstance(focus, QLineEdit | QAbstractSpinBox) and not is_command
        if isinstance(focus, QAbstractSpinBox) and event.text().isdecimal() and not event.text().isascii():
            digit = str(int(event.text()))  # The box takes only Latin digits, and its own language's.
            typed = QKeyEvent(event.type(), event.key(), event.modifiers(), digit)
            return QApplication.sendEvent(focus, typed)
        if not key or window is None or is_typing:
            return False
        wanted = QKeySequence(QKeyCombination(event.modifiers(), Qt.Key(ord(key))))
        for shortcut in window.findChildren(QShortcut):
            owner = shortcut.parent()
            if (
                shortcut.key() == wanted
                and isinstance(owner, QWidget)
                and owner.isVisible()
                and owner.isEnabled()
            ):
                shortcut.activated.emit()
                return True
        return False
