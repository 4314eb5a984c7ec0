"""Which frames a model learnt from."""

import filecmp
from contextlib import suppress
from pathlib import Path

from referee.errors import BadInput
from tableref.tuning.runs import PLAN, Run, read_plan, runs_folder
from vision.networks import shipped


def learnt_by(model: Path, depth: int = 20) -> set[str] | None:
    """Their ids. None for a model that was not trained here."""
    if is_copy(model, shipped("detector")):
        return set()
    # An adopted model has its plan beside it, since its run may be anywhere.
    plans = [model.with_suffix(f".{PLAN}")]
    for folder in (model.parent, *runs_folder().glob("*")):
        with suppress(BadInput):
            plans += [folder / PLAN] * is_copy(model, Run.open(folder).model)
    if (plan := next((read_plan(path) for path in plans if path.is_file()), None)) is None:
        return None
    earlier = learnt_by(Path(plan.weights), depth - 1) if plan.weights and depth else None
    return {*plan.learnt, *(earlier or ())}


def is_copy(model: Path, onnx: Path) -> bool:
    """Of this model, in either of its forms."""
    forms = (onnx, onnx.with_suffix(".pt"))
    return model.is_file() and any(it.is_file() and filecmp.cmp(model, it, shallow=False) for it in forms)
