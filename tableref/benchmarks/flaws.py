"""Spoils a simulated match's true sightings on purpose, so that the decoder is tried with no film."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from operator import itemgetter
from random import Random

from referee.sightings import Landed, Left, Named, Reach, Settled, Sighting, Touch
from tableref.benchmarks.recording import Step

LIKELY_NAMES = 3
RIGHT_FIRST_GUESS = 0.7  # How often an unsure namer's best guess is right...
READ_LATER = 0.5  # ...and how often it reads the card within a second after all.
UNSURE_CONFIDENCE = 0.4


@dataclass(frozen=True, slots=True)
class Flaws:
    """Each is the share of sightings that suffer it."""

    dropped: float = 0.0
    unnamed: float = 0.0
    unattributed: float = 0.0
    delayed: float = 0.0  # Reported up to a second late, and timed up to a tenth of one wrongly.


def flawed(sightings: Sequence[Sighting], flaws: Flaws, seed: int) -> list[Step]:
    """What a worse watcher would report, in the order that it would learn it."""
    random = Random(seed)
    names = sorted({it.card for it in sightings if isinstance(it, Landed) and it.card})
    learnt: list[tuple[float, Sighting]] = []
    when = itemgetter(0)
    for sighting in _kept(sightings, flaws.dropped, random):
        late = 0.0
        if isinstance(sighting, Settled):
            late = 1.2 * bool(flaws.delayed)
        elif random.random() < flaws.delayed:
            late, error = random.uniform(0.1, 1), random.uniform(-0.1, 0.1)
            sighting = replace(sighting, t=sighting.t + error * isinstance(sighting, Landed | Left))
        if isinstance(sighting, Landed | Left | Touch | Reach) and random.random() < flaws.unattributed:
            sighting = replace(sighting, seat=None)
        if isinstance(sighting, Landed) and (name := sighting.card) and random.random() < flaws.unnamed:
            likely = random.sample([it for it in names if it != name], min(LIKELY_NAMES, len(names)) - 1)
            likely.insert(random.random() > RIGHT_FIRST_GUESS, name)
            sighting = replace(sighting, card=None, confidence=UNSURE_CONFIDENCE, likely=tuple(likely))
            if random.random() < READ_LATER:
                t = sighting.t + random.uniform(0.3, 1)
                learnt.append((t + late, Named(t, sighting.track, name)))
        learnt.append((sighting.t + late, sighting))
    return [(t, [it for _, it in step]) for t, step in groupby(sorted(learnt, key=when), key=when)]


def _kept(sightings: Sequence[Sighting], dropped: float, random: Random) -> Iterator[Sighting]:
    """Nothing is ever heard of a card whose landing was missed."""
    unseen: set[int] = set()
    for sighting in sightings:
        if not isinstance(sighting, Settled) and random.random() < dropped:
            if isinstance(sighting, Landed):
                unseen.add(sighting.track)
        elif isinstance(sighting, Touch) or getattr(sighting, "track", None) not in unseen:
            yield sighting
