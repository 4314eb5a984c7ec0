"""`tableref watch`: referees a camera or a video file with no window."""

import argparse
import json
from pathlib import Path

from ui.commands import Subparsers


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "watch",
        help="referee a camera or a video file with no window",
        description="Referees a camera or a video file with no window, and prints each event and call.",
    )
    parser.add_argument(
        "source",
        metavar="SOURCE",
        help="a video, a camera's number or name, `phone`, a stream's URL, or a wrong call's report (.zip)",
    )
    parser.add_argument("--table", metavar="FILE", type=Path, help="the table file: the game and the seats")
    parser.add_argument("--json", action="store_true", help="print the match record, when the source ends")
    parser.add_argument("--sightings", action="store_true", help="print the raw sightings instead, as JSON")
    parser.add_argument(
        "--model", metavar="FILE", type=Path, help="a YOLO model (ONNX) to use in place of the shipped one"
    )
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from referee.sightings import as_json
    from tableref.live.unattended import refereeing, sightings
    from ui.commentary import print_match, warn

    if args.sightings:
        for sighting in sightings(args.source, args.table, args.model, warn):
            print(json.dumps(as_json(sighting), ensure_ascii=False), flush=True)
        return 0
    with refereeing(args.source, args.table, args.model, warn) as loop:
        interrupted = print_match(loop, record_only=args.json)
    if interrupted:
        raise KeyboardInterrupt
    return 0
