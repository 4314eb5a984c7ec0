"""Keeps every phone's screen in step with the window's match, and shows the code that makes one a remote."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from referee.errors import BadInput
from tableref.phones.guests import Guest
from tableref.phones.source import PHONE
from ui.window.language import later, speaking, tr
from ui.window.notices import Notice
from ui.window.phone import Phones, no_code, show_camera_code
from ui.window.phone_code import Listed, PhoneCode
from ui.window.play.remotes.remote import Remote
from ui.window.play.remotes.session import Session
from ui.window.sheet import Sheet
from ui.window.shell import Shell
from ui.window.widgets import STRETCH, button, row

if TYPE_CHECKING:
    from tableref.phones.remote import RemoteSite, Tap

LOOK_MILLISECONDS = 50
PARTS = ("timeline", "questions", "repaired", "better_preset", "finishes")  # What the screens depend on.
STEPS = (
    later("Scan the code with every phone that is on the same Wi-Fi."),
    later("Pick your name, and play from your seat."),
)


class Remotes(QObject):
    challenged = Signal()  # A challenge was made, or is over.
    _greeted = Signal()  # These two carry what the server's thread hears over to the window's.
    _tapped = Signal(object, object)

    def __init__(self, main: Shell) -> None:
        super().__init__(main)
        self.site: RemoteSite | None = None
        self._main = main
        self._session: Session | None = None
        self._remotes: dict[Guest, Remote] = {}
        self._shown: tuple[tuple[object, ...], object] = ((), None)
        self._announced: object = None
        self._timer = QTimer(self, interval=LOOK_MILLISECONDS)
        self._timer.timeout.connect(self._look)
        self._greeted.connect(self._look)
        self._tapped.connect(self._tap)

    @staticmethod
    def of(main: Shell) -> "Remotes":
        """They outlive a match, so that nobody scans twice in an evening."""
        return main.findChild(Remotes) or Remotes(main)

    @property
    def challenge(self) -> str:
        session = self._session
        if session and session.waiting and session.link is self._main.link:
            return session.waiting.challenge.words()
        return ""

    def serve(self) -> "RemoteSite":
        from tableref.phones.remote import RemoteSite  # Its libraries would slow every start.

        self.site = self.site or RemoteSite(self._greeted.emit, self._tapped.emit)
        Phones.of(self._main).serve(self.site)
        self._timer.start()
        return self.site

    def show_code(self) -> None:
        sheet, link = Sheet(self._main, tr("Phones as remotes")), self._main.link
        try:
            code = PhoneCode(self.serve(), [tr(step) for step in STEPS], self._connected)
        except (BadInput, OSError) as error:
            sheet.fill(no_code(error))
            return
        foot = row(STRETCH)
        if link and link.loop.source and link.loop.source.name == PHONE:
            foot.insertWidget(0, again := button(tr("The camera's code…"), sheet.dismiss))
            again.clicked.connect(lambda: show_camera_code(self._main, lambda _: None))
        sheet.fill(code, foot)

    def _connected(self) -> list[Listed]:
        def title(guest: Guest) -> str:
            remote = self._remotes.get(guest)
            return (
                (remote.seat or tr("The whole table")) if remote and remote.has_chosen else tr("No name yet")
            )

        remotes: list[Listed] = (
            [(self.site, it, title(it)) for it in self.site.guests.joined] if self.site else []
        )
        return [*Phones.of(self._main).cameras(), *remotes]

    def _tap(self, guest: Guest, tap: "Tap") -> None:
        self._look()
        if remote := self._remotes.get(guest):
            with speaking(guest.language):
                remote.tap(tap.button, tap.numbers)
            # The window's own picture comes first. The screens are made anew before any other tap counts.
            self._shown = ((), None)
            self._timer.start()

    def _look(self) -> None:
        """Cheap when nothing has changed, since a camera's match changes its picture all the time."""
        assert self.site
        if (link := self._main.link) is not (self._session and self._session.link):
            self._session = Session(link) if link else None
        parts = (link, *(getattr(link.snapshot, part) for part in PARTS), link.by_hand) if link else (None,)
        phones = (
            [(it, it.language, it.is_present) for it in self.site.guests.everyone],
            [remote.refusals for remote in self._remotes.values()],
            self._session and self._session.tickets.waits(),
        )
        if list(map(id, parts)) != list(map(id, self._shown[0])) or phones != self._shown[1]:
            self._shown = (parts, phones)
            self._show()

    def _show(self) -> None:
        assert self.site
        session, guests = self._session, self.site.guests.joined
        self._remotes = {guest: self._remotes.get(guest) or Remote() for guest in guests}
        if session:
            session.follow_challenge()
            session.seated = {
                it.seat for guest, it in self._remotes.items() if it.has_chosen and guest.is_present
            }
        for guest, remote in self._remotes.items():
            with speaking(language := guest.language):
                screen = {"language": language, **remote.show(session)}
            self.site.show(guest, screen, remote.buttons.pictures)
        if session:
            session.tickets.sweep()
        if (waiting := session and session.waiting) is not self._announced:
            self._announced = waiting
            self.challenged.emit()


class ChallengeNotice(Notice):
    """The whole table sees who is waited for."""

    def __init__(self, screen: QWidget, remotes: Remotes) -> None:
        super().__init__()
        self.setParent(screen)  # With none, showing it would open a window of its own.
        self._remotes = remotes
        remotes.challenged.connect(self._show)
        self._show()

    def _show(self) -> None:
        self.say(self._remotes.challenge, is_fault=False)
