"""Making a phone the camera: by its browser, or in one of the older ways."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QLocale, QObject, Qt, QTimer
from PySide6.QtWidgets import QDialog, QLineEdit, QMainWindow, QWidget

from referee.errors import BadInput
from tableref.phones.source import PHONE
from ui.window.causes import cause
from ui.window.language import later, tr
from ui.window.phone_code import LOOK_MILLISECONDS, Listed, PhoneCode
from ui.window.sheet import Sheet
from ui.window.widgets import STRETCH, button, column, label, panel, row, shared
from vision.capture import Source

if TYPE_CHECKING:
    from tableref.phones.camera import CameraSite
    from tableref.phones.server import Site

STEPS = (
    later("Scan the code with a phone that is on the same Wi-Fi."),
    later(
        "It warns once that the connection is not private, since this computer signs its own certificate. "
        "Choose Advanced or Show Details, and go on."
    ),
    later("Press “Start the camera”, and allow it."),
)
OTHER_WAYS = {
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


class Phones(QObject):
    """The servers of one window. None runs until its code is asked for, and all stop with the window."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.camera: CameraSite | None = None
        self._sites: set[Site] = set()
        window.installEventFilter(self)

    @staticmethod
    def of(widget: QWidget) -> "Phones":
        while parent := widget.parentWidget():
            widget = parent
        return widget.findChild(Phones) or Phones(widget)

    def serve(self, site: "Site") -> None:
        site.language = QLocale().name().partition("_")[0]
        site.listen()
        self._sites.add(site)

    def serve_camera(self) -> "CameraSite":
        from tableref.phones.camera import CameraSite  # Its libraries would slow every start.

        self.camera = self.camera or CameraSite()
        self.serve(self.camera)
        return self.camera

    @property
    def is_filming(self) -> bool:
        return self.camera is not None and self.camera.filming is not None

    def cameras(self) -> list[Listed]:
        if (site := self.camera) is None:
            return []
        return [
            (site, it, tr("Camera") if it is site.filming else tr("Not filming")) for it in site.guests.joined
        ]

    def eventFilter(self, _: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Close:
            for site in self._sites:
                site.close()
        return False


def pair_phone(over: QWidget, done: Callable[[Source], object]) -> None:
    """Gives `done` the phone's pictures, after showing the code if no phone is filming yet."""
    phones = Phones.of(over)
    if phones.camera and phones.is_filming:
        done(phones.camera.open())
    else:
        show_camera_code(over, lambda site: done(site.open()))


def explain_phone(over: QWidget, use: Callable[[str], object]) -> None:
    """`use` is given what opens the camera."""
    show_camera_code(over, lambda _: use(PHONE), lambda: explain_other_ways(over, use))


def show_camera_code(
    over: QWidget, go_on: Callable[["CameraSite"], object], other_ways: Callable[[], object] | None = None
) -> None:
    """It goes on by itself when a phone starts to film. One that films already may be the wrong one."""
    phones, body = Phones.of(over), QWidget()
    dismiss = lay_over(over, tr("A phone as the camera"), body)
    foot = row(STRETCH)
    if other_ways:
        foot.insertWidget(0, button(tr("Other ways…"), lambda: (dismiss(), other_ways())))
    try:
        site = phones.serve_camera()
    except (BadInput, OSError) as error:
        body.setLayout(column(no_code(error), foot))
        return
    first, timer = site.filming, QTimer(body, interval=LOOK_MILLISECONDS)

    def finish() -> None:
        timer.stop()
        dismiss()
        go_on(site)

    def look() -> None:
        keep.setVisible(site.filming is not None)
        if body.isVisible() and site.filming not in (None, first):
            finish()

    foot.addWidget(keep := button(tr("Use this phone"), finish, "primary"))
    body.setLayout(column(PhoneCode(site, [tr(step) for step in STEPS], phones.cameras), foot))
    timer.timeout.connect(look)
    timer.start()
    look()


def no_code(error: Exception) -> QWidget:
    heading = label(tr("Phones cannot reach this computer. Is it on a Wi-Fi?"), "heading", wrap=True)
    return panel(column(heading, label(cause(error), "muted", wrap=True), margin=12), "foul")


def lay_over(over: QWidget, title: str, body: QWidget) -> Callable[[], object]:
    """A sheet; or over a dialog, which can have none, another dialog. Gives what closes it."""
    if isinstance(over.window(), QMainWindow):
        sheet = Sheet(over, title)
        sheet.fill(body)
        return sheet.dismiss
    dialog = QDialog(over)
    dialog.setWindowTitle(title)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setLayout(column(body, row(STRETCH, button(tr("Close"), dialog.reject)), margin=22))
    dialog.open()
    return dialog.accept


def explain_other_ways(over: QWidget, use_stream: Callable[[str], object]) -> None:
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
        for title, steps in OTHER_WAYS.items()
    ]
    sheet.paper.setMinimumWidth(860)
    sheet.fill(*steps, shared(row(address, button(tr("Connect"), connect, "primary")), 1))
    address.setFocus()
