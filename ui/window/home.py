"""The first screen: every way to start an evening."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QSizePolicy, QWidget

from referee.errors import BadInput
from referee.games import GAMES
from tableref.live.history import played
from tableref.live.table import Table, read_table
from ui.window import art
from ui.window.causes import cause
from ui.window.decks import print_cards, teach_by_camera
from ui.window.files import file_to_open
from ui.window.history import HistoryScreen
from ui.window.language import tr
from ui.window.notices import fault_notice
from ui.window.picker import ask_once
from ui.window.scripts import Choice, pick_one
from ui.window.settings import language_buttons, settings
from ui.window.setup.screen import SetupScreen
from ui.window.sheet import Sheet, tell
from ui.window.shell import Shell
from ui.window.showcase import mixed_fan
from ui.window.tour import play_demos
from ui.window.widgets import STRETCH, Part, Tile, button, column, label, row, shared, short
from ui.window.wording import game_title, players_text
from vision.capture import cameras
from vision.capture.keeping import VIDEO_SUFFIXES, is_film


class HomeScreen(QWidget):
    def __init__(self, window: Shell) -> None:
        super().__init__()
        self.main = window
        welcome = column(
            STRETCH,
            mixed_fan(),
            label("Table Referee", "hero", centred=True),
            label(tr("You play. It watches, calls and keeps the score."), "lead", wrap=True, centred=True),
            STRETCH,
            spacing=6,
        )
        ways = column(STRETCH, *self._ways(), STRETCH)
        teach = partial(teach_by_camera, self, window.preferences.camera)
        foot = row(
            button(tr("Print cards"), lambda: self._for_a_game(partial(print_cards, self)), "quiet"),
            button(tr("Teach a deck"), lambda: self._for_a_game(teach), "quiet"),
            button(tr("Open a table file"), self._open_table, "quiet"),
            button(tr("History"), partial(window.show_screen, HistoryScreen), "quiet"),
            button(tr("Datasets and models"), self._open_datasets, "quiet"),
            STRETCH,
            language_buttons(window, "quiet"),
            button(tr("Settings"), lambda: Sheet(self, tr("Settings")).fill(settings(window)), "quiet"),
            spacing=4,
        )
        middle = shared(row(shared(welcome, 1, 5, 0, 0, 1), ways, spacing=36), 1, 1)
        middle.setContentsMargins(30, 0, 40, 0)
        self.setLayout(
            shared(column(fault_notice(self, window.evening.fault), middle, foot, margin=14), 0, 1)
        )

    def _ways(self) -> list[Part]:
        main, found = self.main, cameras()
        ways: list[Part] = []
        if stored := main.evening.unfinished():
            match = played(stored)
            words = summary(match.game, match.players)
            ways.append(tile(tr("Go on with the match"), words, art.again, partial(main.resume, stored)))
        if last := main.evening.last_table():
            words = summary(last[0].header.game.name, last[0].header.players)
            again = tile(tr("The same table again"), words, art.two_cards, partial(main.begin_again, *last))
            change = button(tr("Change…"), partial(self._change, *last), "tile")
            change.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
            change.setMinimumWidth(110)
            ways.append(shared(row(again, change, spacing=6), 1))
        sentence = found[0].name if len(found) == 1 else tr("Choose from the cameras on this computer.")
        camera = tile(
            tr("Play with a camera") if found else tr("No camera found"),
            sentence if found else tr("Plug one in, or see how to use a phone."),
            art.webcam,
            partial(self._set_up, ""),
        )
        others = [
            tile(
                tr("Watch the demo"),
                tr("Simulated games, judged from their pixels."),
                art.play_sign,
                partial(play_demos, main, list(GAMES)),
            ),
            tile(
                tr("Keep score by hand"), tr("No camera needed."), art.score_pad, partial(self._set_up, None)
            ),
            tile(tr("Referee a video file"), tr("A match that was filmed."), art.film, self._open_video),
        ]
        return [*ways, camera, *others] if found else [*ways, *others, camera]

    def _set_up(self, camera: str | None, table: Table | None = None) -> None:
        self.main.show_screen(SetupScreen, camera, table)

    def _change(self, table: Table, camera: str) -> None:
        self.main.show_screen(
            partial(SetupScreen, at_players=True), "" if camera and not is_film(camera) else None, table
        )

    def _open_video(self) -> None:
        if path := file_to_open(self, tr("Referee a video file"), *VIDEO_SUFFIXES):
            self._set_up(str(path))

    def _open_table(self) -> None:
        if path := file_to_open(self, tr("Open a table file"), ".toml"):
            try:
                table = read_table(path)
            except BadInput as error:
                tell(self, tr("It could not be opened"), cause(error))
            else:
                self._set_up("" if cameras() or self.main.evening.last_camera() else None, table)

    def _for_a_game(self, action: Callable[[str], object]) -> None:
        games = (Choice(tr(game.title), name) for name, game in GAMES.items())
        ask_once(self, pick_one(tr("For which game?"), *games), action)

    def _open_datasets(self) -> None:
        from ui.datasets import DatasetsDialog

        dialog = DatasetsDialog(self, self.main.model)
        dialog.exec()
        self.main.preferences.model = str(dialog.model or "")
        self.main.preferences.save()
        dialog.deleteLater()


def tile(title: str, sentence: str, sketch: art.Sketch, pressed: Callable[[], object]) -> Tile:
    made = Tile(title, sentence, art.Drawing(sketch, size=54))
    made.clicked.connect(lambda: pressed())
    return made


def summary(game: str, players: Sequence[str]) -> str:
    return f"{game_title(game)}: {players_text([short(player, 12) for player in players])}"
