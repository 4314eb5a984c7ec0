"""The steps that make a phone the camera."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QWidget

from ui.window.language import later, tr
from ui.window.sheet import Sheet
from ui.window.widgets import button, column, label, panel, row, shared

STEPS = {
    later("An Android phone as a webcam"): later(
        "With Android 14 or later: plug it in, tap the USB notice, and choose Webcam. Then look again."
    ),
    later("An iPhone as a Mac's webcam"): later(
        "Sign both in to one Apple account. Lock the phone, and keep it near and still. Then look again."
    ),
    later("Any phone as a stream"): later(
        "Start an IP camera app on the same Wi-Fi, and type the address of its video here."
    ),
}


def explain_phone(over: QWidget, use_stream: Callable[[str], object]) -> None:
    sheet, address = Sheet(over, tr("A phone as the camera")), QLineEdit()
    address.setPlaceholderText("http://…")
    address.setAccessibleName(tr("Any phone as a stream"))
    address.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
    address.setProperty("large", True)

    def connect() -> None:
        if typed := address.text().strip():
            sheet.dismiss()
            use_stream(typed if "://" in typed else f"http://{typed}")

    address.returnPressed.connect(connect)
    steps = [
        panel(column(label(tr(title), "heading"), label(tr(steps), "muted", wrap=True), spacing=2, margin=14))
        for title, steps in STEPS.items()
    ]
    sheet.paper.setMinimumWidth(860)
    sheet.fill(*steps, shared(row(address, button(tr("Connect"), connect, "primary")), 1))
    address.setFocus()
