"""Where the match's thread spends its time."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any
from unittest.mock import patch

from tableref.live.match import LiveMatch
from vision.detector import Detector
from vision.naming import Namer
from vision.outliner import Outliner
from vision.perception.hands import HandFinder
from vision.pipeline import Watcher

STAGES = {
    "hand network": (HandFinder, "find"),
    "tracking": (Watcher, "step"),
    "detector": (Detector, "boxes"),
    "outliner": (Outliner, "outlines"),
    "naming": (Namer, "name"),
    "judging and storing": (LiveMatch, "step"),
}


@contextmanager
def timed_stages() -> Iterator[dict[str, float]]:
    """Processor seconds by stage. A stage's time leaves out that of the stages which it calls."""
    seconds: dict[str, float] = defaultdict(float)
    running = ["outside"]

    def timed(stage: str, method: Callable[..., Any]) -> Callable[..., Any]:
        def call(*args: Any, **kwargs: Any) -> Any:
            running.append(stage)
            start = time.thread_time()
            try:
                return method(*args, **kwargs)
            finally:
                spent = time.thread_time() - start
                seconds[running.pop()] += spent
                seconds[running[-1]] -= spent

        return call

    with ExitStack() as patches:
        for stage, (owner, name) in STAGES.items():
            patches.enter_context(patch.object(owner, name, timed(stage, getattr(owner, name))))
        yield seconds
