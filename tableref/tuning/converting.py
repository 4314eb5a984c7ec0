"""Turns an Ultralytics checkpoint into ONNX, in a process of its own, since importing it changes OpenCV."""

import hashlib
import shutil
import subprocess
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path

from referee.errors import BadInput
from tableref.installing import install_command
from vision.home import data_folder
from vision.saving import write_whole

OPSET = 17
NO_CHECKPOINT = "not an Ultralytics checkpoint, or a damaged one, or one that holds code besides its weights"


def missing_extra() -> str | None:
    """What to install before anything can be trained."""
    if all(find_spec(package) for package in ("torch", "ultralytics", "onnx")):
        return None
    return f"this needs the train extra: run {install_command('train')}"


def converted(checkpoint: Path) -> Path:
    """The conversion is kept, so that it is done once for each file."""
    digest = hashlib.sha256(checkpoint.read_bytes()).hexdigest()[:16]
    kept = data_folder() / "models" / "converted" / f"{digest}.onnx"
    if kept.is_file():
        return kept
    if missing := missing_extra():
        raise BadInput(f"{checkpoint}: give the model as ONNX; as it is, {missing}")
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(shutil.copyfile(checkpoint, Path(scratch) / "model.pt"))
        subprocess.run(
            [sys.executable, "-m", __name__, str(copy)], capture_output=True, check=False, cwd=scratch
        )
        if not copy.with_suffix(".onnx").is_file():
            raise BadInput(f"{checkpoint}: {NO_CHECKPOINT}")
        kept.parent.mkdir(parents=True, exist_ok=True)
        write_whole(kept, copy.with_suffix(".onnx").read_bytes())
    return kept


def export_onnx(checkpoint: Path) -> Path:
    """Beside the checkpoint, for pictures of any size."""
    from tableref.training.checkpoints import open_model

    return Path(open_model(checkpoint).export(format="onnx", dynamic=True, simplify=False, opset=OPSET))


if __name__ == "__main__":
    from tableref.training.offline import keep_offline

    keep_offline(Path(sys.argv[1]).parent)
    export_onnx(Path(sys.argv[1]))
