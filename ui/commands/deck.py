"""`tableref deck`: list, teach, print, share and forget decks."""

import argparse
import json
import re
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from referee.errors import BadInput
from ui.commands import Subparsers

if TYPE_CHECKING:
    from vision.decks import Deck
    from vision.decks.teaching import Lesson

MOST_LISTED = 6  # In a warning: more would bury the line that says what was taught.


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("deck", help="list, teach, print, share and forget decks")
    actions = parser.add_subparsers(title="actions", metavar="ACTION", required=True)

    listing = actions.add_parser("list", help="list the decks, or the cards of one")
    listing.add_argument("name", nargs="?", metavar="NAME", help="list this deck's cards")
    listing.add_argument("--json", action="store_true", help="print a JSON line for each")
    listing.set_defaults(run=run_list)

    teach = actions.add_parser("teach", help="teach a deck from pictures or a video, or add to it")
    teach.add_argument("name", metavar="NAME")
    teach.add_argument(
        "source",
        type=Path,
        metavar="FOLDER|FILE",
        help="a folder of CARD.jpg or CARD/*.jpg, with one card in each; or a picture or a video of many",
    )
    naming = teach.add_mutually_exclusive_group()
    naming.add_argument(
        "--names", nargs="+", metavar="CARD", help="the FILE's cards, row by row; default: numbered kinds"
    )
    naming.add_argument(
        "--in-order", metavar="BOX", help="the FILE has a row for each suit of a pack, or each kind of a game"
    )
    teach.add_argument("--at", type=float, metavar="SECONDS", help="the video's moment; default: the fullest")
    teach.add_argument("--grid", type=grid, metavar="10x7", help="columns and rows, where the cards touch")
    teach.add_argument(
        "--copies", type=int, metavar="N", help="how many of each of these cards the box holds"
    )
    teach.set_defaults(run=run_teach)

    printing = actions.add_parser("print", help="make a PDF of a deck, with backs and cut marks")
    printing.add_argument("name", metavar="NAME")
    printing.add_argument("-o", "--output", type=Path, metavar="FILE.pdf", help="default: NAME.pdf")
    printing.add_argument(
        "--paper", type=str.lower, choices=("a4", "letter"), default="a4", help="default: a4"
    )
    printing.add_argument("--no-backs", action="store_true", help="fronts only, for a one-sided printer")
    printing.set_defaults(run=run_print)

    export = actions.add_parser("export", help="save a deck as one file, to share")
    export.add_argument("name", metavar="NAME")
    export.add_argument("file", nargs="?", type=Path, metavar="FILE", help="default: NAME.deck")
    export.add_argument("-o", "--output", type=Path, metavar="FILE", help="the same as giving FILE")
    export.set_defaults(run=run_export)

    importing = actions.add_parser("import", help="add a deck from an exported file")
    importing.add_argument("file", type=Path, metavar="FILE")
    importing.add_argument("--name", help="keep it under this name instead of its own")
    importing.add_argument("--replace", action="store_true", help="replace a deck of the same name")
    importing.set_defaults(run=run_import)

    forget = actions.add_parser("forget", help="delete a taught deck, some of its cards, or its examples")
    forget.add_argument("name", metavar="NAME")
    forget.add_argument("cards", nargs="*", metavar="CARD", help="only these cards")
    forget.add_argument(
        "--examples", action="store_true", help="only the examples that were added during play"
    )
    forget.set_defaults(run=run_forget)


def run_list(args: argparse.Namespace) -> int:
    from tableref.teaching.needs import games_for
    from vision.decks import deck_names, open_deck

    if args.name:
        return list_cards(open_deck(args.name), args.json)
    names = deck_names()
    for name in names:
        facts: dict[str, object]
        try:
            deck = open_deck(name)
        except (BadInput, OSError) as error:  # One damaged deck must not hide the others.
            facts, text = {"damaged": str(error)}, f"cannot be used: {error}"
        else:
            games = games_for(deck)
            facts = {"built_in": deck.built_in, "cards": deck.size, "faces": len(deck.stored), "games": games}
            origin = "built in" if deck.built_in else "taught"
            text = f"{origin:8}  {contents(deck)}; for {', '.join(games) or 'no game so far'}"
        line = json.dumps({"name": name, **facts}, ensure_ascii=False)
        print(line if args.json else f"{name:{max(map(len, names))}}  {text}")
    return 0


def list_cards(deck: "Deck", as_json: bool) -> int:
    rows = []
    for name, card in deck.cards.items():
        faces = deck.faces_of(name)
        examples = sum(face.example for face in faces)
        rows.append((name, card.kind, card.value, card.copies, len(faces) - examples, examples))
    heads = ("name", "kind", "value", "copies", "faces", "examples")
    if as_json:
        for row in rows:
            print(json.dumps(dict(zip(heads, row, strict=True)), ensure_ascii=False))
        return 0
    table = [["-" if cell is None else str(cell) for cell in row] for row in [heads, *rows]]
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    for line in table:
        print("  ".join(map(str.ljust, line, widths)).rstrip())
    return 0


def run_teach(args: argparse.Namespace) -> int:
    from tableref.teaching.needs import likely_game, missing_cards, strangers
    from vision.decks.manifest import MAX_COPIES, suggestion

    if args.copies is not None and not 1 <= args.copies <= MAX_COPIES:
        raise BadInput(f"--copies must be from 1 to {MAX_COPIES:,}")
    lesson = taught(args)
    print(f"Taught {counted(lesson.new_faces, 'new face')}. {lesson.deck.name} has {contents(lesson.deck)}.")
    warn("hard to tell apart, so teach closer pictures", [" and ".join(pair) for pair in lesson.lookalikes])
    if game := likely_game(lesson.deck.cards):
        missing = missing_cards(game, lesson.deck.cards)
        warn("no picture yet of", missing)
        for name in strangers(game, lesson.deck.cards):
            if advice := suggestion(name, missing):
                print(f"warning: {game} has no card {name}{advice}", file=sys.stderr)
    return 0


def taught(args: argparse.Namespace) -> "Lesson":
    from referee.names import Choices
    from tableref.teaching.needs import NAMES
    from tableref.teaching.one_picture import ORDINARY_PACK, cut_out, teach_in_order, teach_named
    from vision.decks.teaching import teach_folder

    if not args.source.is_file():
        if args.names or args.in_order or args.grid or args.at is not None:
            cause = "a folder's cards are named by their files" if args.source.is_dir() else "no such file"
            raise BadInput(f"{args.source}: {cause}")
        progress = show_progress if sys.stderr.isatty() else None
        return teach_folder(args.name, args.source, args.copies, progress)
    box = args.in_order and Choices("box", [ORDINARY_PACK, *NAMES]).pick(args.in_order)
    cut = cut_out(args.source, args.at, args.grid)
    if args.names:
        return teach_named(args.name, args.source, cut, args.names, args.copies)
    return teach_in_order(args.name, args.source, cut, box, args.copies)


def grid(text: str) -> tuple[int, int]:
    if not (read := re.fullmatch(r"([1-9]\d?) ?[xX×] ?([1-9]\d?)", text.strip())):
        raise argparse.ArgumentTypeError("give columns and rows, each under 100, like 10x7")
    return int(read[1]), int(read[2])


def warn(of: str, things: list[str]) -> None:
    if things:
        rest = [f"{len(things) - MOST_LISTED} more"] if len(things) > MOST_LISTED else []
        print(f"warning: {of}: {'; '.join(things[:MOST_LISTED] + rest)}", file=sys.stderr)


def show_progress(done: int, total: int) -> None:
    print(f"picture {done} of {total}" if done < total else " " * 24, end="\r", file=sys.stderr)


def run_print(args: argparse.Namespace) -> int:
    from tableref.printing.sheets import print_deck
    from vision.decks import open_deck
    from vision.decks.shelf import file_stem

    deck = open_deck(args.name)
    path = args.output or Path(f"{file_stem(deck.name)}.pdf")
    sheets = print_deck(deck, path, args.paper, backs=not args.no_backs)
    sides = "on one side" if args.no_backs else "on both sides, flipped on the long edge"
    print(f"Wrote {path}: {counted(sheets, 'sheet')} of {args.paper.title()}. Print at 100%, {sides}.")
    return 0


def run_export(args: argparse.Namespace) -> int:
    from vision.decks import open_deck
    from vision.decks.sharing import SUFFIX, export_deck
    from vision.decks.shelf import file_stem

    deck = open_deck(args.name)
    path = args.output or args.file or Path(file_stem(deck.name) + SUFFIX)
    export_deck(deck, path)
    print(f"Wrote {path}: {contents(deck)}.")
    return 0


def run_import(args: argparse.Namespace) -> int:
    from vision.decks.sharing import import_deck

    deck = import_deck(args.file, args.name, args.replace)
    print(f"Imported {deck.name}: {contents(deck)}.")
    return 0


def run_forget(args: argparse.Namespace) -> int:
    from vision.decks import open_deck
    from vision.decks.editing import forget_cards, forget_deck, forget_examples

    if args.examples:
        print(f"Forgot {counted(forget_examples(args.name, args.cards), 'example')} of {args.name}.")
    elif args.cards:
        forget_cards(args.name, args.cards)
        print(f"Forgot {', '.join(args.cards)}. {args.name} has {contents(open_deck(args.name))}.")
    else:
        forget_deck(args.name)
        print(f"Forgot the deck {args.name}.")
    return 0


def contents(deck: "Deck") -> str:
    kinds = {card.kind for card in deck.cards.values()}
    cards = counted(deck.size, "card") if deck.size else counted(len(deck.cards), "name")
    return f"{cards} of {counted(len(kinds), 'kind')}, {counted(len(deck.stored), 'face')}"


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"
