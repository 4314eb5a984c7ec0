"""A deck's saved faces, or its examples from play, to look over and forget."""

from collections.abc import Mapping

from PySide6.QtCore import Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QWidget

from ui.teaching.face_grid import FaceGrid
from ui.window.language import tr
from ui.window.widgets import STRETCH, button, column, row
from ui.window.wording import card_title
from vision.decks import Face


class FacesPage(QWidget):
    forget = Signal(list)

    def __init__(self, title: str, when_empty: str) -> None:
        super().__init__()
        self._faces: list[Face] = []
        self._editable = False
        self.grid = FaceGrid(title, when_empty)
        self.grid.itemSelectionChanged.connect(self._show_chosen)
        self.forget_button = button(tr("Forget the picked cards"), self._forget, key="Del")
        self.all_button = button(tr("Pick all"), self.grid.selectAll, "quiet")
        self.setLayout(column(self.grid, row(self.forget_button, self.all_button, STRETCH)))

    def show_faces(self, icons: Mapping[Face, QIcon], editable: bool) -> None:
        self._faces, self._editable = list(icons), editable
        self.grid.show_cards((icon, card_title(face.name)) for face, icon in icons.items())
        self.all_button.setEnabled(editable and bool(icons))
        self._show_chosen()

    def _show_chosen(self) -> None:
        self.forget_button.setEnabled(self._editable and bool(self.grid.chosen_rows()))

    def _forget(self) -> None:
        self.forget.emit([self._faces[place] for place in self.grid.chosen_rows()])
