"""`tableref judge`: applies the rules to a match record."""

import argparse
import json
import sys
from pathlib import Path

from ui.commands import Subparsers


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "judge",
        help="apply the rules to a match record",
        description="Applies the rules to a match record, and prints its fouls and scores.",
    )
    parser.add_argument("record", metavar="RECORD", help="a JSON Lines file, or - for standard input")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from referee.match import verdict
    from referee.record import MAX_RECORD_BYTES, read_record
    from referee.report import report
    from tableref.api import installed_cards

    if args.record == "-":
        source, content = "standard input", sys.stdin.buffer.read(MAX_RECORD_BYTES + 1)
    else:
        with Path(args.record).open("rb") as file:
            source, content = args.record, file.read(MAX_RECORD_BYTES + 1)
    record = read_record(content, source, installed_cards)
    warnings = list(record.warnings)
    if record.header.deck and not record.header.cards:
        warnings.append(missing_deck(record.header.deck))
    for warning in warnings:
        print(f"tableref: {source}: warning: {warning}", file=sys.stderr)
    if args.json:
        print(json.dumps(verdict(record.header, record.events), ensure_ascii=False))
    else:
        print("\n".join(report(record.header, record.events)))
    return 0


def missing_deck(deck: str) -> str:
    from referee.names import Choices
    from vision.decks import deck_names

    meant = Choices("deck", deck_names()).closest(deck)
    hint = f" (did you mean {meant!r}?)" if meant else ""
    return f"no deck named {deck!r} is installed{hint}, so cards are judged by their names"
