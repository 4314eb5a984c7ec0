"""Merges datasets. The target's class numbers stay, and new names follow them."""

from collections.abc import Sequence

from tableref.datasets.dataset import Dataset, open_dataset, open_or_begin


def merge(names: Sequence[str], into: str) -> Dataset:
    """The sets themselves stay as they are. Of a frame that two of them hold, the confirmed one is kept."""
    sources = [(source, source.shots()) for source in map(open_dataset, names)]
    target = open_or_begin(into)
    for source, shots in sources:
        target.describe(source.classes, source.credits, source.deck)
        for shot in shots:
            content = source.path_of(shot).read_bytes()
            if not target.holds(content) or shot.confirmed > target.shot(shot.id).confirmed:
                target.add(shot, content)
    return target
