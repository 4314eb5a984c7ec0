"""Fits the decoder's costs to recordings: `python -m tableref.benchmarks.fitting FILE... [--write]`.

It is a structured perceptron. Each match is decoded twice: once drawn towards its true record, and once
away from it. A cost rises if the wrong reading paid it more often than the right one, and else falls.
"""

import argparse
import re
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from importlib import import_module
from pathlib import Path
from typing import Any

import referee
from referee.costs import Cost
from referee.decoding.beam import Beam
from referee.decoding.hypothesis import Hypothesis
from referee.decoding.observing import Window
from referee.events import Event
from referee.games import MODELS
from referee.observations import Observation, Said
from referee.sightings import Landed, Settled
from tableref.benchmarks.agreement import SAME_MOMENT_SECONDS, SAME_PLAY_SECONDS, key_of
from tableref.benchmarks.recording import Recording, load

DEFINITION = re.compile(r"^([A-Z_]+) = Cost\((.+?)\)", re.MULTILINE)
TOWARDS = 3.0  # What each right event earns, and each wrong one costs, on the way to the true record.
AWAY = -0.5  # The same with the other sign: the lead that the right reading should have.
FALSE_FOUL = 3  # It counts as so many wrong events.
STEP = 0.1  # The most that a cost moves in one pass.
LEASH = 0.5  # A cost that has moved by one is pulled back as by so many errors.


class Example:
    def __init__(self, recording: Recording) -> None:
        table, read = recording.table, recording.table.header.event_reader()
        self._model = MODELS[table.header.game.name](table.header, table.seats, table.pins, run="fit")
        self._truth = [(key_of(read(line)), line["t"]) for line in recording.truth]
        seen = [it for _, step in recording.steps for it in step if not isinstance(it, Settled)]
        known = {it.track: it for it in seen if isinstance(it, Landed)}
        observations: list[Observation] = Window(
            table.header.players, dict(enumerate(seen, 1)), known
        ).observations()
        observations += [Said(0, it["t"], 0, f"said-{n}", read(it)) for n, it in enumerate(recording.presses)]
        self._observations = sorted(observations, key=lambda it: it.t)

    def paid(self, pull: float) -> Counter[Cost]:
        """How often the best reading paid each cost."""
        model = self._model
        model.guide = lambda event, is_foul: pull * self._loss(event, is_foul)
        beam = Beam(model, Hypothesis(model.game.start(model.header), model.start()))
        beam.follow(self._observations)
        paid: Counter[Any] = Counter()
        bill = beam.at(self._observations[-1].t + SAME_MOMENT_SECONDS)[0].bill
        while bill:
            charges, bill = bill
            for cost, times in charges:
                paid[cost] += times  # type: ignore[assignment]
        return paid

    def _loss(self, event: Event, is_foul: bool) -> int:
        key, within = key_of(event), SAME_PLAY_SECONDS if hasattr(event, "card") else SAME_MOMENT_SECONDS
        is_true = any(key == true and abs((event.t or 0) - t) <= within for true, t in self._truth)
        return -1 if is_true else FALSE_FOUL if is_foul else 1


def costs() -> Iterator[tuple[Path, str, Cost]]:
    """Each with its file and its name."""
    root = Path(referee.__file__).parent
    for path in sorted(root.rglob("*.py")):
        for name, _ in DEFINITION.findall(path.read_text("utf-8")):
            module = import_module(".".join(path.relative_to(root.parent).with_suffix("").parts))
            yield path, name, getattr(module, name)


def fit(examples: Sequence[Example], passes: int, tell: Callable[[str], object] = lambda _: None) -> None:
    """Changes the costs in place. None changes its sign, since each stands for a reason."""
    start = {cost: cost.value for _, _, cost in costs()}
    for number in range(passes):
        excess: Counter[Cost] = Counter()
        for example in examples:
            excess.update(example.paid(AWAY))
            excess.subtract(example.paid(TOWARDS))
        for cost, first in start.items():
            pull = excess[cost] - LEASH * (cost.value - first)
            value = cost.value + STEP * min(abs(first), 2) * pull / max(abs(pull), 3)
            cost.value = value if value * first > 0 else cost.value
        tell(f"pass {number + 1}: the readings differ by {sum(map(abs, excess.values())):.0f} charges")


def write_back() -> None:
    for path, name, cost in list(costs()):
        text = re.sub(
            rf"(?m)^{name} = Cost\(.+?\)", f"{name} = Cost({cost.value:.1f})", path.read_text("utf-8")
        )
        path.write_text(text, "utf-8", newline="\n")


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tableref.benchmarks.fitting", description=__doc__)
    parser.add_argument("recordings", nargs="+", type=Path, metavar="FILE", help="from `matches --keep`")
    parser.add_argument("--passes", type=int, default=8, metavar="N")
    parser.add_argument("--write", action="store_true", help="put the new values into the source")
    args = parser.parse_args(argv)
    before = {cost: cost.value for _, _, cost in costs()}
    fit([Example(load(path)) for path in args.recordings], args.passes, lambda it: print(it, file=sys.stderr))
    for path, name, cost in costs():
        if round(cost.value, 1) != before[cost]:
            print(f"{path.parent.name}/{path.stem}.{name}: {before[cost]} -> {cost.value:.1f}")
    if args.write:
        write_back()


if __name__ == "__main__":
    main()
