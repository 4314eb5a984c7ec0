"""Runs the shipped networks, without torch."""

from functools import cache
from importlib.resources import files
from pathlib import Path

import numpy as np
import onnxruntime

from referee.errors import BadInput
from vision.types import Picture

NETWORKS = ("detector", "outliner", "backbone", "verifier", "matcher", "hands")
BATCH = 32  # Larger batches are no faster, and the runtime never gives their memory back.


def shipped(network: str) -> Path:
    return Path(str(files("tableref_models") / f"{network}.onnx"))


class Network:
    def __init__(self, path: Path) -> None:
        options = onnxruntime.SessionOptions()
        # The networks are too small to gain from a second core, which capture and the window need.
        options.intra_op_num_threads = 1
        options.log_severity_level = 4
        weights = path.read_bytes()
        try:
            self.session = onnxruntime.InferenceSession(weights, options, ["CPUExecutionProvider"])
        except Exception as error:  # The runtime's errors share no base class of their own.
            raise BadInput(f"{path}: the model is damaged, or from a newer version") from error
        self.input: str = self.session.get_inputs()[0].name

    def __call__(self, batch: Picture) -> Picture:
        parts = [batch[start : start + BATCH] for start in range(0, len(batch), BATCH)]
        return np.concatenate([self.session.run(None, {self.input: part})[0] for part in parts])


@cache
def load(path: Path) -> Network:
    return Network(path)
