"""The set-up screen: its steps, and the start of the match."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from referee.errors import BadInput
from tableref.live.table import Table, write_table
from ui.window.camera_wait import open_or_wait
from ui.window.causes import cause
from ui.window.files import save_as
from ui.window.language import number, tr
from ui.window.picker import ask_once
from ui.window.scripts import Choice, Pick
from ui.window.setup.camera_step import CameraStep
from ui.window.setup.draft import Draft
from ui.window.setup.game_step import GameStep
from ui.window.setup.players_step import PlayersStep
from ui.window.shell import Shell
from ui.window.viewfinder import Viewfinder
from ui.window.widgets import STRETCH, button, column, label, row, shared
from ui.window.wording import PRESETS
from vision.decks import BUILT_IN


class SetupScreen(QWidget):
    def __init__(
        self, window: Shell, camera: str | None, table: Table | None, at_players: bool = False
    ) -> None:
        """`camera` is None to keep score by hand, and empty if it is still to be chosen."""
        super().__init__()
        self.main, self.viewfinder = window, Viewfinder(self)
        earlier = window.evening.latest_tables()
        table = table or next(iter(earlier), None)
        self.draft = Draft.of(table) if table else Draft.fresh()
        self.draft.earlier = earlier
        known = [player.name for player in window.evening.history.players()]
        self.game, self.players = (
            GameStep(self.draft, self.viewfinder),
            PlayersStep(self.draft, self.viewfinder, known),
        )
        steps: dict[str, QWidget] = {tr("Game"): self.game, tr("Players"): self.players}
        self.camera: CameraStep | None = None
        if camera is not None:
            self.camera = CameraStep(self.viewfinder, window.preferences, window.evening.last_camera())
            steps = {tr("Camera"): self.camera, **steps}
            opening = partial(self.camera.open, camera) if camera else self.camera.look_for_cameras
            QTimer.singleShot(0, self, opening)
        self.steps, self._tabs = QStackedWidget(), []
        for index, (title, step) in enumerate(steps.items()):
            self.steps.addWidget(step)
            tab = button(
                f"{number(index + 1)}  {title}", partial(self._go_to, index), "quiet", f"Alt+{index + 1}"
            )
            tab.setProperty("large", True)
            tab.setCheckable(True)
            self._tabs.append(tab)
        self.complaint = label(role="foul", wrap=True, centred=True)
        self.save = button(tr("Save the table…"), self._save)
        self.next = button("", self._go_on, "primary", "Ctrl+Return")
        back = button(tr("Back"), lambda: self._go_to(self.steps.currentIndex() - 1), key="Esc")
        for large in (back, self.save, self.next):
            large.setProperty("large", True)
        self.next.setMinimumWidth(170)
        foot = shared(row(back, self.complaint, self.save, self.next), 0, 1)
        self.setLayout(
            shared(column(row(STRETCH, *self._tabs, STRETCH), self.steps, foot, margin=16, spacing=14), 0, 1)
        )
        self._go_to(len(steps) - 1 if at_players else 0)

    def closeEvent(self, _: QCloseEvent) -> None:
        self.viewfinder.close()

    def _go_to(self, index: int) -> None:
        if index < 0:
            self.main.go_home()
            return
        self.steps.setCurrentIndex(index)
        for other, tab in enumerate(self._tabs):
            tab.setChecked(other == index)
        step = self.steps.currentWidget()
        self.next.setText(tr("Start") if step is self.players else tr("Next"))
        self.save.setVisible(step is self.players)
        self.complaint.setText("")
        if isinstance(step, GameStep | PlayersStep):
            step.refresh()

    def _go_on(self) -> None:
        draft, step = self.draft, self.steps.currentWidget()
        if (
            step in (self.game, self.players)
            and draft.game.presets
            and not draft.preset
            and draft.deck not in BUILT_IN
        ):
            self._ask_preset()
        elif step is not self.players:
            self._go_to(self.steps.currentIndex() + 1)
        elif table := self._table():
            source = self.viewfinder.release()
            if source or self.camera is None:
                self.main.begin(table, source)
            elif self.camera.tried:
                open_or_wait(self, partial(self.main.begin, table), self.camera.tried)
            else:
                self.main.begin_again(table, self.camera.last)

    def _ask_preset(self) -> None:
        def choose(name: str) -> None:
            self.draft.choose_preset(name)
            self._go_on()

        presets = self.draft.game.presets[::-1]
        question = Pick(
            tr("This is probably the boxed game. Which rules?"),
            [[Choice(tr(PRESETS[preset.name]), preset.name)] for preset in presets],
            [tr(preset.sentence) for preset in presets],
        )
        ask_once(self, question, choose)

    def _table(self) -> Table | None:
        complaint = self.draft.complaint()
        try:
            table = None if complaint else self.draft.table()
        except BadInput as error:
            table, complaint = None, cause(error)
        self.complaint.setText(complaint)
        return table

    def _save(self) -> None:
        if table := self._table():
            save_as(self, tr("Save the table…"), "table.toml", partial(write_table, table))
