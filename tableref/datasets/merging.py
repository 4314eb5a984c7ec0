"""Merges datasets. The target's class numbers stay, and new names follow them."""

from collections.abc import Sequence

from tableref.datasets.dataset import Dataset, batch, existing, open_dataset


def merge(names: Sequence[str], into: str) -> Dataset:
    """The sets themselves stay as they are. Of a frame that two of them hold, the confirmed one is kept."""
    sources = [(source, source.shots()) for source in map(open_dataset, names)]
    before = existing(into)
    confirmed = {shot.id: shot.confirmed for shot in before.shots()} if before else {}
    with batch(into) as draft:
        for source, shots in sources:
            draft.describe(source.classes, source.credits, source.deck)
            for shot in shots:
                if shot.id not in confirmed or shot.confirmed > confirmed[shot.id]:
                    draft.add(shot, source.path_of(shot).read_bytes())
                    confirmed[shot.id] = shot.confirmed
    return open_dataset(into)
