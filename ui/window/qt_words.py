"""The words of Qt's own dialogs and menus, for a language in which PySide6 does not have them."""

from typing import Any

from PySide6.QtCore import QTranslator
from PySide6.QtWidgets import QApplication

from ui.window.language import CONTEXT, later, tr

LEFT_OUT_BY_QT = ("vi",)
WORDS = {
    *(later("OK"), later("Cancel"), later("Yes"), later("No"), later("Close"), later("Open"), later("Save")),
    *(later("Choose"), later("Undo"), later("Redo"), later("Cut"), later("Copy"), later("Paste")),
    *(later("Delete"), later("Select All"), later("Step up"), later("Step down"), later("Rename")),
    *(
        later("Look in:"),
        later("File name:"),
        later("Files of type:"),
        later("Directory:"),
        later("Computer"),
    ),
    *(later("Name"), later("Size"), later("Type"), later("Date Modified"), later("New Folder")),
    *(later("Back"), later("Forward"), later("Parent Directory"), later("Create New Folder")),
    *(later("List View"), later("Detail View"), later("Show hidden files")),
    later("%1 already exists. Do you want to replace it?"),
}


class QtWords(QTranslator):
    def isEmpty(self) -> bool:
        return False

    def translate(self, context: str, text: str, disambiguation: str | None = None, n: int = -1) -> Any:
        """None leaves the text to the other translators."""
        words = text.replace("&", "").replace("\n", " ")
        return tr(words) if context != CONTEXT and words in WORDS else None


def complete_qts_words(application: QApplication, code: str) -> None:
    """After `speak_language`, which also takes it away again."""
    if code in LEFT_OUT_BY_QT:
        application.installTranslator(QtWords(application))
