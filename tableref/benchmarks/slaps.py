"""Who slapped last, from the pixels of simulated slaps to the call: `python -m tableref.benchmarks.slaps`."""

import argparse
import sys
from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from random import Random

from tableref.benchmarks.agreement import Agreement
from tableref.benchmarks.matches import recorded, score
from tableref.simulator import slap_clip
from tableref.simulator.invented import unseen_deck
from vision.decks import Deck

FIRST_HELD_OUT_SEED = 31001  # Never tune on these.
LEAST_GAPS = {30: 0.05, 60: 0.025, 15: 0.05}  # Seconds between the last two hands, by frames a second.
WIDEST = 3.0  # Gaps are spread evenly from the least to this many times that.
SLAPPERS = (3, 4, 5)


@dataclass(frozen=True, slots=True)
class Score:
    slaps: int
    right: int
    wrong: int

    @property
    def undecided(self) -> int:
        """Too close to call, or not seen at all."""
        return self.slaps - self.right - self.wrong


def measure(seeds: Sequence[int], rate: int, widest: float = WIDEST, deck: str | Deck | None = None) -> Score:
    """Every table is a busy one. Tells of each slap that is not called rightly on standard error."""
    total = Agreement()
    for seed in seeds:
        gap = LEAST_GAPS[rate] * Random(seed).uniform(1, widest)
        clip = slap_clip(seed, SLAPPERS[seed % len(SLAPPERS)], gap, deck, busy=True)
        agreement, _ = score(recorded(clip, rate))
        total += agreement
        if not agreement.right_slaps:
            verdict = "wrong" if agreement.wrong_slaps else "undecided"
            print(f"{rate} frames/s, seed {seed}, gap {gap * 1000:.0f} ms: {verdict}", file=sys.stderr)
    return Score(total.slaps, total.right_slaps, total.wrong_slaps)


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tableref.benchmarks.slaps", description=__doc__)
    parser.add_argument("--rates", nargs="+", type=int, choices=LEAST_GAPS, default=list(LEAST_GAPS))
    parser.add_argument("--slaps", type=int, default=200, metavar="N", help="at each rate (default: 200)")
    parser.add_argument("--first-seed", type=int, default=FIRST_HELD_OUT_SEED, metavar="N")
    parser.add_argument(
        "--widest", type=float, default=WIDEST, metavar="TIMES", help="1 keeps to the least gap"
    )
    parser.add_argument(
        "--unseen-art", action="store_true", help="play with a deck that is invented and taught"
    )
    args = parser.parse_args(argv)
    seeds = range(args.first_seed, args.first_seed + args.slaps)
    print("| Frames/s | Gap | Slaps | Right | Wrong | Left to the table |")
    print("| --- | --- | --- | --- | --- | --- |")
    with unseen_deck("moth", args.first_seed) if args.unseen_art else nullcontext() as deck:
        for rate in args.rates:
            found, least = measure(seeds, rate, args.widest, deck), LEAST_GAPS[rate] * 1000
            counts = (
                f"{it} ({it / max(found.slaps, 1):.1%})" for it in (found.right, found.wrong, found.undecided)
            )
            gaps = f"{least:.0f}–{least * args.widest:.0f} ms"
            print(f"| {rate} | {gaps} | {found.slaps} | {' | '.join(counts)} |", flush=True)


if __name__ == "__main__":
    main()
