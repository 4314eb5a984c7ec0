"""Keeps Ultralytics from phoning home, installing packages, or touching the user's own settings."""

import os
from pathlib import Path

from tableref.training.scenes.paint import font_file


def keep_offline(folder: Path) -> None:
    """Call before Ultralytics is imported."""
    settings = folder / "Ultralytics"
    settings.mkdir(parents=True, exist_ok=True)
    os.environ.update(YOLO_OFFLINE="1", YOLO_AUTOINSTALL="false", YOLO_CONFIG_DIR=str(folder.resolve()))
    font = font_file(0)
    for name in ("Arial.ttf", "Arial.Unicode.ttf"):  # Or it would download them. It draws nothing for us.
        (settings / name).write_bytes(Path(font).read_bytes() if font else b"")
