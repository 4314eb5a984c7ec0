"""Some frames side by side with their labels, to see at a glance whether a set was read rightly."""

from collections.abc import Sequence
from pathlib import Path

import cv2
from PIL import Image, ImageDraw

from referee.errors import BadInput
from tableref.datasets.dataset import Dataset
from tableref.datasets.shots import Shot
from tableref.evaluation.plots import font
from vision.finding import resized
from vision.saving import whole_file

TILE_PIXELS, GAP_PIXELS, ACROSS, MOST_FRAMES = 360, 6, 4, 24
CONFIRMED, DOUBTED, GROUND = (0, 230, 255), (255, 170, 0), (30, 30, 30)


def write_contact_sheet(
    dataset: Dataset, ids: Sequence[str], path: Path, most: int = MOST_FRAMES
) -> Path | None:
    """Of frames from all through the set. None if it could not be made, which costs the set nothing."""
    count = min(most, len(ids))
    try:
        tiles = [tile(dataset, dataset.shot(ids[place * len(ids) // count])) for place in range(count)]
        width, height = (max(each.size[side] for each in tiles) + GAP_PIXELS for side in (0, 1))
        sheet = Image.new("RGB", (min(count, ACROSS) * width, -(-count // ACROSS) * height), GROUND)
        for place, each in enumerate(tiles):
            left, top = (width - each.width) // 2, (height - each.height) // 2
            sheet.paste(each, (place % ACROSS * width + left, place // ACROSS * height + top))
        with whole_file(path) as file:
            sheet.save(file, "JPEG", quality=88)
    except (BadInput, OSError):
        return None
    return path


def tile(dataset: Dataset, shot: Shot) -> Image.Image:
    scale = TILE_PIXELS / max(shot.width, shot.height)
    small = resized(
        dataset.picture(shot), (max(1, round(shot.width * scale)), max(1, round(shot.height * scale)))
    )
    image = Image.fromarray(cv2.cvtColor(small, cv2.COLOR_BGR2RGB))
    draw = ImageDraw.Draw(image)
    outlines = [(it.corners, it.name or "", CONFIRMED if it.confirmed else DOUBTED) for it in shot.labels]
    for corners, name, colour in (*outlines, *((patch, "?", DOUBTED) for patch in shot.patches)):
        points = [(x * scale, y * scale) for x, y in corners]
        draw.line([*points, points[0]], colour, 2)
        # Over the middle of its top edge, since a corner may be nearer to the next card.
        edges = zip(points, [*points[1:], points[0]], strict=True)
        y, x = min(((a[1] + b[1]) / 2, (a[0] + b[0]) / 2) for a, b in edges)
        draw.text((x, max(14, y - 1)), name, colour, font(12), "md", stroke_width=2, stroke_fill=GROUND)
    return image
