"""What every screen stands on: the frame, the settings and the match that is running. It knows no screen."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Protocol

from PySide6.QtCore import QLocale, Qt
from PySide6.QtGui import QCloseEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QMainWindow, QWidget

from referee.errors import BadInput
from tableref.live.evening import Evening
from tableref.live.loop import Loop
from tableref.live.store import StoredMatch
from tableref.live.table import Table
from ui.window import art
from ui.window.awake import StayAwake
from ui.window.camera_wait import with_camera
from ui.window.canvas import USUAL_WINDOW
from ui.window.causes import cause
from ui.window.keys import PhysicalKeys
from ui.window.language import speak_language, tr
from ui.window.link import Link
from ui.window.preferences import load_preferences
from ui.window.qt_words import complete_qts_words
from ui.window.sheet import dismiss_sheets, tell
from ui.window.sounds import Loudspeaker
from ui.window.theme import apply_theme
from vision.capture import Source
from vision.capture.keeping import noted

SMALLEST_WINDOW = (1180, 620)  # It fits a 1280×720 screen with a title bar and a task bar.


class Demo(Protocol):
    games: list[str]  # Those still to come.

    def next_game(self) -> None: ...


class Shell(QMainWindow):
    def __init__(
        self, home_screen: Callable[["Shell"], QWidget], play_screen: Callable[["Shell", Link], QWidget]
    ) -> None:
        super().__init__()
        self._home_screen, self._play_screen = home_screen, play_screen
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        self._application = application
        self.preferences, self.evening = load_preferences(), Evening()
        self.loudspeaker, self.awake = Loudspeaker(self.preferences, self), StayAwake()
        self.link: Link | None = None
        self.tour: Demo | None = None  # While the match is the demo's.
        self._camera = ""  # The match's latest, as it is noted.
        self._make_screen: Callable[[], QWidget] = partial(home_screen, self)
        self.language = self._take_up(self.preferences.language)
        apply_theme(application, self.preferences.theme)
        # A Mac would otherwise stop only at text boxes and lists.
        application.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
        self.setWindowTitle("Table Referee")
        self.setWindowIcon(art.icon_of(art.two_cards))
        self.setMinimumSize(*SMALLEST_WINDOW)
        self.resize(*USUAL_WINDOW)
        PhysicalKeys(application, self)
        QShortcut(QKeySequence("F11"), self).activated.connect(self.toggle_full_screen)
        self._rebuild()

    @property
    def model(self) -> Path | None:
        return Path(self.preferences.model) if self.preferences.model else None

    def go_home(self) -> None:
        """A match that is not over stays on disk, and the first screen offers to go on with it."""
        self._end_match()
        self.show_screen(self._home_screen)

    def show_screen(self, screen: Callable[..., QWidget], *given: object) -> None:
        """The screen is made from the shell and what is `given`, and made again when the look changes."""
        self._make_screen = partial(screen, self, *given)
        self._rebuild()

    def begin(self, table: Table, source: Source | None) -> None:
        self._play(partial(self.evening.begin, table, source, self.model), source)

    def begin_again(self, table: Table, camera: str) -> None:
        def go_on(source: Source | None) -> None:
            self.begin(table, source)
            self._check_camera(camera)

        with_camera(self, camera, go_on)

    def resume(self, stored: StoredMatch) -> None:
        def go_on(source: Source | None) -> None:
            self._play(partial(self.evening.resume, stored, source, self.model), source)
            self._check_camera(stored.source)

        with_camera(self, "" if stored.closed else stored.source, go_on)

    def rematch(self) -> None:
        assert self.link
        table, camera = self.link.snapshot.table, "" if self.link.by_hand else self._camera
        self.go_home()
        self.begin_again(table, camera)

    def run(self, loop: Loop, tour: Demo | None = None) -> Link:
        self._end_match()
        self.link = link = Link(loop, self)
        self.tour = tour
        self.show_screen(self._play_screen, link)
        self.awake.start()
        self.loudspeaker.get_ready()
        link.start()
        return link

    def switch_to(self, source: Source | None) -> None:
        """Goes on with another camera, or by hand."""
        assert self.link
        self.link.loop.switch_to(source)
        if source:
            seated_for, self._camera = self._camera, noted(source.address)
            self._check_camera(seated_for)

    def speak(self, language: str) -> None:
        self.preferences.language = self.language = self._take_up(language)
        self.dress(self.preferences.theme)

    def dress(self, theme: str) -> None:
        self.preferences.theme = theme
        self.preferences.save()
        apply_theme(self._application, theme)
        self._rebuild()

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def closeEvent(self, _: QCloseEvent) -> None:
        dismiss_sheets(self)
        self._end_match()
        if screen := self.centralWidget():
            screen.close()
        self.evening.close()

    def _take_up(self, language: str) -> str:
        code = speak_language(self._application, language)
        complete_qts_words(self._application, code)
        return code

    def _check_camera(self, seated_for: str) -> None:
        if self.link and self._camera not in ("", seated_for):
            self.link.loop.doubt_seats()

    def _play(self, make_loop: Callable[[], Loop], source: Source | None) -> None:
        try:
            loop = make_loop()
        except (BadInput, OSError) as error:
            if source:
                source.close()
            tell(self, tr("The match cannot start"), cause(error))
        else:
            self._camera = noted(source.address) if source else ""
            self.run(loop)

    def _end_match(self) -> None:
        self.tour = None
        if link := self.link:
            self.link = None
            link.stop()
            link.deleteLater()
            self.awake.stop()

    def _rebuild(self) -> None:
        self.setLocale(QLocale())  # Number boxes take their digits from the window.
        dismiss_sheets(self)
        screen = self._make_screen()
        if old := self.takeCentralWidget():
            old.close()
            old.setParent(self)  # So that Qt deletes it, after the click that brought us here is over.
            old.deleteLater()
        self.setCentralWidget(screen)
        screen.setFocus()
