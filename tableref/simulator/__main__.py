"""Writes a simulated match as a video and a table file, for `tableref watch`, and the truth beside them."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from referee.errors import BadInput
from referee.games import GAMES
from tableref.simulator import TRAIT_SETS, simulate, write_match
from tableref.simulator.camera import RIGS
from tableref.simulator.film import RATE, SIZE

HEIGHTS = (360, 540, 720, 1080)


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tableref.simulator", description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--players", type=int)
    parser.add_argument("--deck", help="a built-in or taught deck (default: the game's own)")
    parser.add_argument("--busy", action="store_true", help="a crowded table, and bots who ignore calls")
    parser.add_argument("--traits", choices=TRAIT_SETS, help="draw the players' habits from these ranges")
    parser.add_argument("--rig", choices=RIGS, help="film in 3D from here, with people in view")
    parser.add_argument("--height", type=int, choices=HEIGHTS, default=SIZE[1], help="of the 16:9 picture")
    parser.add_argument("--rate", type=float, default=RATE, help="frames a second")
    args = parser.parse_args(argv)
    try:
        match = simulate(args.game, args.seed, args.players, args.deck, args.busy, args.traits, args.rig)
        write_match(match, args.folder, (args.height * 16 // 9, args.height), args.rate)
    except (BadInput, OSError) as error:
        parser.exit(2, f"{error}\n")


if __name__ == "__main__":
    main()
