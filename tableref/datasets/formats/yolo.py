"""YOLO sets: a text file for each picture, with a line for each card."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import yaml

from referee.errors import BadInput
from referee.names import fold, quote
from tableref.datasets.documents import number, read_text, reading
from tableref.datasets.formats.incoming import Incoming, Marked, Shape, box, pairs, split_in
from tableref.datasets.formats.outgoing import Outgoing, box_inside, corners_inside, shown_labels
from tableref.datasets.shots import Label, Shot
from vision.decks.cards import checked_name
from vision.pictures import SUFFIXES

DESCRIPTION = "data.yaml"
NAME_LISTS = ("classes.txt", "obj.names", "_darknet.labels")  # Label Studio's, CVAT's and Roboflow's.
MOST_CLASSES = 100_000
FURTHEST = 2.0  # Picture sides. A number beyond this is in pixels, which the format does not have.


def write(outgoing: Outgoing, folder: Path, oriented: bool) -> None:
    for item in outgoing.copying(folder):
        shot, path = item.shot, folder / "labels" / item.split / f"{item.shot.id}.txt"
        lines = (
            f"{outgoing.number_of(label)} {numbers_of(label, shot, oriented)}\n"
            for label in shown_labels(shot)
        )
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("".join(lines), encoding="utf-8", newline="\n")
    # With no `path`, the folders are found beside this file. Ultralytics insists on `train` and `val`.
    parts = dict.fromkeys(("train", "val"), f"images/{outgoing.splits[0]}")
    parts |= {split: f"images/{split}" for split in outgoing.splits}
    description = {**parts, "names": dict(enumerate(outgoing.classes))}
    (folder / DESCRIPTION).write_bytes(
        yaml.safe_dump(description, allow_unicode=True, sort_keys=False, encoding="utf-8")
    )


def numbers_of(label: Label, shot: Shot, oriented: bool) -> str:
    left, top, right, bottom = box_inside(label, shot)
    upright = ((left + right) / 2, (top + bottom) / 2), (right - left, bottom - top)
    fractions = np.divide(corners_inside(label, shot) if oriented else upright, (shot.width, shot.height))
    return " ".join(f"{fraction:.6f}" for fraction in fractions.ravel())


def read(root: Path, files: Sequence[Path]) -> Incoming | None:
    """None if it is no YOLO set. The paths in a description are often another machine's, and go unread."""
    incoming = described(files)
    if incoming is None:
        return None
    texts = {fold(path.with_suffix("").as_posix()): path for path in files if path.suffix.lower() == ".txt"}
    for picture in (path for path in files if path.suffix.lower() in SUFFIXES):
        places = (fold(place.as_posix()) for place in label_places(picture))
        if text := next((texts[place] for place in places if place in texts), None):
            split = split_in(picture.parent.relative_to(root))
            incoming.pictures.append(Marked(picture, shapes_in(text, incoming.classes), split))
        else:
            incoming.unlabelled += 1
    return incoming


def label_places(picture: Path) -> list[Path]:
    """Beside the picture, or where the last `images` in its path is `labels`."""
    parts = picture.with_suffix("").parts
    last = max((place for place, part in enumerate(parts[:-1]) if part.lower() == "images"), default=None)
    others = (
        []
        if last is None
        else [Path(*parts[:last], name, *parts[last + 1 :]) for name in ("labels", "labelTxt")]
    )
    return [*others, Path(*parts)]


def described(files: Sequence[Path]) -> Incoming | None:
    for path in sorted(files, key=lambda path: (len(path.parts), path.name.lower() != DESCRIPTION)):
        if path.name.lower() in NAME_LISTS:
            lines = [line for line in read_text(path).splitlines() if line.strip()]
            return Incoming([checked_name(line, f"{path}: a class's name") for line in lines])
        if path.suffix.lower() in (".yaml", ".yml") and "names" in (fields := read_yaml(path)):
            with reading(path, "a YOLO description: its names must be a list, or numbered from 0"):
                return Incoming(classes_in(fields["names"]), credits=credits_in(fields))
    return None


def read_yaml(path: Path) -> dict[str, Any]:
    try:
        # This loader leaves every value as text, so that classes named 10 or no stay as they were written.
        fields = yaml.load(read_text(path), yaml.BaseLoader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise BadInput(f"{path}, line {line}: not YAML: {error.problem}") from None
    except (yaml.YAMLError, RecursionError):
        raise BadInput(f"{path}: not YAML") from None
    return {fold(key): value for key, value in fields.items()} if isinstance(fields, dict) else {}


def classes_in(names: Any) -> list[str]:
    if isinstance(names, str) or len(names) > MOST_CLASSES:
        raise ValueError
    if isinstance(names, dict):
        numbered = {int(key): name for key, name in names.items()}
        names = [numbered[place] for place in range(len(numbered))]
    return [checked_name(name, "a class's name") for name in names]


def credits_in(fields: dict[str, Any]) -> list[str]:
    source = fields.get("roboflow")
    said = [source.get(key) for key in ("url", "license")] if isinstance(source, dict) else []
    return [credit] if (credit := ", ".join(each for each in said if each and isinstance(each, str))) else []


def shapes_in(path: Path, classes: Sequence[str]) -> list[Shape]:
    shapes = []
    for place, line in enumerate(read_text(path).splitlines(), 1):
        if words := line.split():
            with reading(f"{path}, line {place}", "a class with a box or a polygon"):
                shapes.append(dota_shape(words) if "labelTxt" in path.parts else shape(words, classes))
    return shapes


def shape(words: list[str], classes: Sequence[str]) -> Shape:
    kind, *numbers = map(number, words)
    if not kind.is_integer() or not 0 <= kind < len(classes):
        raise BadInput(f"there is no class {quote(words[0])}: the set names {len(classes)}")
    numbers = numbers[: len(numbers) // 2 * 2]  # CVAT may end a line with a track's number.
    if len(numbers) < 4:
        raise ValueError
    if max(map(abs, numbers)) > FURTHEST:
        raise BadInput("places must be fractions of the picture, not pixels")
    if len(numbers) > 4:
        return Shape(classes[int(kind)], pairs(numbers), fractions=True)
    x, y, width, height = numbers
    return Shape(classes[int(kind)], box(x - width / 2, y - height / 2, width, height), True, True)


def dota_shape(words: list[str]) -> Shape:
    """Roboflow's YOLOv5 oriented boxes: four corners in pixels, the name, and a difficulty."""
    name = checked_name(" ".join(words[8:-1]) or words[8], "a class's name")
    return Shape(name, pairs([number(word) for word in words[:8]]))
