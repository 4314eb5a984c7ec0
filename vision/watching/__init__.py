"""From timed frames to sightings: arms, card tracks and touches. It knows no game."""

from vision.watching.watcher import LyingCard, Watcher

__all__ = ["LyingCard", "Watcher"]
