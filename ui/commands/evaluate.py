"""`tableref evaluate`"""

import argparse
import json
import sys
from pathlib import Path

from ui.commands import Subparsers


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("evaluate", help="score finding and naming on labelled photos")
    parser.add_argument("folders", nargs="+", type=Path, metavar="FOLDER", help="a set, or a folder of sets")
    parser.add_argument("--deck", help="name cards from this deck, not from each set's references/")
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
    from tableref.evaluation.report import as_json, as_table, evaluate
    from vision.home import data_folder

    plots = Plots()
    scores = evaluate(args.folders, args.deck, args.baseline, args.model, plots)
    print(json.dumps(as_json(scores), ensure_ascii=False) if args.json else as_table(scores))
    try:
        written = plots.write(args.output or data_folder() / "evaluation")
    except OSError as error:
        if args.output:
            raise
        print(f"warning: no plots, since {error.filename}: {error.strerror}", file=sys.stderr)
    else:
        print(f"Wrote {' and '.join(map(str, written))}", file=sys.stderr)
    return 0
