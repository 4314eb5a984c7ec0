"""The habits of one match's hands and players, and the ranges that they are drawn from."""

from dataclasses import dataclass
from random import Random

from referee.errors import BadInput


@dataclass(frozen=True, slots=True)
class Traits:
    """The defaults are those of a match for which none are drawn."""

    grip_ahead_cm: float = 3.4  # From the fingertips to the middle of a held card.
    grip_aside_cm: float = 0.0  # The same, towards the little finger.
    grip_turn_rad: float = 0.0  # How askew a card is held.
    rest_beyond_cm: float = 17.0  # How far outside the picture the playing hand rests. Below 0 it is inside.
    elbow_out_cm: float = 0.0  # An elbow that sticks out brings the arm in at a slant.
    ignored_share: float = 0.5  # Of the calls at a busy table. A plain one ignores fewer.
    # The rest show only at a busy table.
    left_share: float = 0.3  # Of the players, those who play with the left hand.
    other_hand_share: float = 0.25  # Of the reaches of one who has both hands free.
    fan_share: float = 0.6  # Of the players who have room for it, those who hold their cards in view.
    fan_inside_cm: float = 6.5  # From the picture's edge to the fingers that hold a fan.
    skid_share: float = 0.3  # Of the slaps, those that slide on after they have hit.
    longest_skid_cm: float = 1.5
    slap_lift_cm: float = 5.0  # How far a hand rises on its way to a slap. Only a 3D film varies it.


USUAL = Traits()

Span = tuple[float, float]

# No held-out span touches a tuning one, so a referee that was fitted on one set has never met the other.
RANGES: dict[str, dict[str, list[Span]]] = {
    "tuning": {
        "grip_ahead_cm": [(2.2, 3.8)],
        "grip_aside_cm": [(-1.0, 1.0)],
        "grip_turn_rad": [(-0.25, 0.25)],
        "rest_beyond_cm": [(10.0, 22.0)],
        "elbow_out_cm": [(-2.0, 3.0)],
        "ignored_share": [(0.3, 0.6)],
        "left_share": [(0.1, 0.4)],
        "other_hand_share": [(0.15, 0.3)],
        "fan_share": [(0.3, 0.7)],
        "fan_inside_cm": [(5.0, 7.0)],
        "skid_share": [(0.1, 0.4)],
        "longest_skid_cm": [(1.0, 2.0)],
    },
    "held-out": {
        "grip_ahead_cm": [(-1.6, 1.8)],
        "grip_aside_cm": [(-2.6, -1.2), (1.2, 2.6)],
        "grip_turn_rad": [(-0.8, -0.3), (0.3, 0.8)],
        "rest_beyond_cm": [(-5.0, 8.0)],
        "elbow_out_cm": [(4.0, 10.0)],
        "ignored_share": [(0.05, 0.25), (0.65, 0.9)],
        "left_share": [(0.45, 0.8)],
        "other_hand_share": [(0.0, 0.1), (0.35, 0.5)],
        "fan_share": [(0.75, 1.0)],
        "fan_inside_cm": [(2.0, 4.5), (7.5, 9.0)],
        "skid_share": [(0.5, 0.9)],
        "longest_skid_cm": [(2.5, 4.5)],
    },
}
TRAIT_SETS = tuple(RANGES)


def draw_traits(trait_set: str, seed: int) -> Traits:
    """Each trait has a random stream of its own, so a new one changes neither the others nor the deal."""
    if trait_set not in RANGES:
        raise BadInput(f"traits are drawn from {' or '.join(TRAIT_SETS)}, not {trait_set!r}")
    drawn = {}
    for trait, spans in RANGES[trait_set].items():
        random = Random(f"{trait_set} {trait} {seed}")
        drawn[trait] = random.uniform(*random.choice(spans))
    return Traits(**drawn)
