"""Reads Pascal VOC sets: an XML file for each picture."""

from math import radians
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from referee.errors import BadInput
from tableref.datasets.documents import number, read_text, reading
from tableref.datasets.formats.files import Files, swapped
from tableref.datasets.formats.incoming import Incoming, Marked, Remark, Shape, box, pairs, size_of
from tableref.datasets.shots import SPLITS
from vision.decks.cards import checked_name
from vision.pictures import SUFFIXES


def read(files: Files, incoming: Incoming) -> None:
    splits: dict[Path, dict[str, str]] = {}
    for path in files.documents(".xml"):
        if (annotation := parsed(path)) is None:
            incoming.remark(Remark.UNREAD, path)
            continue
        with reading(path, "a Pascal VOC file"):
            picture, shapes = picture_of(path, annotation, files), []
            for place, thing in enumerate(annotation.findall("object"), 1):
                with reading(f"object {place}", "a name with a box"):
                    shapes.append(shape_of(thing, f"object {place}"))
            size = size_of(
                *(number(annotation.findtext(f"size/{side}") or 0) for side in ("width", "height"))
            )
        if (top := path.parent.parent) not in splits:
            splits[top] = image_sets(top, files)
        split = splits[top].get(path.stem) or files.split_of(path.parent)
        incoming.classes += (shape.name for shape in shapes)
        incoming.pictures.append(Marked(picture, path, shapes, split, size))


def parsed(path: Path) -> Element | None:
    """None for any other XML file."""
    text = read_text(path)
    try:
        root = ElementTree.fromstring(text.lstrip())
    except ElementTree.ParseError as error:
        if "<annotation" in text:
            raise BadInput(f"{path}, line {error.position[0]}: not XML") from None
        return None
    return root if root.tag == "annotation" else None


def picture_of(path: Path, annotation: Element, files: Files) -> Path:
    """VOC's loaders go by the file's own name. The name inside it is stale once pictures are renamed."""
    places = [path, *swapped(path, "annotations", "JPEGImages", "images"), *swapped(path, "labels", "images")]
    written = annotation.findtext("filename") or path.stem
    suffixes = [Path(written).suffix, *sorted(SUFFIXES)]
    same_name = (
        files.find(it.with_suffix(end)) for it in places for end in suffixes if end.lower() in SUFFIXES
    )
    return next(filter(None, same_name), None) or files.picture(written, *(place.parent for place in places))


def image_sets(top: Path, files: Files) -> dict[str, str]:
    lists = ((split, files.find(top / "ImageSets" / "Main" / f"{split}.txt")) for split in reversed(SPLITS))
    return {line.strip(): split for split, path in lists if path for line in read_text(path).splitlines()}


def shape_of(thing: Element, place: str) -> Shape:
    def numbers(parent: str, *tags: str) -> list[float]:
        texts = {tag: text for tag in tags if (text := thing.findtext(f"{parent}/{tag}")) is not None}
        return [number(texts[tag]) for tag in tags]

    name = checked_name(thing.findtext("name") or "", "its name")
    if thing.find("robndbox") is not None:  # roLabelImg's.
        x, y, width, height, turn = numbers("robndbox", "cx", "cy", "w", "h", "angle")
        return Shape(name, box(x - width / 2, y - height / 2, width, height, turn), place=place)
    if points := len(thing.findall("polygon/*")) // 2 * (thing.find("polygon/x1") is not None):  # Roboflow's.
        tags = (f"{axis}{point}" for point in range(1, points + 1) for axis in "xy")
        return Shape(name, pairs(numbers("polygon", *tags)), place=place)
    left, top, right, bottom = numbers("bndbox", "xmin", "ymin", "xmax", "ymax")
    turn = radians(number(thing.findtext("attributes/attribute[name='rotation']/value") or 0))  # CVAT's.
    return Shape(name, box(left, top, right - left, bottom - top, turn), box_only=not turn, place=place)
