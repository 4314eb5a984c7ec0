"""Reads YOLO sets: which pictures there are, in which split, and which list names their classes."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

import yaml

from referee.errors import BadInput
from referee.names import fold, quote, tidy
from tableref.datasets.documents import read_text, reading
from tableref.datasets.formats.files import Files, is_picture, swapped
from tableref.datasets.formats.incoming import Incoming, Marked, Remark, split_in
from tableref.datasets.formats.yolo_rows import Keypoints, shapes_in
from tableref.datasets.shots import SPLITS
from tableref.datasets.unpacking import files_under
from vision.decks.cards import checked_name

NAME_LISTS = ("classes.txt", "_darknet.labels")  # Besides Darknet's own, which end in .names.
SPLIT_LISTS = ("train.txt", "val.txt", "valid.txt", "test.txt")
MOST_CLASSES = 100_000


@dataclass(eq=False)
class Description:
    """A YAML file, or a list of names."""

    path: Path
    names: list[str] | None  # A blank one keeps its number.
    splits: dict[Path, str] = field(default_factory=dict)  # Of the pictures that it declares.
    is_whole: bool = False  # What it does not declare is not of the set.
    keypoints: Keypoints | None = None


def read(files: Files, incoming: Incoming) -> None:
    if not (descriptions := described(files, incoming)):
        return
    beside: dict[Path, list[Description]] = defaultdict(list)
    declaring: dict[Path, list[Description]] = defaultdict(list)
    for each in descriptions:
        beside[each.path.parent].append(each)
        incoming.classes += filter(None, each.names or ())
        for picture in each.splits:
            declaring[picture].append(each)
    others = () if files.named and descriptions[0].is_whole else files.pictures
    used, folders = {each.path for each in descriptions}, set()
    for picture in sorted({*declaring, *others}):
        if (text := next(filter(None, map(files.find, label_places(picture))), None)) is None:
            if picture in declaring:
                incoming.passed_over.add(picture)
                incoming.remark(Remark.UNLABELLED, picture)
            continue
        used.add(text)
        folders.add(text.parent)
        nearest = next((beside[folder] for folder in text.parents if folder in beside), [])
        if picture not in declaring and any(each.is_whole for each in nearest):
            incoming.passed_over.add(picture)
            incoming.remark(Remark.UNDECLARED, picture)
            continue
        own = list(dict.fromkeys([*declaring.get(picture, ()), *nearest]))
        keypoints = next((each.keypoints for each in own if each.keypoints), None)
        splits = {each.splits[picture] for each in own if picture in each.splits}
        split = min(splits, key=SPLITS.index) if splits else files.split_of(picture.parent)
        incoming.pictures.append(
            Marked(picture, text, shapes_in(text, partial(class_named, own), keypoints), split)
        )
    for text in sorted(path for folder in folders for path in folder.glob("[!.]*.txt")):
        if text not in used and not text.name.lower().startswith((*SPLIT_LISTS, *NAME_LISTS, "readme")):
            incoming.remark(Remark.NO_PICTURE, text)


def label_places(picture: Path) -> list[Path]:
    return [*swapped(text := picture.with_suffix(".txt"), "images", "labels", "labelTxt"), text]


def class_named(descriptions: Sequence[Description], number: int) -> str:
    said: dict[str, tuple[str, Path]] = {}
    for each in descriptions:
        if (names := each.names) is None:
            continue
        if not 0 <= number < len(names):
            raise BadInput(f"there is no class '{number}': {each.path.name} names {len(names)}")
        # In a list of lines, some tools count a blank one and some skip it.
        counted = names[number : number + 1] if is_yaml(each.path) else names[: number + 1]
        if not all(counted):
            raise BadInput(f"{each.path.name} has a blank name at or before class {number}")
        said.setdefault(fold(names[number]), (names[number], each.path))
    if len(said) > 1:
        both = " and ".join(f"{quote(name)} in {path.name}" for name, path in said.values())
        raise BadInput(f"class {number} is {both}: import the file that is right, by its name")
    if not said:
        raise BadInput(
            "no data.yaml, classes.txt or .names file is in its folder or above, to name its classes"
        )
    return next(iter(said.values()))[0]


def is_yaml(path: Path) -> bool:
    return path.suffix.lower() in (".yaml", ".yml")


def described(files: Files, incoming: Incoming) -> list[Description]:
    descriptions = []
    for path in files.documents(".yaml", ".yml", ".txt", ".names", ".labels"):
        if is_yaml(path):
            fields = read_yaml(path)
            if "names" in fields or {"nc", "train"} <= fields.keys():
                with reading(path, "a YOLO description: its names must be a list, or numbered from 0"):
                    descriptions.append(from_yaml(path, fields, files, incoming))
            else:
                incoming.remark(Remark.UNREAD, path)
        elif path.name.lower() in NAME_LISTS or path.suffix.lower() == ".names":
            descriptions.append(from_list(path, files))
    return descriptions


def from_list(path: Path, files: Files) -> Description:
    with reading(path, "a list of names"):
        made = Description(path, checked_names(read_text(path).rstrip().splitlines()))
    for listing in filter(None, (files.find(path.with_name(name)) for name in SPLIT_LISTS)):
        for picture in files.listed(listing):
            made.splits.setdefault(picture, split_in(Path(listing.name)) or SPLITS[0])
    return made


def read_yaml(path: Path) -> dict[str, Any]:
    try:
        # This loader leaves every value as text, so that classes named 10 or no stay as they were written.
        fields = yaml.load(text := read_text(path), yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError) as error:
        if "names" not in text.lower():
            return {}
        if isinstance(error, yaml.MarkedYAMLError) and error.problem_mark:
            raise BadInput(f"{path}, line {error.problem_mark.line + 1}: not YAML: {error.problem}") from None
        raise BadInput(f"{path}: not YAML") from None
    return {fold(key): value for key, value in fields.items()} if isinstance(fields, dict) else {}


def from_yaml(path: Path, fields: dict[str, Any], files: Files, incoming: Incoming) -> Description:
    made = Description(path, names_in(fields["names"]) if "names" in fields else None)
    if made.names and "nc" in fields and float(fields["nc"]) != len(made.names):
        raise BadInput(f"nc is {fields['nc']}, but it has {len(made.names)} names")
    if "kpt_shape" in fields:
        count, each = map(int, fields["kpt_shape"])
        if count < 1 or each not in (2, 3):
            raise BadInput("kpt_shape must be the number of keypoints, and 2 or 3")
        made.keypoints = count, each
    # A set that was copied still has the `path` of its first place, so its own folder comes first.
    top = fields.get("path") or "."
    inner, outer = files.follow(top, path.parent), path.parent
    bases = [outer] if inner is None else [inner, outer] if inner.is_relative_to(outer) else [outer, inner]
    for split, key in (("train", "train"), ("val", "val"), ("val", "validation"), ("test", "test")):
        entries = fields.get(key) or []
        for entry in [entries] if isinstance(entries, str) else entries:
            # Roboflow writes ../train/images for a folder beside the file.
            place = files.follow(entry.removeprefix("../"), *bases) or files.follow(entry, *bases)
            if place is None:
                incoming.remark(Remark.NO_SPLIT, Path(entry), entry not in ("null", "~"))
                continue
            made.is_whole = True
            pictures = (
                filter(is_picture, files_under(place)) if place.is_dir() else files.listed(place, *bases)
            )
            for picture in pictures:
                made.splits.setdefault(picture, split)
    source = fields.get("roboflow")
    said = [source.get(key) for key in ("url", "license")] if isinstance(source, dict) else []
    if credit := ", ".join(each for each in said if each and isinstance(each, str)):
        incoming.credits.append(credit)
    return made


def names_in(names: Any) -> list[str]:
    if isinstance(names, str):
        raise ValueError
    if isinstance(names, dict):
        numbered = {int(key): name for key, name in names.items()}
        if sorted(numbered) != list(range(len(numbered))):
            raise ValueError
        names = [numbered[place] for place in range(len(numbered))]
    return checked_names(names)


def checked_names(names: Sequence[str]) -> list[str]:
    if len(names) > MOST_CLASSES:
        raise BadInput(f"more than {MOST_CLASSES:,} classes")
    return [checked_name(name, "a class's name") if fold(tidy(name)) else "" for name in names]
