"""Train, validation and test: by recording, or by stretches of time, and never between near-twins."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from tableref.datasets.shots import SPLITS, Shot
from tableref.datasets.twins import TwinIndex, shared_cards

SHARES = {"train": 0.7, "val": 0.15, "test": 0.15}
LEEWAY = 0.07  # Of a recording: how far a cut may move to find a place where the table was cleared.


def split_up(shots: Sequence[Shot]) -> dict[str, str]:
    """Each shot's split, by its id. An imported set keeps its own, and what is synthetic is trained on."""
    real = [shot for shot in shots if not shot.synthetic]
    declared = {shot.id: shot.split for shot in real if shot.split}
    if set(declared.values()) == {"train"}:
        declared = {}  # Tools write this for a set that has not been split.
    splits, families = dict[str, str](), family_of(real)
    recordings: dict[str, list[Shot]] = defaultdict(list)
    for shot in sorted(real, key=lambda shot: (shot.t, shot.id)):
        if shot.id not in declared:
            recordings[shot.recording].append(shot)
    longest_first = sorted(recordings.values(), key=lambda each: (-len(each), each[0].recording))
    if len(longest_first) == 1:
        splits |= by_time(longest_first[0], SPLITS, families)
    elif len(longest_first) == 2:
        splits |= {shot.id: "train" for shot in longest_first[0]}
        splits |= by_time(longest_first[1], SPLITS[1:], families)
    else:
        splits |= by_recording(longest_first)
    # A layout that comes back later, or in another recording, goes where the earliest split has it.
    earliest: dict[str, str] = {}
    for id, split in sorted(
        (splits | declared).items(), key=lambda it: (it[0] in splits, SPLITS.index(it[1]))
    ):
        earliest.setdefault(families[id], split)
    synthetic = {shot.id: "train" for shot in shots if shot.synthetic}
    return {id: earliest[families[id]] for id in splits} | declared | synthetic


def by_recording(longest_first: Sequence[Sequence[Shot]]) -> dict[str, str]:
    total, sizes, splits = sum(map(len, longest_first)), dict.fromkeys(SPLITS, 0), dict[str, str]()
    for place, shots in enumerate(longest_first):
        empty = [split for split in SPLITS if not sizes[split]]
        choices = empty if len(empty) >= len(longest_first) - place else SPLITS
        split = max(choices, key=lambda split: SHARES[split] * total - sizes[split])
        sizes[split] += len(shots)
        splits |= {shot.id: split for shot in shots}
    return splits


def by_time(shots: Sequence[Shot], among: Sequence[str], families: dict[str, str]) -> dict[str, str]:
    # A cut before a family's first shot leaves something on each side of it.
    firsts = {families[shot.id]: place for place, shot in reversed(list(enumerate(shots)))}
    places, cuts, share = sorted(firsts.values())[1:], [0], 0.0
    for left, split in zip(range(len(among) - 2, -1, -1), among, strict=False):
        share += SHARES[split] / sum(SHARES[each] for each in among)
        free = [place for place in places if place > cuts[-1]]
        free = free[: len(free) - left] or free[:1]

        def cost(place: int, aim: float = share * len(shots)) -> tuple[float, int, float]:
            beyond = max(0.0, abs(place - aim) - LEEWAY * len(shots))
            return beyond, 0 if beyond else shared_cards(shots[place - 1], shots[place]), abs(place - aim)

        cuts.append(min(free, key=cost, default=len(shots)))
    stretches = zip(among, cuts, [*cuts[1:], len(shots)], strict=True)
    return {shot.id: split for split, start, end in stretches for shot in shots[start:end]}


def family_of(shots: Sequence[Shot]) -> dict[str, str]:
    """For each shot, one id that it shares with its twins, and with theirs."""
    parents = {shot.id: shot.id for shot in shots}

    def root(id: str) -> str:
        while parents[id] != id:
            parents[id] = parents[parents[id]]
            id = parents[id]
        return id

    for one, other in twin_pairs(shots):
        parents[root(one)] = root(other)
    return {id: root(id) for id in parents}


def twin_pairs(shots: Sequence[Shot]) -> Iterator[tuple[str, str]]:
    layouts: dict[tuple[str, int], str] = {}
    index = TwinIndex()
    for shot in shots:
        if shot.layout is not None:
            yield shot.id, layouts.setdefault((shot.recording, shot.layout), shot.id)
        twins = index.twins(shot)
        yield from ((shot.id, twin.id) for twin in twins)
        if len(twins) < 3:  # Enough to stand for a table that was shot a thousand times.
            index.add(shot)
