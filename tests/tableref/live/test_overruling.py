"""A table that overrules the referee at random, all through whole matches."""

from collections import deque
from random import Random

import pytest

from referee.journal import Redo, Stand, Undo, Void
from referee.match import Match
from referee.sightings import Landed, Left, Settled
from tableref.live.demo import demo_loop
from tableref.live.evening import Evening
from tableref.simulator import simulate
from vision.pipeline import LyingCard


def overrule(match, random):
    shown = match.snapshot
    some = random.choice(shown.timeline[-4:])
    choices = [
        lambda: match.correct(random.choice([Undo(), Redo(), Stand(some.id), Void(some.id)])),
        lambda: match.insert(random.choice(shown.timeline).event.to_dict(), some.id),
        lambda: match.change(some.id, random.choice(shown.timeline).event.to_dict()),
        lambda: match.settle_preset(shown.table.header.preset and random.choice(["climbing", "published"])),
        match.take_table,
        match.look_again,
        *(lambda it=it: match.answer(it.id, random.randrange(len(it.answers))) for it in shown.questions),
    ]
    random.choice(choices)()


class Witness:
    """A faultless watcher, from the simulator's truth."""

    def __init__(self, sightings):
        self._coming = deque(it for it in sightings if not isinstance(it, Settled))
        self._lying = {}

    def step(self, frame, behind):
        seen = []
        while self._coming and self._coming[0].t <= frame.t:
            seen.append(sighting := self._coming.popleft())
            if isinstance(sighting, Landed):
                self._lying[sighting.track] = sighting
            elif isinstance(sighting, Left):
                self._lying.pop(sighting.track, None)
        return [*seen, Settled(frame.t - 0.3)]

    def finish(self):
        return []

    @property
    def cards(self):
        covered = {card.covers for card in self._lying.values()}
        return [LyingCard(track, None, it.card) for track, it in self._lying.items() if track not in covered]

    def picture_of(self, _):
        return None


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("game", ["mooshtatil", "moth", "cockroach-poker"])
def test_what_is_shown_is_always_what_was_stored_judged_afresh(game, seed, play, scripted_camera):
    simulated, random = simulate(game, seed, busy=True), Random(seed)
    presses, scripted_camera.rate = deque(simulated.presses), 2
    with Evening() as evening:
        loop = evening.begin(demo_loop(simulated).match.book.table, scripted_camera)
        match, loop.clip, loop.match.album = loop.match, None, None
        play(loop).match.lookout.watcher = Witness(simulated.truth.sightings)
        while match.now < min(simulated.seconds, 120):
            loop.turn()
            while presses and presses[0]["t"] <= match.now:
                match.press(presses.popleft())
            if match.snapshot.timeline and random.random() < 0.08:
                overrule(match, random)
        loop.finish()
        stored = evening.resume(evening._store.matches()[0], None).match.book
    assert len(stored.match.journal) > 10
    assert tuple(Match(stored.table.header, stored.match.journal).timeline) == match.snapshot.timeline
