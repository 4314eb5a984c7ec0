"""Follows a match by camera: sightings and the table's word go in, journal edits and questions come out."""

from collections.abc import Mapping, Sequence
from itertools import count
from math import inf
from typing import Any

from referee.cards import UNKNOWN
from referee.decoding import asking
from referee.decoding.asking import LEAD, Reading, has_claim
from referee.decoding.beam import Beam
from referee.decoding.hypothesis import Hypothesis, Told
from referee.decoding.layout import Layout
from referee.decoding.model import GameModel
from referee.decoding.observing import Window
from referee.decoding.recorder import edits_between
from referee.journal import START, Edit
from referee.match import Judged, Match
from referee.observations import Observation, Said, Survey
from referee.questions import Question, Reason
from referee.sightings import Landed, Settled, Sighting
from referee.zones import Zone

OPEN_SECONDS = 25.0  # What is older is committed...
OPEN_OBSERVATIONS = 12  # ...but not the last few, which a quiet table gives no reason to decide.
CONTEXT_SECONDS = 4.0  # Sightings bear on observations so much later.
ASKING_SECONDS = 1.0  # A doubt that the next moment clears up is not worth a question.
CROWDED_SECONDS = 0.5  # After another arm was in, its card may still be reported.
END_SECONDS = 3.0  # When a film ends, what would be written within this is.
JUST_AFTER_SECONDS = 1e-5


class Decoder:
    def __init__(self, model: GameModel[Any, Any], match: Match, layout: Layout | None = None) -> None:
        self.model, self._match = model, match
        self.layout = layout or Layout()
        self.settled = 0.0  # Everything up to this moment has been reported.
        self.reasons: dict[str, Reason] = {}  # For each call that needed a lead.
        self.repaired: set[str] = set()
        self._keys = count(1)
        self._sightings: dict[int, Sighting] = {}
        self._known: dict[int, Landed] = dict(self.layout.lying)
        self._window = Window(model.header.players, {}, {})
        self._seen: list[Observation] = []
        self._surveys: list[Survey] = []
        self._moments: dict[str, float] = {}  # Where each open event stands among the observations.
        model.committed = {it.id for it in match.timeline}
        self._committed_until = -inf
        self._unread: list[Told] = []  # Committed events with cards that are still to be named.
        self._called: list[Told] = []
        self._beam = Beam(model, Hypothesis(match.state, model.start()))
        self._rivals: list[Reading] = [self._beam.base]
        self._shown = self._beam.base

    def see(self, sightings: Sequence[Sighting], is_blind: bool = False) -> None:
        """While it `is_blind`, only the layout is followed, until `survey`."""
        for sighting in sightings:
            self.layout.follow(sighting)
            if isinstance(sighting, Landed):
                self._known[sighting.track] = sighting
            if isinstance(sighting, Settled):
                self.settled = max(self.settled, sighting.t)
            elif not is_blind:
                self._sightings[next(self._keys)] = sighting
        if not all(isinstance(it, Settled) for it in sightings):
            self._window = Window(self.model.header.players, self._sightings, self._known)
            self._seen = self._window.observations()

    def survey(self, t: float, tops: set[int]) -> None:
        """Takes the table as it lies. `tops` are the tracks that the watcher has in view."""
        self.layout.keep_under(tops)
        self._surveys.append(Survey(next(self._keys), t, -inf, tuple(self.layout.lying.values())))

    def finish(self) -> None:
        self.settled = max([self.settled, *(it.t for it in self._seen)]) + END_SECONDS

    def decode(self, names: Mapping[int, str]) -> list[Edit]:
        """The edits that bring the record up to date. `names` are the tracks that the table has named."""
        timeline = self._match.timeline
        cut = next((n for n in range(len(timeline), 0, -1) if timeline[n - 1].id in self.model.committed), 0)
        said = self._constrain(timeline, cut, names)
        observations = [*self._seen, *self._surveys]
        open = [*(it for it in observations if it.t > self._committed_until), *said]
        self._beam.follow(sorted(open, key=lambda it: it.t))
        self._rivals = self._beam.at(self.settled)
        self._shown = shown = min(self._rivals, key=lambda it: it.cost + LEAD * len(self._new_claims(it)))
        ids = {it.id for it in said}
        ripe = self._ripe(shown, {it.id for it in timeline[cut:]}, ids)
        self._note(ripe)
        now = [(it.id, it.event) for it in timeline[cut:]]
        after = timeline[cut - 1].id if cut else START
        edits = edits_between(now, [(it.id, it.event) for it in ripe], after, ids)
        if not edits:
            self._commit()
        return edits

    @property
    def zones(self) -> tuple[Zone, ...]:
        return tuple(self.model.zones(self._shown, self.layout.lying))

    def questions(self) -> list[Question]:
        """Of the record as it is, so the edits from `decode` must have been made."""
        shown, timeline = self._shown, self._match.timeline
        found = [
            *asking.disputes(shown, self._rivals, self.settled),
            *self.model.questions(shown, timeline, self.settled),
        ]
        in_play = set(self.model.in_play(shown)) - self.model.names.keys()
        for told in (*self._unread, *shown.told):
            for track, likely in told.unread:
                if track not in in_play:
                    continue
                judged = next((it for it in reversed(timeline) if it.id == told.id), None)
                if judged and UNKNOWN in asking.brought(judged.event):
                    found.append(asking.which_card(self.model.header, told.id, judged.event, track, likely))
        self._moments |= {it.id: it.at for h in self._rivals for it in h.told if it.id not in self._moments}
        answered = self._match.answered
        due = (it for it in found if it.t + ASKING_SECONDS <= self.settled and it.id not in answered)
        return sorted(due, key=lambda it: it.t)

    def _constrain(self, timeline: Sequence[Judged], cut: int, names: Mapping[int, str]) -> list[Said]:
        """Reads the table's word from the journal, and begins the search afresh if that has changed."""
        model, ruled = self.model, self._match.ruled
        events = {it.id: it.event for it in timeline[cut:]}
        fixed = {id: events.get(id) for id in ruled if id in self._moments and id.startswith(model.run)}
        state = timeline[cut - 1].ruling.state if cut else self._match.start
        if (fixed, names, state) != (model.fixed, model.names, self._beam.base.state):
            model.fixed, model.names = fixed, dict(names)
            self._beam = Beam(model, self._beam.base._replace(state=state))
        said: list[Said] = []
        moment = self._committed_until
        for judged in timeline[cut:]:
            if judged.id not in self._moments:  # A button is pressed now; a missed event has its place.
                latest = max([self.settled, *(it.t for it in self._beam.observations)])
                is_pressed = judged is timeline[-1] or (judged.event.t or -inf) >= self.settled
                self._moments[judged.id] = (judged.event.t or latest) if is_pressed else moment
            moment = self._moments[judged.id]
            if judged.id in fixed or not judged.id.startswith(model.run):
                t = max([moment + JUST_AFTER_SECONDS, *(it.t for it in said[-1:])])
                said.append(Said(0, t, -inf, judged.id, judged.event))
        return said

    def _new_claims(self, h: Reading) -> list[Told]:
        return [it for it in h.claims if not has_claim(self._called, it)]

    def _ripe(self, h: Reading, written: set[str], said: set[str]) -> list[Told]:
        """All but the last events, if they rest on what may yet be seen otherwise."""
        claims, ripe = self._new_claims(h), 0
        for index, told in enumerate(h.told):
            is_firm = told.firm <= self.settled
            if told.id in said:
                continue
            if told in claims and not (is_firm and self._is_plain(told)):
                kept = [it for it in h.told[ripe:] if it.id in said]
                return [*h.told[:ripe], *kept]
            if is_firm or told.id in written:
                ripe = index + 1
        return [*h.told[:ripe], *(it for it in h.told[ripe:] if it.id in said)]

    def _is_plain(self, claim: Told) -> bool:
        """Whether no sighting that is still to come is likely to excuse it."""
        arms, player = (
            self._window.arms.about(claim.at - CROWDED_SECONDS, inf),
            claim.foul and claim.foul.player,
        )
        return claim.at <= self.settled or arms == {player} or (not arms and player in claim.before.turn)

    def _note(self, ripe: Sequence[Told]) -> None:
        self._called = [it for it in ripe if it.foul or it.ends]
        self._moments |= {
            it.id: it.at for it in ripe if it.id.startswith(self.model.run) and it.id not in self.model.fixed
        }
        self.repaired.update(self._shown.repaired)
        for claim in self._called:
            if claim.id not in self.reasons and claim.id.startswith(self.model.run):
                self.reasons[claim.id] = asking.reason(self._shown, self._rivals, claim)

    def _commit(self) -> None:
        observations = self._beam.observations
        old = [it for it in observations[:-OPEN_OBSERVATIONS] if it.t < self.settled - OPEN_SECONDS]
        if len(old) < OPEN_OBSERVATIONS:
            return
        base = self._beam.ancestor(self._shown, len(old))
        self._committed_until = until = old[-1].t
        self.model.committed.update(it.id for it in base.told)
        in_play = set(self.model.in_play(base))
        self._unread = [it for it in (*self._unread, *base.told) if in_play.intersection(dict(it.unread))]
        self._beam = Beam(self.model, Hypothesis(base.state, base.memory, unrepaired=base.unrepaired))
        self._sightings = {key: it for key, it in self._sightings.items() if it.t > until - CONTEXT_SECONDS}
        self._surveys = [it for it in self._surveys if it.t > until]
        self._moments = {id: t for id, t in self._moments.items() if id not in self.model.committed}
        recent = {getattr(it, "track", None) for it in self._sightings.values()} | self.layout.lying.keys()
        self._known = {track: card for track, card in self._known.items() if track in recent}
