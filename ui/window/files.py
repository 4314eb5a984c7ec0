"""Asking where a file is, or should go."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from referee.errors import BadInput
from ui.window.causes import cause
from ui.window.language import tr
from ui.window.sheet import tell


def file_to_open(over: QWidget, title: str, *suffixes: str) -> Path | None:
    kinds = " ".join(f"*{suffix}" for suffix in suffixes)
    chosen, _ = QFileDialog.getOpenFileName(over, title, "", f"{kinds};;*")
    return Path(chosen) if chosen else None


def save_as(over: QWidget, title: str, usual_name: str, write: Callable[[Path], object]) -> None:
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    suffix = Path(usual_name).suffix
    chosen, _ = QFileDialog.getSaveFileName(over, title, str(Path(folder) / usual_name), f"*{suffix}")
    if not chosen:
        return
    path = Path(chosen)
    with_suffix = path.with_name(path.name + suffix)
    # The dialog asked before replacing only the name that was typed.
    if path.suffix.lower() != suffix and not with_suffix.exists():
        path = with_suffix
    try:
        write(path)
    except (BadInput, OSError) as error:
        tell(over, tr("It could not be saved"), cause(error))
