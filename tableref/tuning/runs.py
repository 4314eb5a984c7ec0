"""A training run on disk: what it was told, how far it got, and what came of it."""

from dataclasses import asdict, dataclass, field
from pathlib import Path

from referee.errors import BadInput
from tableref.datasets.dataset import new_recording
from tableref.datasets.documents import json_bytes, read_json, reading, refuse_newer
from vision.home import data_folder
from vision.saving import write_whole

FORMAT = 1
PLAN = "plan.json"


@dataclass(frozen=True)
class Plan:
    sets: list[str]
    per_card: bool  # A stock YOLO with a class for each card, and not our detector.
    pictures: int  # How many the network sees.
    learning_rate: float
    deck: str | None = None  # Whose cards it names.
    scenes: bool = True  # Whether generated scenes are mixed in.
    weights: str | None = None
    material: str | None = None
    size: int = 640
    seed: int = 0
    device: str = "cpu"
    threads: int | None = None
    learnt: list[str] = field(default_factory=list)  # The shots that it trains on.


@dataclass(frozen=True)
class Run:
    folder: Path
    plan: Plan

    @classmethod
    def begin(cls, plan: Plan, folder: Path | None) -> "Run":
        folder = folder or runs_folder() / new_recording()
        if (folder / PLAN).exists():
            raise BadInput(f"{folder}: it holds a run already; give --resume, or another folder")
        folder.mkdir(parents=True, exist_ok=True)
        write_whole(folder / PLAN, json_bytes({"format": FORMAT, "plan": asdict(plan)}))
        return cls(folder.resolve(), plan)

    @classmethod
    def open(cls, folder: Path) -> "Run":
        if not (folder / PLAN).is_file():
            raise BadInput(f"{folder}: no training run in this folder")
        return cls(folder.resolve(), read_plan(folder / PLAN))

    @property
    def checkpoint(self) -> Path:
        """Whole as of the latest epoch."""
        return self.folder / "checkpoint.pt"

    @property
    def model(self) -> Path:
        """It is there once training has finished. `model.pt` beside it is for Ultralytics."""
        return self.folder / "model.onnx"


def read_plan(path: Path) -> Plan:
    fields = read_json(path)
    with reading(path, "a training plan"):
        refuse_newer(fields, FORMAT)
        return Plan(**fields["plan"])


def runs_folder() -> Path:
    return data_folder() / "runs"


def latest() -> Path | None:
    plans = runs_folder().glob(f"*/{PLAN}")
    return max(((plan.stat().st_mtime_ns, plan.parent) for plan in plans), default=(0, None))[1]


def unfinished() -> Path | None:
    """The latest run's folder, if it was cut short."""
    folder = latest()
    return folder if folder and not (folder / "model.onnx").exists() else None
