"""Which shots a model learns from, and which it is judged on."""

from collections import defaultdict
from collections.abc import Collection, Sequence

from tableref.datasets.dataset import Dataset, open_dataset
from tableref.datasets.shots import Shot
from tableref.datasets.splits import family_of, split_up

Shelved = dict[str, tuple[Dataset, Shot]]  # By the shot's id.

FAIR_SHARE = 0.2  # Of the confirmed shots: with fewer held out, they are split on their own.


def usable(sets: Sequence[str], named: bool) -> Shelved:
    """Without those in which a card would be learnt as background."""
    shelved: Shelved = {}
    for dataset in map(open_dataset, sets):
        for shot in dataset.shots():
            if not (shot.held or (named and shot.unnamed)) and (shot.confirmed or shot.id not in shelved):
                shelved[shot.id] = (dataset, shot)
    return shelved


def to_learn(shots: Sequence[Shot]) -> list[Shot]:
    splits, confirmed = split_up(shots), [shot for shot in shots if shot.confirmed and not shot.synthetic]
    if sum(splits[shot.id] != "train" for shot in confirmed) >= FAIR_SHARE * len(confirmed):
        return [shot for shot in shots if splits[shot.id] == "train"]
    splits = split_up(confirmed)
    held = [shot for shot in confirmed if splits[shot.id] != "train"]
    stretches: dict[str, list[float]] = defaultdict(list)
    for shot in held:
        stretches[shot.recording].append(shot.t)

    def is_amid_held(shot: Shot) -> bool:
        times = stretches.get(shot.recording)
        return times is not None and min(times) <= shot.t <= max(times)

    return [shot for shot in no_twins_of(shots, {shot.id for shot in held}) if not is_amid_held(shot)]


def to_judge_on(shots: Sequence[Shot], learnt: Collection[str]) -> list[Shot]:
    """Confirmed ones only, since the old model's own labels would favour it."""
    return [shot for shot in no_twins_of(shots, learnt) if shot.confirmed and not shot.synthetic]


def no_twins_of(shots: Sequence[Shot], ids: Collection[str]) -> list[Shot]:
    families = {shot.id: shot.id for shot in shots} | family_of([it for it in shots if not it.synthetic])
    taken = {families[id] for id in ids if id in families}
    return [shot for shot in shots if families[shot.id] not in taken]
