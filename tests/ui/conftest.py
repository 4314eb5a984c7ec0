import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication, QFileDialog


@pytest.fixture
def choose(monkeypatch):
    """Stands in for the system's file chooser."""

    def answer(path):
        for chooser, chosen in {
            "getOpenFileName": (str(path), ""),
            "getSaveFileName": (str(path), ""),
            "getOpenFileNames": ([str(path)], ""),
            "getExistingDirectory": str(path),
        }.items():
            monkeypatch.setattr(QFileDialog, chooser, lambda *_, chosen=chosen, **options: chosen)

    return answer


@pytest.fixture
def answer(qtbot):
    """Clicks a button of the question that comes next."""

    def click(text):
        (button,) = (it for it in QApplication.activeModalWidget().buttons() if it.text() == text)
        qtbot.mouseClick(button, Qt.MouseButton.LeftButton)

    return lambda text: QTimer.singleShot(0, lambda: click(text))
