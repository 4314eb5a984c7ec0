"""Choosing the game, the deck and the rules."""

from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QComboBox, QDoubleSpinBox, QSpinBox, QWidget

from referee.game import Game
from referee.games import GAMES
from referee.options import Option, Setting
from ui.window.boards import BOARDS
from ui.window.decks import teach
from ui.window.language import tr
from ui.window.setup.deck_chooser import DeckChooser
from ui.window.setup.draft import Draft
from ui.window.showcase import game_fan
from ui.window.viewfinder import Viewfinder
from ui.window.widgets import (
    STRETCH,
    Tile,
    button,
    column,
    empty,
    label,
    one_of,
    panel,
    row,
    scrolling,
    shared,
    switch,
)
from ui.window.wording import PRESETS

MOST_COUNT = 99  # Of cheeses or rounds, unless a table file has asked for more.


class GameStep(QWidget):
    def __init__(self, draft: Draft, viewfinder: Viewfinder) -> None:
        super().__init__()
        self.draft, self.viewfinder = draft, viewfinder
        self.deck = DeckChooser(
            draft,
            button(tr("Teach our own…"), partial(self._teach, is_new=True)),
            button(tr("Print or share…"), partial(self._teach, is_new=False)),
        )
        self._presets, self._options = row(), column(spacing=6)
        games = [self._game_tile(game) for game in GAMES.values()]
        one_of(games, list(GAMES).index(draft.game.name))
        rules = column(label(tr("Rules"), "heading"), self._presets, self._options, STRETCH, margin=16)
        details = column(panel(column(self.deck, margin=16)), panel(column(scrolling(rules))))
        self.setLayout(
            shared(row(scrolling(column(*games, spacing=8)), shared(details, 0, 1), spacing=20), 5, 7)
        )
        self.refresh()

    def refresh(self) -> None:
        self.deck.refresh()
        game = self.draft.game
        empty(self._presets)
        tiles = [Tile(tr(PRESETS[it.name]), tr(it.sentence), upright=True) for it in game.presets]
        for tile, preset in zip(tiles, game.presets, strict=True):
            tile.setProperty("role", "inset")
            tile.clicked.connect(lambda _=False, name=preset.name: self._choose_preset(name))
            self._presets.addWidget(tile, 1)
        one_of(
            tiles, next((index for index, it in enumerate(game.presets) if it.name == self.draft.preset), 0)
        )
        self._show_options()

    def _game_tile(self, game: Game[Any]) -> Tile:
        cards = game_fan(game.name)
        cards.setFixedWidth(120)
        players = tr("{least} to {most} players", least=min(game.player_counts), most=max(game.player_counts))
        tile = Tile(tr(game.title), f"{tr(BOARDS[game.name].blurb)} ({players})", cards)
        tile.inside.setContentsMargins(14, 4, 14, 4)
        tile.clicked.connect(lambda: self._choose_game(game))
        return tile

    def _choose_game(self, game: Game[Any]) -> None:
        if game is not self.draft.game:
            self.draft.choose_game(game)
            self.refresh()

    def _choose_preset(self, name: str) -> None:
        self.draft.choose_preset(name)
        self._show_options()

    def _teach(self, is_new: bool) -> None:
        draft = self.draft
        draft.deck = (
            teach(self, draft.game.name, self.viewfinder, None if is_new else draft.deck) or draft.deck
        )
        self.deck.refresh()

    def _show_options(self) -> None:
        empty(self._options)
        for option in self.draft.game.options:
            self._options.addLayout(self._option_row(option))
        if not self.draft.game.options:
            self._options.addWidget(label(tr("This game has no options."), "muted"))

    def _option_row(self, option: Option) -> QBoxLayout:
        sentence, now = tr(option.sentence), self.draft.setting(option)

        def choose(setting: Setting) -> None:
            self.draft.options[option.name] = setting

        editor: QComboBox | QSpinBox | QDoubleSpinBox
        if isinstance(now, bool):
            return row(switch(sentence, now, choose))
        if isinstance(now, str):
            editor = words = QComboBox()
            for name, meaning in option.choices.items():
                words.addItem(tr(meaning), name)
            words.setCurrentIndex(words.findData(now))
            words.activated.connect(lambda: choose(words.currentData()))
        else:
            if isinstance(option.default, float):
                editor = QDoubleSpinBox(
                    decimals=1, minimum=0.5, maximum=max(60, now), singleStep=0.5, value=now
                )
            else:
                editor = QSpinBox(minimum=option.least, maximum=max(MOST_COUNT, int(now)), value=int(now))
            editor.setAlignment(Qt.AlignmentFlag.AlignCenter)
            editor.setFixedWidth(92)
            editor.valueChanged.connect(choose)
        editor.setAccessibleName(sentence)
        return shared(row(label(sentence, wrap=True), editor), 1)
