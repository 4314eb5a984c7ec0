"""`tableref train`"""

import argparse
import json
import sys
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from referee.errors import BadInput
from ui.commands import Subparsers

if TYPE_CHECKING:
    from tableref.tuning.runs import Run

BAR = 30  # Characters.


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "train",
        help="fine-tune the detector on collected sets, or train another model",
        description="Fine-tunes the detector on collected sets, and adopts it if it is better.",
    )
    parser.add_argument("sets", nargs="*", metavar="DATASET", help="default: all of them")
    instead = parser.add_argument_group("instead of fine-tuning").add_mutually_exclusive_group()
    instead.add_argument(
        "--per-card", action="store_true", help="train a stock YOLO with a class for each card"
    )
    instead.add_argument("--resume", action="store_true", help="go on with the run that was cut short")
    instead.add_argument(
        "--score", action="store_true", help="score the latest run again, and adopt it if better"
    )
    instead.add_argument("--go-back", action="store_true", help="undo the latest adoption")
    instead.add_argument(
        "--network",
        choices=("detector", "outliner", "verifier", "matcher", "hands"),
        help="train a shipped network from scratch",
    )
    parser.add_argument("--deck", help="with --per-card: learn from generated scenes of this deck too")
    parser.add_argument(
        "--size", type=size, default=640, metavar="PIXELS", help="with --per-card; default: 640"
    )
    parser.add_argument(
        "-o", "--output", type=Path, metavar="FOLDER", help="default: under runs, in the data folder"
    )
    parser.add_argument(
        "--material", type=Path, metavar="FOLDER", help="pictures under tables/, art/ and hands/"
    )
    parser.add_argument("--weights", type=Path, metavar="FILE", help="start from this checkpoint")
    parser.add_argument("--pictures", type=positive, metavar="N", help="how many pictures to learn from")
    parser.add_argument("--learning-rate", type=rate, metavar="RATE")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--device", help="cpu (the default), mps, a GPU's number, or several: 0,1")
    parser.add_argument("--threads", type=positive, metavar="N", help="how many processor cores to use")
    parser.add_argument("--json", action="store_true", help="print progress and the result as JSON lines")
    parser.set_defaults(run=run)


def positive(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def size(text: str) -> int:
    if int(text) % 32 or not 64 <= int(text) <= 4096:
        raise argparse.ArgumentTypeError("give a multiple of 32, from 64 to 4096")
    return int(text)


def rate(text: str) -> float:
    if not 0 < float(text) <= 1:
        raise ValueError(text)
    return float(text)


def run(args: argparse.Namespace) -> int:
    if (args.sets or args.deck) and (args.network or args.resume or args.score or args.go_back):
        raise BadInput(
            "datasets and --deck are for a new run: not for --network, --resume, --score or --go-back"
        )
    if args.network:
        return from_scratch(args)
    if args.go_back:
        return go_back(args.json)
    from tableref.tuning.converting import missing_extra
    from tableref.tuning.running import conclude, tune

    tell = as_json if args.json else in_words
    if args.score:
        conclude(earlier_run(args, finished=True), tell)
    elif missing := missing_extra():
        raise BadInput(missing)
    else:
        tune(earlier_run(args, finished=False) if args.resume else new_run(args), tell)
    return 0


def new_run(args: argparse.Namespace) -> "Run":
    from tableref.tuning.planning import FINE_TUNING, PER_CARD, settled
    from tableref.tuning.runs import Plan, Run

    pictures, learning_rate = PER_CARD if args.per_card else FINE_TUNING
    asked = Plan(
        args.sets,
        args.per_card,
        args.pictures or pictures,
        args.learning_rate or learning_rate,
        deck=args.deck,
        weights=args.weights and str(args.weights.resolve()),
        material=args.material and str(args.material.resolve()),
        size=args.size,
        seed=args.seed,
        device=args.device or "cpu",
        threads=args.threads,
    )
    return Run.begin(settled(asked), args.output)


def earlier_run(args: argparse.Namespace, finished: bool) -> "Run":
    from tableref.tuning.runs import Run, latest

    if (folder := args.output or latest()) is None:
        raise BadInput("there is no training run yet")
    earlier = Run.open(folder)
    if earlier.model.exists() != finished:
        raise BadInput(f"{folder}: this run {'was cut short: give --resume' if finished else 'has finished'}")
    plan = earlier.plan
    return replace(
        earlier, plan=replace(plan, device=args.device or plan.device, threads=args.threads or plan.threads)
    )


def go_back(for_programs: bool) -> int:
    from vision.adopted import adoptions, go_back

    deck = go_back().deck
    earlier = any(each.deck == deck for each in adoptions())
    seen = f"The deck {deck} is named" if deck else "Cards are found"
    line = f"{seen} with the {'earlier' if earlier else 'shipped'} model again."
    print(json.dumps({"deck": deck, "shipped": not earlier}, ensure_ascii=False) if for_programs else line)
    return 0


def from_scratch(args: argparse.Namespace) -> int:
    from tableref.training.recipe import Recipe, shipped_settings
    from tableref.training.start import train
    from vision.home import data_folder

    pictures, learning_rate = shipped_settings(args.network)
    recipe = Recipe(
        output=args.output or data_folder() / "runs",
        pictures=args.pictures or pictures,
        learning_rate=args.learning_rate or learning_rate,
        material=args.material,
        weights=args.weights,
        seed=args.seed,
        device=args.device or "cpu",
        threads=args.threads,
    )
    print(f"Wrote {train(args.network, recipe)}")
    return 0


def as_json(news: dict[str, Any]) -> None:
    print(json.dumps(news, ensure_ascii=False), flush=True)


def in_words(news: dict[str, Any]) -> None:
    match news["stage"]:
        case "start":
            print(
                f"Training on {news['device']}, for about {duration(news['seconds'])}."
                f" {news['learnt']} collected frames to learn from,"
                f" and {news['held_out']} confirmed ones to score on."
                " Ctrl-C stops, and --resume goes on.",
                file=sys.stderr,
            )
        case "preparing" | "training":
            filled, left = BAR * news["done"] // news["total"], news["seconds_left"]
            line = f"{news['stage']:9} [{'#' * filled:{BAR}}] {news['done'] / news['total']:4.0%}"
            line += f", {duration(left)} left" if left else ""
            print(f"{line:72}", end="\r" if filled < BAR else "\n", file=sys.stderr, flush=True)
        case "done":
            for age in ("old", "new"):
                if score := news[age]:
                    named = (
                        f", {score['right']} named rightly, {score['wrong']} wrongly"
                        if score["taught"]
                        else ""
                    )
                    found = f"{score['found']} of {score['cards']} cards found, {score['extra']} extra"
                    print(f"The {age} model: {found}{named}.")
            print(f"Wrote {news['model']}. {'Adopted' if news['adopted'] else 'Not adopted'}: {news['why']}.")
            print(
                "tableref train --go-back undoes that."
                if news["adopted"]
                else "--model FILE tries it all the same."
            )


def duration(seconds: float) -> str:
    if seconds < 90:
        return f"{seconds:.0f} s"
    return f"{seconds / 60:.0f} min" if seconds < 5400 else f"{seconds / 3600:.1f} h"
