"""`tableref history`: the stored matches, and the record of one."""

import argparse
import json
import time
from typing import TYPE_CHECKING

from referee.errors import BadInput
from ui.commands import Subparsers

if TYPE_CHECKING:
    from tableref.live.history import Played


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "history",
        help="list the stored matches, or print the record of one",
        description="Lists the stored matches, newest first, or prints the record of one.",
    )
    parser.add_argument("id", metavar="ID", type=int, nargs="?", help="a match's number, from the list")
    parser.add_argument("--json", action="store_true", help="print a line of JSON for each match")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from tableref.live.history import History
    from tableref.live.store import Store, database_file

    # It takes no lock, so that it also works while a match is being played.
    with Store(database_file() if database_file().exists() else None) as store:
        history = History(store)
        matches = history.matches()
        if args.id is not None:
            if not (chosen := [match for match in matches if match.stored.id == args.id]):
                raise BadInput(f"{database_file()}: there is no match {args.id}: see tableref history")
            print(history.record(chosen[0].stored), end="")
            return 0
    for match in matches:
        print(in_json(match) if args.json else in_words(match))
    return 0


def in_json(match: "Played") -> str:
    fields = {"id": match.stored.id, "game": match.game, "players": match.players, "winners": match.winners}
    return json.dumps(fields, ensure_ascii=False)


def in_words(match: "Played") -> str:
    began = time.strftime("%Y-%m-%d %H:%M", time.localtime(match.started))
    outcome = f"won by {', '.join(match.winners)}" if match.winners else "not finished"
    return f"{match.stored.id:>4}  {began}  {match.game}: {', '.join(match.players)}; {outcome}"
