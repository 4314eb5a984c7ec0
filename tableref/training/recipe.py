"""What one training run is told."""

import tomllib
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path


@dataclass(frozen=True)
class Recipe:
    output: Path
    pictures: int  # How many the network sees.
    learning_rate: float
    material: Path | None = None
    weights: Path | None = None  # Where to start from, if not from scratch.
    seed: int = 0
    device: str = "cpu"
    threads: int | None = None


def shipped_settings(network: str) -> tuple[int, float]:
    """How many pictures the shipped network saw, and its learning rate."""
    settings = tomllib.loads((files("tableref_recipes") / "shipped.toml").read_text(encoding="utf-8"))[
        network
    ]
    return settings["pictures"], settings["learning_rate"]
