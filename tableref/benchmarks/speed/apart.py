"""Runs a measurement in a process of its own."""

from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from typing import Any, TypeVar

Result = TypeVar("Result")


def apart(measure: Callable[..., Result], *args: Any) -> Result:
    """Importing Ultralytics turns OpenCV's threads off, and no run may find another's memory or caches."""
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        return process.submit(measure, *args).result()
