"""`tableref detect`"""

import argparse
import json
from dataclasses import asdict

from referee.errors import BadInput
from ui.commands import Subparsers


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("detect", help="find and name the cards in photos")
    parser.add_argument("images", nargs="+", metavar="IMAGE")
    parser.add_argument("--deck", help="name the cards from this deck")
    parser.add_argument("--model", metavar="FILE", help="see with this YOLO model (.onnx or .pt)")
    parser.add_argument("--json", action="store_true", help="print a line of JSON for each image")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from tableref.detection import PhotoReader
    from ui.cli import refuse

    reader, status = PhotoReader(args.deck, args.model), 0
    for image in args.images:
        try:
            cards = reader.cards(image)
        except BadInput as error:  # One broken photo should not cost the rest.
            status = refuse(str(error))
            continue
        if args.json:
            print(json.dumps({"image": image, "cards": [asdict(card) for card in cards]}, ensure_ascii=False))
            continue
        print(f"{image}: {len(cards) or 'no'} card{'' if len(cards) == 1 else 's'}")
        for card in cards:
            x, y = (sum(axis) / 4 for axis in zip(*card.quad, strict=True))
            name = card.name or ("unsure" if reader.namer.names else "card")
            covered = ", partly covered" if card.covered > 0.2 else ""
            print(f"  {name} at ({x:.0f}, {y:.0f}), confidence {card.confidence:.2f}{covered}")
    return status
