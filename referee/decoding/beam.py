"""A beam search over observations that may be revised: it goes back only as far as the first that changed."""

from collections.abc import Iterable, Sequence
from math import inf
from typing import Any, Generic

from referee.decoding.hypothesis import Hypothesis, M
from referee.decoding.model import GameModel
from referee.game import S
from referee.observations import Added, Observation

WIDTH = 16
DEPTH = 9.0  # A hypothesis that costs so much more than the best is given up.
AFTER_THE_END = 1.0  # What a finished match pays for each card that is still played.


class Beam(Generic[S, M]):
    def __init__(self, model: GameModel[S, M], base: Hypothesis[S, M]) -> None:
        self.model = model
        self.observations: list[Observation] = []
        self._levels = [[base]]  # The hypotheses before any observation, and after each.

    @property
    def base(self) -> Hypothesis[S, M]:
        return self._levels[0][0]

    def follow(self, observations: Sequence[Observation]) -> None:
        pairs = zip(self.observations, observations, strict=False)
        same = next((index for index, (old, new) in enumerate(pairs) if old != new), None)
        same = min(len(self.observations), len(observations)) if same is None else same
        del self._levels[same + 1 :]
        self.observations = list(observations)
        for observation in observations[same:]:
            self._levels.append(self._extend(self._levels[-1], observation))

    def at(self, t: float) -> list[Hypothesis[S, M]]:
        """The hypotheses if nothing more is observed until `t`, the cheapest first."""
        self.model.at, self.model.firm = max([t, *(it.t for it in self.observations[-1:])]), t
        self.model.ceiling = inf
        concluded = []
        for h in self._levels[-1]:
            h = h._replace(parent=h)
            for new in [h] if h.state.winners else self.model.conclude(h, t):
                concluded.append(new.pay(*self.model.unfinished(new, t)))
                self.model.ceiling = min(self.model.ceiling, concluded[-1].cost + DEPTH)
        return sorted(concluded, key=lambda it: it.cost)

    def ancestor(self, h: Hypothesis[S, M], count: int) -> Hypothesis[S, M]:
        """What one of those from `at` was after the first `count` observations."""
        for _ in range(len(self.observations) - count + 1):
            h = h.parent
        return h

    def _extend(self, level: Sequence[Hypothesis[S, M]], observation: Observation) -> list[Hypothesis[S, M]]:
        going: list[Hypothesis[S, M]] = []
        over: list[Hypothesis[S, M]] = []
        self.model.ceiling = inf
        for h in level:
            for new in self.model.explain(h._replace(parent=h), observation):
                if h.state.winners:
                    over.append(new)
                elif new.cost < self.model.ceiling:
                    going.append(new)
                    self.model.ceiling = min(self.model.ceiling, new.cost + DEPTH)
        if going and over:  # Those that have nothing left to explain must not gain by it.
            step = min(it.cost for it in going) - min(it.cost for it in level if not it.state.winners)
            step += AFTER_THE_END * isinstance(observation, Added)
            over = [it._replace(cost=it.cost + step) for it in over]
        return _pruned([*going, *over])


def _pruned(hypotheses: Iterable[Hypothesis[S, M]]) -> list[Hypothesis[S, M]]:
    """Of those with the same future and the same fouls, only the cheapest is kept."""
    kept: list[Hypothesis[S, M]] = []
    states: dict[Any, list[S]] = {}
    for h in sorted(hypotheses, key=lambda it: it.cost):
        if len(kept) == WIDTH or (kept and h.cost > kept[0].cost + DEPTH):
            break
        fouls = tuple((it.foul.foul, it.foul.player) for it in h.told if it.foul)
        alike = states.setdefault((h.memory, h.unrepaired, fouls), [])
        if h.state not in alike:
            alike.append(h.state)
            kept.append(h)
    return kept
