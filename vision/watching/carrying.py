"""Whether a seat's hand came with a card, and went back with one: judged where no other hand hides it."""

from collections.abc import Iterable
from dataclasses import replace
from math import dist, inf

from referee.sightings import Withdrew
from vision.watching.arms import A_CARD, LADEN, MOVING, Arm, Pose

INLAND = 0.3  # From every edge, 0, to the middle, 1. A hand that stays nearer only fidgets.
EDGE_SECONDS = 0.4  # A hand is in the picture for so long before its reach, and after.
FIDGET = 1.0  # Card widths.
VIEWS = 5
CLEAR = 0.8  # Card widths. Nearer to where it set off, a hand is still over the card that it has put down.


def with_loads(withdrew: Withdrew, began: float, arms: Iterable[Arm], card: float) -> Withdrew:
    """`began` is when the reach did."""
    own = (arm for arm in arms if arm.seat == withdrew.seat)
    paths = (arm.between(began - EDGE_SECONDS, withdrew.t + EDGE_SECONDS) for arm in own)
    reaching = [path for path in paths if _has_reached(path, card)]
    brought = _either(_is_laden(_way_in(path)) for path in reaching)
    took = _either(_is_laden(_way_back(path, card)) for path in reaching)
    return replace(withdrew, brought=brought, took=took)


def came_laden(arm: Arm, t: float) -> bool | None:
    """On the reach that brought it to where it was then."""
    path = arm.between(-inf, t)
    began = max((it.t for it in path if it.inland <= INLAND), default=-inf)
    return _is_laden(_way_in(arm.between(began - EDGE_SECONDS, t)))


def _has_reached(path: list[Pose], card: float) -> bool:
    """Its player's other hand may only rest there, with a fan."""
    lengths = [it.length for it in path]
    return any(it.inland > INLAND for it in path) and max(lengths) - min(lengths) > FIDGET * card


def _way_in(path: list[Pose]) -> list[Pose]:
    return [it for it in path if it.speed > MOVING and not it.merged][:VIEWS]


def _way_back(path: list[Pose], card: float) -> list[Pose]:
    turn = max((n for n, it in enumerate(path) if it.speed > -MOVING and it.inland > INLAND), default=0)
    away = (it for it in path[turn:] if dist(it.tip, path[turn].tip) > CLEAR * card)
    return [it for it in away if it.speed < -MOVING and not it.merged][-VIEWS:]


def _is_laden(poses: list[Pose]) -> bool | None:
    laden, empty = sum(it.load > A_CARD for it in poses), sum(it.load < LADEN for it in poses)
    if laden > max(empty, 1):
        return True
    return False if empty > 2 * laden else None


def _either(hands: Iterable[bool | None]) -> bool | None:
    return max((it for it in hands if it is not None), default=None)
