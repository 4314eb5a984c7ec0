"""Starts a training run, once it is sure that one can run."""

import importlib
import sys
from importlib.util import find_spec
from pathlib import Path

from referee.errors import BadInput
from tableref.installing import install_command
from tableref.training.offline import keep_offline
from tableref.training.recipe import Recipe


def train(network: str, recipe: Recipe) -> Path:
    """Trains one of the shipped networks, and gives its ONNX file."""
    if not all(find_spec(package) for package in ("torch", "ultralytics", "onnx")):
        raise BadInput(f"training needs the train extra: run {install_command('train')}")
    if recipe.weights is not None and not recipe.weights.is_file():
        raise BadInput(f"{recipe.weights}: no such file")
    keep_offline(recipe.output)
    print(f"Training the {network} on {recipe.pictures:,} pictures, on {recipe.device}.", file=sys.stderr)
    written: Path = importlib.import_module(f"tableref.training.{network}").train(recipe)
    return written
