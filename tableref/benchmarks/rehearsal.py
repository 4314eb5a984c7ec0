"""Refereeing with no pictures: from a list of sightings, perfect or flawed on purpose, to the record."""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from referee.game import Header
from referee.interpreting import Reading
from referee.journal import Add
from referee.match import Match
from referee.record import read_header, with_deck
from referee.sightings import Landed, Left, Named, Reach, Settled, Sighting, Touch
from referee.zones import Point
from tableref.benchmarks.agreement import Heard
from tableref.simulator import SimulatedMatch

FOUL_WAIT_SECONDS = 3.5
NEWS = 10  # No reading changes more of the latest events.
LIKELY_NAMES = 3
RIGHT_FIRST_GUESS = 0.7  # How often an unsure namer's best guess is right...
READ_LATER = 0.5  # ...and how often it reads the card within a second after all.


class Rehearsal:
    """Joins an interpreter to a match, as the live match does."""

    def __init__(self, header: Header, seats: Mapping[str, Point], pins: Mapping[str, Point] | None = None):
        self.match = Match(header)
        self.memory = header.game.interpreter(header, pins, seats)
        self.heard = Heard()
        self.lapsed: set[str] = set()
        self.repaired: set[str] = set()

    def see(self, sighting: Sighting, *in_the_same_frame: Sighting) -> None:
        self.follow(self.memory.read_together(self.match.state, [sighting, *in_the_same_frame]))

    def press(self, line: Mapping[str, Any]) -> None:
        self.match.submit(Add(f"press-{len(self.match.journal)}", self.match.header.event_reader()(line)))

    def holds(self, line: Mapping[str, Any], now: float) -> bool:
        """A press that would be a foul waits for the camera."""
        header = self.match.header
        is_foul = header.game.find_foul(self.match.state, header.event_reader()(line))
        return bool(is_foul) and now - line["t"] < FOUL_WAIT_SECONDS

    def finish(self) -> None:
        self.follow(self.memory.finish(self.match.state))

    def follow(self, reading: Reading[Any]) -> None:
        self.memory = reading.memory
        for edit in reading.edits:
            self.match.submit(edit)
        self.heard.note(self.match.timeline[-NEWS:] if reading.edits else (), reading.questions)
        self.lapsed.update(reading.lapsed)
        self.repaired.update(reading.repaired)


def rehearse(simulated: SimulatedMatch, sightings: Iterable[Sighting]) -> Rehearsal:
    """The buttons are pressed on time, and no question is answered."""
    header = with_deck(read_header(simulated.table.header), simulated.deck.cards)
    rehearsal, presses = Rehearsal(header, simulated.table.seats), deque(simulated.presses)
    for sighting in sightings:
        while presses and presses[0]["t"] < sighting.t and not rehearsal.holds(presses[0], sighting.t):
            rehearsal.press(presses.popleft())
        rehearsal.see(sighting)
    rehearsal.finish()
    for line in presses:
        rehearsal.press(line)
    return rehearsal


@dataclass(frozen=True, slots=True)
class Flaws:
    """Each is the share of sightings that suffer it."""

    dropped: float = 0.0
    unnamed: float = 0.0
    unattributed: float = 0.0
    delayed: float = 0.0  # Reported up to a second late, and timed up to a tenth of one wrongly.


def flawed(sightings: Sequence[Sighting], flaws: Flaws, seed: int) -> list[Sighting]:
    """What a worse watcher would report, in the order that it would learn it."""
    random = Random(seed)
    names = sorted({it.card for it in sightings if isinstance(it, Landed) and it.card})
    learnt: list[tuple[float, Sighting]] = []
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
            sighting = replace(sighting, card=None, likely=tuple(likely))
            if random.random() < READ_LATER:
                t = sighting.t + random.uniform(0.3, 1)
                learnt.append((t + late, Named(t, sighting.track, name)))
        learnt.append((sighting.t + late, sighting))
    return [sighting for _, sighting in sorted(learnt, key=lambda pair: pair[0])]


def _kept(sightings: Sequence[Sighting], dropped: float, random: Random) -> Iterator[Sighting]:
    """Nothing is ever heard of a card whose landing was missed."""
    unseen: set[int] = set()
    for sighting in sightings:
        if not isinstance(sighting, Settled) and random.random() < dropped:
            if isinstance(sighting, Landed):
                unseen.add(sighting.track)
        elif isinstance(sighting, Touch) or getattr(sighting, "track", None) not in unseen:
            yield sighting
