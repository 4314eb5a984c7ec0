"""Every figure of refereeing, by one command: `python -m tableref.benchmarks.refereeing FOLDER`.

FOLDER holds the real films. Each part is also a benchmark of its own, with more options.
"""

import argparse
from collections.abc import Callable, Sequence

from tableref.benchmarks import films, matches, slaps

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
    parser.add_argument("folder", nargs="?", help="without it, the real films are left out")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS), help="these parts of it")
    args = parser.parse_args(argv)
    for part in args.only:
        title, benchmark, options = PARTS[part]
        print(f"## {title}\n", flush=True)
        if part != "films":
            benchmark(options)
        elif args.folder:
            benchmark([args.folder])
        else:
            print("Not measured: give their folder.")
        print(flush=True)


if __name__ == "__main__":
    main()
