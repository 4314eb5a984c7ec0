"""`tableref dataset`: collect, name, list, export, import, merge and delete datasets."""

import argparse
import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

from referee.errors import BadInput
from ui.commands import Subparsers
from ui.commands.deck import counted
from ui.commands.train import positive

if TYPE_CHECKING:
    from tableref.datasets.cropping import Crop
    from tableref.datasets.recording import Recording

RAREST_ASKED = 5  # Names.


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("dataset", help="collect, export and import labelled frames")
    actions = parser.add_subparsers(title="actions", metavar="ACTION", required=True)

    collect = actions.add_parser("collect", help="keep and label the frames that add something")
    collect.add_argument(
        "source", metavar="SOURCE", help="a camera, `phone`, a video file, or a folder of photos"
    )
    collect.add_argument("--name", required=True, help="the dataset, which is added to if it exists")
    collect.add_argument("--deck", help="name the cards from this deck; default: the dataset's own")
    collect.add_argument("--model", type=Path, metavar="FILE", help="see with this YOLO model (.onnx or .pt)")
    collect.add_argument("--frames", type=positive, metavar="N", help="stop after N, and ask for each layout")
    collect.add_argument(
        "--crop",
        nargs="?",
        type=crop,
        const=True,
        metavar="L,T,R,B",
        help="keep only the table around the cards (a camera's default), or this part, in fractions",
    )
    collect.add_argument(
        "--no-crop", dest="crop", action="store_false", default=None, help="keep whole frames, with any faces"
    )
    collect.set_defaults(run=run_collect)

    naming = actions.add_parser("name", help="name a dataset's unnamed cards from a deck")
    naming.add_argument("name", metavar="NAME")
    naming.add_argument("--deck", help="default: the dataset's own")
    naming.set_defaults(run=run_name)

    scenes = actions.add_parser("scenes", help="make synthetic pictures of a deck on your own table")
    scenes.add_argument(
        "photos", nargs="+", type=Path, metavar="PHOTO", help="of the table, with a card for size"
    )
    scenes.add_argument("--deck", required=True)
    scenes.add_argument("--name", help="the dataset, which is added to if it exists; default: DECK scenes")
    scenes.add_argument("--frames", type=positive, default=1000, metavar="N", help="default: 1000")
    scenes.add_argument("--seed", type=int, help="the same seed gives the same pictures")
    scenes.add_argument(
        "-o", "--output", dest="folder", type=Path, metavar="FOLDER", help="export it here too"
    )
    add_format(scenes)
    scenes.set_defaults(run=run_scenes, one_class=None)

    listing = actions.add_parser("list", help="list the datasets, or count the names in one")
    listing.add_argument("name", nargs="?", metavar="NAME")
    listing.add_argument("--json", action="store_true", help="print a JSON line for each")
    listing.set_defaults(run=run_list)

    export = actions.add_parser("export", help="write a dataset for other programs")
    export.add_argument("name", metavar="NAME")
    export.add_argument("folder", type=Path, metavar="FOLDER", help="a new or empty folder, or FILE.zip")
    add_format(export)
    export.add_argument("--one-class", action="store_true", default=None, help="one class for all cards")
    export.set_defaults(run=run_export)

    importing = actions.add_parser("import", help="read a YOLO, COCO, Pascal VOC or LabelMe set")
    importing.add_argument(
        "source", type=Path, metavar="FOLDER", help="a folder, a zip, or a file such as data.yaml"
    )
    importing.add_argument(
        "--name", help="the dataset, which is added to if it exists; default: the folder's"
    )
    importing.set_defaults(run=run_import)

    merge = actions.add_parser("merge", help="copy the frames of some datasets into another")
    merge.add_argument("names", nargs="+", metavar="NAME")
    merge.add_argument("--into", required=True, metavar="NAME", help="a new dataset, or one that exists")
    merge.set_defaults(run=run_merge)

    delete = actions.add_parser("delete", help="delete a dataset and its pictures")
    delete.add_argument("name", metavar="NAME")
    delete.set_defaults(run=run_delete)


def add_format(parser: argparse.ArgumentParser) -> None:
    formats = ("yolo-obb", "yolo", "coco", "crops")
    parser.add_argument(
        "--format", type=str.lower, choices=formats, default=formats[0], help="default: yolo-obb"
    )


def crop(text: str) -> "Crop":
    try:
        left, top, right, bottom = map(float, text.split(","))
        if 0 <= left < right <= 1 and 0 <= top < bottom <= 1:
            return left, top, right, bottom
    except ValueError:
        pass
    raise argparse.ArgumentTypeError("give left, top, right and bottom as fractions, such as 0.1,0.2,0.9,1")


def say(line: str) -> None:
    print(line, file=sys.stderr, flush=True)


def run_collect(args: argparse.Namespace) -> int:
    from tableref.datasets.collecting import collect_frames, collect_photos, photos_under
    from tableref.datasets.recording import Recording
    from tableref.sources import open_source

    def begin(live: bool, usual: "Crop") -> Recording:
        crop = usual if args.crop is None else args.crop
        recording = Recording(args.name, args.deck, args.model, crop, args.frames)
        if named := recording.name_earlier_frames(show_progress):
            print(f"Named {counted(named, 'card')} in frames that it already held.")
        guide(recording, args.frames, live)
        return recording

    def warn(line: str) -> None:
        say(f"warning: {line}")

    if args.source and Path(args.source).is_dir():
        photos = photos_under(Path(args.source))
        if not collect_photos(recording := begin(live=False, usual=False), photos, warn):
            raise BadInput(f"{args.source}: none of its pictures could be read")
    else:
        with open_source(args.source, report=warn) as source:
            recording = begin(source.live, usual=source.live or "paint")
            try:
                collect_frames(recording, source)
            except KeyboardInterrupt:
                if not source.live:  # For a camera it is the usual way to end.
                    raise
    facts = facts_of(recording.dataset.name)
    print(f"Kept {counted(recording.saved, 'frame')}. {recording.dataset.name} has {contents(facts)}.")
    return 0


def run_name(args: argparse.Namespace) -> int:
    from tableref.datasets.dataset import open_dataset
    from tableref.datasets.recording import Recording

    dataset = open_dataset(args.name)
    if not (args.deck or dataset.deck):
        raise BadInput(f"dataset {dataset.name}: it has no deck of its own: give --deck")
    named = Recording(dataset.name, args.deck).name_earlier_frames(show_progress)
    print(f"Named {counted(named, 'card')}. {dataset.name} has {contents(facts_of(dataset.name))}.")
    return 0


def run_scenes(args: argparse.Namespace) -> int:
    from tableref.datasets.exporting import refuse_if_taken
    from tableref.datasets.scenes import make_scenes

    if args.folder:
        refuse_if_taken(args.folder)
    args.name = args.name or f"{args.deck} scenes"
    make_scenes(args.deck, args.photos, args.frames, args.name, args.seed, show_progress)
    print(f"Made {counted(args.frames, 'synthetic frame')}. {args.name} has {contents(facts_of(args.name))}.")
    return run_export(args) if args.folder else 0


def guide(recording: "Recording", frames: int | None, live: bool) -> None:
    """Shows the progress, and tells whoever lays the cards when to go on, and with which."""
    from tableref.datasets.counts import Rarity
    from tableref.datasets.shots import Reason, Shot

    rarity = Rarity(recording.dataset)

    def wanted() -> str:
        return f" Rarest: {', '.join(names)}." if (names := rarity.rarest(RAREST_ASKED)) else ""

    def tell(shot: Shot) -> None:
        rarity.note(shot)
        line = (
            f"Frame {recording.saved}{f' of {frames}' if frames else ''}: {counted(len(shot.labels), 'card')}"
        )
        line += ", held for review." if shot.held else "."
        if frames and shot.reason is Reason.CHANGED and not recording.full:
            line += f"\a Next layout, please.{wanted()}" if live else wanted()
        say(line)

    if live:
        say(f"Lay out some cards, and take your hands away. Ctrl-C ends.{wanted() if frames else ''}")
    recording.listener = tell


def facts_of(name: str) -> dict[str, Any]:
    from tableref.datasets.dataset import open_dataset

    dataset = open_dataset(name)
    shots = dataset.shots()
    return {
        "deck": dataset.deck,
        "frames": len(shots),
        "labels": sum(len(shot.labels) for shot in shots),
        "confirmed": sum(shot.confirmed and not shot.synthetic for shot in shots),
        "synthetic": sum(shot.synthetic for shot in shots),
        "held": sum(shot.held for shot in shots),
        "unnamed": sum(shot.unnamed for shot in shots),
    }


def contents(facts: dict[str, Any]) -> str:
    notes = {"confirmed": "confirmed", "held": "held for review", "unnamed": "with an unnamed card"}
    notes["synthetic"] = "synthetic"
    said = ", ".join(f"{facts[key]} {note}" for key, note in notes.items() if facts[key])
    frames, labels = counted(facts["frames"], "frame"), counted(facts["labels"], "label")
    return f"{frames}{f' ({said})' if said else ''} and {labels}"


def run_list(args: argparse.Namespace) -> int:
    from tableref.datasets.counts import count_names, names_wanted
    from tableref.datasets.dataset import dataset_names, open_dataset

    rows: list[tuple[str | None, dict[str, object], str]] = []
    if args.name:
        dataset = open_dataset(args.name)
        for count in count_names(names_wanted(dataset), dataset.shots()):
            text = f"{count.labels} ({count.confirmed} confirmed)" if count.labels else "missing"
            rows.append((count.name, {"labels": count.labels, "confirmed": count.confirmed}, text))
    for name in () if args.name else dataset_names():
        try:
            rows.append((name, facts := facts_of(name), contents(facts)))
        except (BadInput, OSError) as error:  # One damaged set must not hide the others.
            rows.append((name, {"damaged": str(error)}, f"cannot be used: {error}"))
    if not rows and not args.name:
        say("No datasets yet: tableref dataset collect makes one.")
    width = max((len(name or "(unnamed)") for name, *_ in rows), default=0)
    for title, facts, text in rows:
        line = json.dumps({"name": title, **facts}, ensure_ascii=False)
        print(line if args.json else f"{title or '(unnamed)':{width}}  {text}")
    return 0


def show_progress(done: int, total: int) -> bool:
    if sys.stderr.isatty():
        print(f"frame {done + 1} of {total}" if done + 1 < total else " " * 30, end="\r", file=sys.stderr)
    return True


def run_export(args: argparse.Namespace) -> int:
    from tableref.datasets.dataset import open_dataset
    from tableref.datasets.exporting import export

    if done := export(open_dataset(args.name), args.folder, args.format, args.one_class, show_progress):
        print(f"Wrote {args.folder}: {done.summary}.")
    return 0


def run_import(args: argparse.Namespace) -> int:
    from tableref.datasets.importing import import_set
    from tableref.datasets.unpacking import usual_name

    name = args.name or usual_name(args.source)
    if done := import_set(args.source, name, show_progress):
        labels = [label for shot in done.found for label in shot.labels]
        names = {label.name for label in labels if label.name}
        of_names = f" of {counted(len(names), 'name')}" if names else ", unnamed"
        splits = ", ".join(f"{size} {split}" for split, size in done.splits.items())
        frames = counted(len(done.found), "frame") + (f" ({splits})" if splits else "")
        print(f"Found {frames} with {counted(len(labels), 'label')}{of_names}.")
        for remark, count, example in done.remarks:
            print(f"{remark.format(count)} ({example}{', …' * (count > 1)})")
        print(f"Imported {counted(done.added, 'frame')}. {done.dataset.name} has {contents(facts_of(name))}.")
        if done.contact_sheet:
            print(f"Look at {done.contact_sheet} to see that the labels lie on the cards.")
    return 0


def run_merge(args: argparse.Namespace) -> int:
    from tableref.datasets.merging import merge

    print(f"{merge(args.names, args.into).name} has {contents(facts_of(args.into))}.")
    return 0


def run_delete(args: argparse.Namespace) -> int:
    from tableref.datasets.dataset import delete_dataset

    delete_dataset(args.name)
    print(f"Deleted the dataset {args.name}.")
    return 0
