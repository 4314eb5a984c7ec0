"""The unit in which hypotheses are compared."""

from dataclasses import dataclass


@dataclass(eq=False, slots=True)
class Cost:
    """Minus the natural logarithm of how much less often an explanation is true when this applies.

    `python -m tableref.benchmarks.fitting` adjusts the values, and writes them back into the source.
    """

    value: float


Charges = tuple[tuple[Cost, float], ...]  # Each cost, and how many times over it applies.


def total(charges: Charges) -> float:
    return sum(cost.value * times for cost, times in charges)


def against(evidence: Charges) -> Charges:
    """What it costs to believe a thing, when `evidence` is what it would cost not to."""
    return tuple((cost, -times) for cost, times in evidence)


def without(charges: Charges, cost: Cost) -> Charges:
    return tuple(charge for charge in charges if charge[0] is not cost)


def applying(*charges: tuple[Cost, float]) -> Charges:
    """Leaves out what applies zero times, so that a condition can stand for the number."""
    return tuple(charge for charge in charges if charge[1])
