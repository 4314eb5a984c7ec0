"""`tableref evaluate`"""

import argparse
import json
import sys
from pathlib import Path

from ui.commands import Subparsers
from ui.commands.dataset import show_progress


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("evaluate", help="score finding and naming on labelled photos")
    parser.add_argument(
        "sets", nargs="+", metavar="SET", help="a dataset's name, a YOLO or COCO folder, or a folder of sets"
    )
    parser.add_argument(
        "--all", action="store_true", help="also score frames that are unconfirmed, synthetic or learnt from"
    )
    parser.add_argument(
        "--deck", help="name cards from this deck, not from each set's own, or its references/"
    )
    finding = parser.add_mutually_exclusive_group()
    finding.add_argument("--model", type=Path, metavar="FILE", help="score this YOLO model (.onnx or .pt)")
    finding.add_argument("--baseline", action="store_true", help="find cards by threshold and contours")
    parser.add_argument(
        "-o",
        "--output",
        type=Path,
        metavar="FOLDER",
        help="for the confusion plot and the sheet of failures; default: evaluation, in the data folder",
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from tableref.evaluation.plots import Plots
    from tableref.evaluation.report import as_json, as_text, evaluate, usual_folder, write_coco

    plots = Plots()
    scores = evaluate(args.sets, args.deck, args.baseline, args.model, plots, args.all, show_progress)
    print(json.dumps(as_json(scores), ensure_ascii=False) if args.json else as_text(scores))
    try:
        written = plots.write(folder := args.output or usual_folder())
        write_coco(scores, folder)
    except OSError as error:
        if args.output:
            raise
        print(f"warning: no plots, since {error.filename}: {error.strerror}", file=sys.stderr)
    else:
        print(f"Wrote {' and '.join(map(str, written))}", file=sys.stderr)
    return 0
