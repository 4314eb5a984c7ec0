"""What a game tells the decoder: the events that each observation may mean, and what they cost."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from math import inf
from typing import Any, ClassVar, Final, Generic

from referee.cards import UNKNOWN
from referee.costs import Charges, Cost, total
from referee.decoding import likelihood, prior
from referee.decoding.hypothesis import Hypothesis, M, Told, Unread
from referee.events import Event
from referee.game import Game, Header, S
from referee.match import Judged
from referee.observations import Added, Contact, Face, Heap, Observation, Removed, Said, Scored, Survey
from referee.questions import Question
from referee.sightings import Landed, Place
from referee.zones import Point, Zone

OVERRULED: Final = Cost(30.0)  # The table said otherwise. It is not fitted.


class GameModel(ABC, Generic[S, M]):
    """Each method is given a hypothesis, and yields every way in which it can go on. None may be left
    without one: the first is usually that nothing happened, at the price of the evidence that it did."""

    game: ClassVar[Game[Any]]

    def __init__(
        self, header: Header, seats: Mapping[str, Point], pins: Mapping[str, Point], run: str
    ) -> None:
        """`run` starts the id of every event, and must differ each time that a match is resumed."""
        self.header, self.seats, self.pins, self.run = header, seats, pins, run
        self.fixed: Mapping[str, Event | None] = {}  # The camera's events on which the table has ruled.
        self.committed: set[str] = set()  # The events that are no longer open to the search.
        self.names: Mapping[int, str] = {}  # The tracks that it has named.
        self.guide: Callable[[Event, bool], float] | None = None  # While fitting: what is added to a cost.
        self.at, self.firm = 0.0, -inf  # Of the observation in hand.
        self.ceiling = inf  # A hypothesis that costs more would be pruned, and need not be made.

    @abstractmethod
    def start(self) -> M:
        """The memory of a table on which nothing has been seen."""

    @abstractmethod
    def added(self, h: Hypothesis[S, M], card: Added) -> Iterable[Hypothesis[S, M]]: ...

    @abstractmethod
    def removed(self, h: Hypothesis[S, M], card: Removed) -> Iterable[Hypothesis[S, M]]: ...

    @abstractmethod
    def surveyed(self, h: Hypothesis[S, M], survey: Survey) -> Iterable[Hypothesis[S, M]]: ...

    @abstractmethod
    def zones(self, h: Hypothesis[S, M], lying: Mapping[int, Landed]) -> Iterable[Zone]:
        """What everyone may see."""

    @abstractmethod
    def in_play(self, h: Hypothesis[S, M]) -> Iterable[int]:
        """The tracks whose faces can still change a foul or a score."""

    def touched(self, h: Hypothesis[S, M], contact: Contact) -> Iterable[Hypothesis[S, M]]:
        return [h]

    def slapped(self, h: Hypothesis[S, M], heap: Heap) -> Iterable[Hypothesis[S, M]]:
        return [h]

    def wait(self, h: Hypothesis[S, M], t: float) -> Iterable[Hypothesis[S, M]]:
        """The game's time-outs: nothing has been observed until `t`."""
        return [h]

    def conclude(self, h: Hypothesis[S, M], t: float) -> Iterable[Hypothesis[S, M]]:
        """What to write if `t` is the present. The next observation goes on from before this."""
        return self.wait(h, t)

    def unfinished(self, h: Hypothesis[S, M], t: float) -> Charges:
        """What was begun will have to be finished or paid for. It is owed only if `t` is the present."""
        return ()

    def follow(self, h: Hypothesis[S, M], event: Event, before: S) -> Hypothesis[S, M]:
        """Keeps the memory in step with an event that counted, be it the camera's or a button's."""
        return h

    def questions(self, h: Hypothesis[S, M], timeline: Sequence[Judged], t: float) -> Iterable[Question]:
        """What no camera could tell."""
        return ()

    def explain(self, h: Hypothesis[S, M], observation: Observation) -> Iterator[Hypothesis[S, M]]:
        self.at, self.firm = observation.t, -inf
        if isinstance(observation, Survey):  # The time that the camera missed was not a time of waiting.
            yield from [h] if h.state.winners else self.surveyed(h.repair(), observation)
            return
        waited = list((self.conclude if isinstance(observation, Said) else self.wait)(h, observation.t))
        self.firm = observation.firm
        for each in waited:
            match observation:
                case Said():
                    yield self._obey(each, observation)
                case _ if each.state.winners:
                    yield each
                case Added():
                    yield from self.added(each, observation)
                case Removed():
                    yield from self.removed(each, observation)
                case Contact():
                    yield from self.touched(each, observation)
                case Heap():
                    yield from self.slapped(each, observation)

    def play(
        self, h: Hypothesis[S, M], key: object, event: Event, *unread: Unread, firm: float = -inf
    ) -> Iterator[Hypothesis[S, M]]:
        """A move on the table. If it is a foul, the table will either put it right or let it stand."""
        if h.unrepaired:
            h = h.pay((likelihood.MISSED_REPAIR, 1)).repair()
        played = self.tell(h, key, event, *unread, firm=firm)
        if len(played.told) > len(h.told) and (told := played.told[-1]).foul and not told.event.stands:
            yield played._replace(unrepaired=told.id)
            yield self.tell(h.pay((prior.STANDS, 1)), key, replace(event, stands=True), *unread, firm=firm)
        else:
            yield played

    def tell(
        self, h: Hypothesis[S, M], key: object, event: Event, *unread: Unread, firm: float = -inf
    ) -> Hypothesis[S, M]:
        """Adds an event. `key` must be the same in every hypothesis that has it, or its like in its place."""
        id, latest = f"{self.run}-{key}", h.told[-1].event.t if h.told else None
        while id in self.committed or any(it.id == id for it in h.told):
            id += "+"
        event = replace(event, t=round(max(self.at if event.t is None else event.t, latest or 0), 3))
        if id in self.fixed:
            if (ruled := self.fixed[id]) is None:
                return h
            h = h if replace(event, t=ruled.t, stands=ruled.stands) == ruled else h.pay((OVERRULED, 1))
            event = replace(ruled, stands=ruled.stands or event.stands)
        return self._judge(h, id, event, max(firm, self.firm), unread)

    def amend(self, h: Hypothesis[S, M], event: Event) -> Hypothesis[S, M]:
        """Puts an event in place of the latest, of which more has become known."""
        *earlier, last = h.told
        key = last.id.removeprefix(f"{self.run}-")
        amended = self.tell(h._replace(state=last.before, told=tuple(earlier)), key, event)
        return amended._replace(
            told=tuple(replace(it, at=last.at) if it.id == last.id else it for it in amended.told)
        )

    def is_foul(self, h: Hypothesis[S, M], event: Event) -> bool:
        return self.game.find_foul(h.state, event) is not None

    def by(self, h: Hypothesis[S, M], seats: Scored) -> Iterator[tuple[Hypothesis[S, M], str]]:
        """Each player whose hand it may have been."""
        return ((h.pay(*charges), seat) for seat, charges in seats if h.cost + total(charges) < self.ceiling)

    def faces(self, track: int, face: Face) -> list[tuple[str, Charges, tuple[Unread, ...]]]:
        """What to write for a card: the name, its cost, and what to ask about."""
        if track in self.names:
            return [(self.names[track], (), ())]
        unknown = (UNKNOWN, face.doubt, ((track, face.likely),))
        return [unknown] if face.name == UNKNOWN else [(face.name, (), ()), unknown]

    def distances(self, place: Place) -> dict[str, float]:
        """To each seat, in card widths."""
        return {seat: place.distance(*at) for seat, at in self.seats.items()}

    def _obey(self, h: Hypothesis[S, M], said: Said) -> Hypothesis[S, M]:
        if any(it.id == said.id for it in h.told):
            return h
        return self._judge(h.pay((OVERRULED, said.id in self.fixed)), said.id, said.event, -inf, None)

    def _judge(
        self, h: Hypothesis[S, M], id: str, event: Event, firm: float, unread: tuple[Unread, ...] | None
    ) -> Hypothesis[S, M]:
        before, ruling = h.state, self.game.judge(h.state, event)
        is_claim = unread is not None and id not in self.fixed  # The table's own word needs no evidence.
        foul = ruling.foul
        if foul and foul.foul and is_claim:
            h = h.pay((prior.FOUL if foul.foul.is_misplay else prior.LOST_RACE, 1))
        ends = is_claim and bool(ruling.state.winners) and not before.winners
        h = h._replace(
            state=ruling.state,
            told=(*h.told, Told(id, event, self.at, firm, foul, ends, unread or (), before)),
            cost=h.cost + (self.guide(event, foul is not None) if self.guide else 0),
        )
        return h if ruling.state is before else self.follow(h, event, before)
