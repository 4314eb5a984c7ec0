"""`tableref demo`: a simulated match, seen as pixels through the real pipeline."""

import argparse

from ui.commands import Subparsers


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "demo",
        help="watch the referee judge a simulated match",
        description="Plays a simulated match, which the referee sees only as pixels, as it would a camera's.",
    )
    parser.add_argument(
        "--game",
        metavar="G",
        help="a game, such as moth (default: each in turn; with no window, mooshtatil)",
    )
    parser.add_argument("--seed", metavar="N", type=int, default=0, help="which match to play (default: 0)")
    parser.add_argument("--headless", action="store_true", help="no window: play at full speed, and print it")
    parser.add_argument("--json", action="store_true", help="print only the match record; implies --headless")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from referee import values
    from referee.games import GAMES, game_named

    games = list(GAMES) if args.game is None else [game_named(args.game).name]
    with values.within("--seed"):
        seed = values.whole_number(args.seed, least=0)
    if not (args.headless or args.json):
        from ui.window.launch import run_window

        return run_window(demos=games, seed=seed)

    from tableref.live.demo import demo_loop
    from tableref.simulator import simulate
    from ui.commentary import print_match

    if print_match(demo_loop(simulate(games[0], seed)), record_only=args.json):
        raise KeyboardInterrupt
    return 0
