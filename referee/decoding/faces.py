"""What a card is, from how it reads where it lies and how it showed on its way."""

from collections import defaultdict
from collections.abc import Iterable
from math import log

from referee.cards import BACK, UNKNOWN
from referee.costs import applying
from referee.decoding import likelihood
from referee.observations import Face
from referee.sightings import Glimpsed, Landed

SURE = 0.85  # A face that is less likely than this is written as `unknown`, and asked about.
MOST_UNREAD_ODDS = 2.0  # As a logarithm. To doubt an unread face is cheaper than a foul that rests on it.
MOST_CONFIDENCE = 0.9995
IN_HAND = 10.0  # Blur and fingers make a glimpse so many times less sure than it deserves to be.
RUNNER_UP = 0.05  # The share of the doubt that goes to each next face.


def face_of(card: Landed | None, glimpses: Iterable[Glimpsed]) -> Face:
    """The glimpses are not independent, so only the best of them counts."""
    best = max(glimpses, key=lambda it: it.confidence, default=None)
    if card and card.card:
        doubt = applying((likelihood.MISREAD, 1), (likelihood.ODDS, _log_odds(card.confidence)))
        return Face(card.card, True, tuple(dict.fromkeys((card.card, *card.likely))), doubt)
    odds: dict[str, float] = defaultdict(float)
    views: tuple[Landed | Glimpsed | None, ...] = (card, best)
    for view in filter(None, views):
        for rank, name in enumerate(view.likely):
            chance = (
                view.confidence if rank == 0 else min(view.confidence, 1 - view.confidence) * RUNNER_UP / rank
            )
            odds[name] += (
                (1 if view is card else IN_HAND)
                * max(chance, 1e-3 / (rank + 1))
                / (1 - min(view.confidence, MOST_CONFIDENCE))
            )
    likely = tuple(sorted(odds, key=lambda name: -odds[name]))
    chance = odds[likely[0]] / (1 + sum(odds.values())) if likely else 0.0
    if chance >= SURE or (card and card.likely[:1] == likely[:1] == (BACK,)):
        return Face(
            likely[0],
            False,
            likely,
            applying((likelihood.ODDS, min(max(_log_odds(chance), 0), MOST_UNREAD_ODDS))),
        )
    return Face(UNKNOWN, False, likely)


def _log_odds(chance: float) -> float:
    chance = min(max(chance, 1 - MOST_CONFIDENCE), MOST_CONFIDENCE)
    return log(chance / (1 - chance))
