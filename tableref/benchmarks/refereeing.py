"""Every figure of refereeing, by one command: `python -m tableref.benchmarks.refereeing VIDEOS --rigs FILMS`.

VIDEOS holds the real films, and FILMS those from another renderer.
Each part is also a benchmark of its own, with more options.
"""

import argparse
from collections.abc import Callable, Sequence
from pathlib import Path

from tableref.benchmarks import films, matches, rigs, slaps
from tableref.benchmarks.speed import __main__ as speed

Benchmark = Callable[[Sequence[str]], None]

FEWER_SLAPS = ["--slaps", "100"]
SEEDS = [str(seed) for seed in matches.HELD_OUT_SEEDS]
HELD_OUT = ["--traits", "held-out"]


def every_game(options: Sequence[str]) -> None:
    """The main games weigh most."""
    for games, count in ((["mooshtatil", "moth"], 6), (["cockroach-poker", "slapjack"], 2)):
        matches.main([*HELD_OUT, *options, "--games", *games, "--seeds", *SEEDS[:count]])


PARTS: dict[str, tuple[str, Benchmark, list[str]]] = {
    "films": ("Real films", films.main, []),
    "rigs": ("Films from another renderer", rigs.main, []),
    "rigs-again": ("The same, encoded again", rigs.main, ["--again"]),
    "slaps-3d": ("Slaps rendered in 3D", rigs.main, []),
    "speed": ("Speed with people in view", speed.main, ["--only", "people"]),
    "slaps": ("Simulated slaps", slaps.main, ["--rates", "30", "60"]),
    "slaps-15": ("The same, at 15 frames/s", slaps.main, [*FEWER_SLAPS, "--rates", "15"]),
    "slaps-unseen": (
        "The same, with unseen art",
        slaps.main,
        [*FEWER_SLAPS, "--unseen-art", "--rates", "30"],
    ),
    "plain": ("Simulated plain matches", every_game, []),
    "busy": ("Simulated busy matches", every_game, ["--busy"]),
    "busy-15": ("The same, at 15 frames/s", every_game, ["--busy", "--rate", "15"]),
    "busy-unseen": ("The same, with unseen art", every_game, ["--busy", "--unseen-art"]),
}


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tableref.benchmarks.refereeing", description=__doc__)
    parser.add_argument("videos", nargs="?", type=Path, help="without it, the real films are left out")
    parser.add_argument("--rigs", type=Path, metavar="FILMS", help="without it, those are left out")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS), help="these parts of it")
    args = parser.parse_args(argv)
    folders = {"films": args.videos, "rigs": args.rigs, "rigs-again": args.rigs}
    for part in args.only:
        title, benchmark, options = PARTS[part]
        print(f"## {title}\n", flush=True)
        if part not in folders:
            benchmark(options)
        elif folders[part]:
            benchmark([str(folders[part]), *options])
        else:
            print("Not measured: give their folder.")
        print(flush=True)


if __name__ == "__main__":
    main()
