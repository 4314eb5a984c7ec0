"""Reads a stage's script as a faultless watcher would see its film."""

from collections.abc import Iterator
from math import inf

from referee.sightings import Landed, Left, Moved, Place, Reach, Settled, Sighting, Touch, Withdrew
from tableref.simulator.camera import ASPECT, Spot
from tableref.simulator.motion import apart
from tableref.simulator.stage import CARD_WIDTH, MUG, Lying, Stage, Visit

SETTLED_SECONDS = 0.25
STEP_SECONDS = 0.02  # How finely an arm's coming and going is timed.
SAME_PILE = 5.5  # Centimetres between the middles of two cards, of which one lies on the other.
SAME_HEAP_SECONDS = 1.0
OWN_EDGE = 12.0  # Centimetres from a seat within which a hand has not reached.


def true_sightings(stage: Stage, seconds: float) -> tuple[Sighting, ...]:
    cards = [lying for lying in stage.lying if lying.reported]
    seen = [sighting for lying in cards for sighting in _of_card(stage, lying)]
    seen += [_left(stage, lying) for lying in sorted(cards, key=lambda it: -it.layer) if lying.taker]
    seen += [sighting for visit in stage.visits for sighting in _of_visit(stage, visit)]
    seen += [Settled(step * SETTLED_SECONDS) for step in range(1, int(seconds / SETTLED_SECONDS) + 1)]
    return tuple(sorted(seen, key=lambda sighting: sighting.t))


def _of_card(stage: Stage, lying: Lying) -> Iterator[Sighting]:
    name, t = lying.card.name, lying.let_go
    under = _top(stage, lying.spot, lying.start, lying.start)
    place = _place(stage, lying.spot, t)
    already, came = lying.start == -inf, lying.came / CARD_WIDTH
    yield Landed(t, name, lying.seat, lying.track, place, covers=under, already=already, came=came)
    disturbed = [*(start for start, _, _ in lying.slides), lying.end]
    for (_, end, target), again in zip(lying.slides, disturbed[1:], strict=True):
        if again - end > SETTLED_SECONDS:
            yield Moved(end, lying.track, _place(stage, target, end))


def _left(stage: Stage, lying: Lying) -> Left:
    t, spot = lying.end, lying.at(lying.end)
    uncovers = _top(stage, spot, t, lying.start)
    return Left(t, lying.card.name, lying.taker, lying.track, _place(stage, spot, t), uncovers)


def _of_visit(stage: Stage, visit: Visit) -> Iterator[Sighting]:
    seat = visit.arm.seat
    moments = (
        visit.start + step * STEP_SECONDS for step in range(int((visit.end - visit.start) / STEP_SECONDS))
    )
    poses = [(t, pose) for t in moments if stage.camera.sees(*(pose := visit.arm.pose(t))[:3])]
    if any(apart(pose, stage.players[seat].edge) > OWN_EDGE for _, pose in poses):
        yield Reach(poses[0][0], seat)
        yield Withdrew(poses[-1][0], seat)
    for t, spot in visit.touches:
        if (track := _top(stage, spot, t, t)) is not None:
            struck = t == visit.slapped
            yield Touch(
                t, seat, track, _place(stage, spot, t), 0.0, struck, struck and _tops_a_heap(stage, t)
            )


def _tops_a_heap(stage: Stage, t: float) -> bool:
    heap = [it.slapped for it in stage.visits if it.slapped and abs(it.slapped - t) < SAME_HEAP_SECONDS]
    return len(heap) > 1 and t == max(heap)


def _top(stage: Stage, spot: Spot, t: float, laid_before: float) -> int | None:
    there = [
        lying
        for lying in stage.lying
        if lying.start < laid_before
        and t < lying.end
        and not (lying.under or lying.card == MUG)
        and apart(lying.at(t), spot) < SAME_PILE
    ]
    return max(there, key=lambda lying: lying.start).track if there else None


def _place(stage: Stage, spot: Spot, t: float) -> Place:
    camera = stage.camera_at(t)
    width = (
        camera.project(spot.x + CARD_WIDTH / 2, spot.y)[0]
        - camera.project(spot.x - CARD_WIDTH / 2, spot.y)[0]
    )
    return Place(*camera.project(spot.x, spot.y), width, width * ASPECT)
