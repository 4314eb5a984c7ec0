"""Each card flattened, in a folder for its class: the layout that classifiers are trained on."""

import re
from pathlib import Path

from tableref.datasets.formats.outgoing import Outgoing, shown_labels
from vision.geometry import card_size, flatten, upright
from vision.pictures import read_picture, write_picture

MOST_COVERED = 0.5  # A crop of a card that is covered more is a picture of its cover.
LENGTHS = (32, 448)  # Pixels.

_UNSAFE = re.compile(r'[<>:"/\\|?*%]|^\.|[. ]$|^(?=(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)).', re.IGNORECASE)


def write(outgoing: Outgoing, folder: Path) -> None:
    for item in outgoing.items:
        outgoing.tick()
        picture = read_picture(item.source)
        for place, label in enumerate(shown_labels(item.shot)):
            if label.covered <= MOST_COVERED and (label.name or outgoing.names is None):
                width, length = card_size(label.quad)
                height = round(min(max(length, LENGTHS[0]), LENGTHS[1]))
                flat = flatten(picture, upright(label.quad), max(10, round(height * width / length)), height)
                name = folder_name(outgoing.classes[outgoing.number_of(label)])
                # torchvision refuses an empty folder, so a class has one only where it has a picture.
                (own := folder / item.split / name).mkdir(parents=True, exist_ok=True)
                write_picture(own / f"{item.shot.id}-{place}.jpg", flat)


def folder_name(name: str) -> str:
    """The name itself, with what some system forbids written as in a URL."""
    return _UNSAFE.sub(lambda unsafe: "".join(f"%{byte:02X}" for byte in unsafe[0].encode()), name)
