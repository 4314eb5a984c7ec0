"""Opens Ultralytics checkpoints for their weights alone. Import it only after `keep_offline`."""

from pathlib import Path
from typing import Any

from ultralytics import YOLO
from ultralytics.nn import tasks
from ultralytics.utils import downloads

# A checkpoint is a pickle, which can name any function to call. This allows only known layers.
tasks.SAFE_LOAD = True
# Ultralytics takes the apostrophes out of a checkpoint's path, and then looks for that name online.
downloads.attempt_download_asset = lambda file, *_, **__: str(file)


def open_model(path: Path | str, task: str | None = None) -> Any:
    """A checkpoint, or a network's description in YAML."""
    return YOLO(str(path), task=task)


def saved_in(checkpoint: Path) -> dict[str, Any]:
    return dict(tasks.torch_safe_load(str(checkpoint))[0])
