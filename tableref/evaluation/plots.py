"""The confusion plot, and the contact sheet of the failures."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import cv2
from PIL import Image, ImageDraw, ImageFont

from tableref.evaluation.scoring import Outcome
from vision.saving import whole_file
from vision.types import Picture

CONFUSION, FAILURES = "confusion.png", "failures.png"
FONTS = ("DejaVuSans.ttf", "segoeui.ttf", "Arial Unicode.ttf", "arial.ttf")  # These have Persian letters.
INK, FAINT, RULE = (25, 25, 25), (110, 110, 110), (225, 225, 225)
RIGHT = (0, 114, 178)
COLOURS = {"wrong": (200, 30, 30), "missed": (213, 94, 0), "extra": (150, 60, 170), "unsure": (120, 120, 120)}
TILE, CAPTION, TILES_ACROSS, MOST_TILES = 200, 40, 8, 240
CELL, MARGIN, MOST_NAMES, LONGEST_NAME = 22, 16, 120, 24

Confusion = Counter[tuple[str, str]]  # What a card is, and what it was taken for.
UNSURE, MISSED, NO_CARD, CARD = "(unsure)", "(missed)", "(no card)", "(card)"


@dataclass(frozen=True)
class Mistake:
    failure: str
    outcome: Outcome
    photo: str
    image: Image.Image


class Plots:
    def __init__(self) -> None:
        self.confusion: Confusion = Counter()
        self.failures: Counter[str] = Counter()
        self._tiles: dict[str, list[Mistake]] = {failure: [] for failure in COLOURS}

    def note(self, photo_set: str, photo: str, picture: Picture, outcomes: Sequence[Outcome]) -> None:
        for outcome in outcomes:
            self.confusion[cell_of(outcome)] += 1
            if failure := outcome.failure:
                self.failures[failure] += 1
                if len(self._tiles[failure]) < MOST_TILES:
                    image = tile(picture, outcome, failure)
                    self._tiles[failure].append(Mistake(failure, outcome, f"{photo}, {photo_set}", image))

    @property
    def mistakes(self) -> list[Mistake]:
        """The worst kind first."""
        return [each for kind in self._tiles.values() for each in kind][:MOST_TILES]

    def write(self, folder: Path) -> list[Path]:
        folder.mkdir(parents=True, exist_ok=True)
        for name, image in ((CONFUSION, confusion_plot(self.confusion)), (FAILURES, self._sheet())):
            with whole_file(folder / name) as file:
                image.save(file, "PNG", compress_level=2)
        return [folder / CONFUSION, folder / FAILURES]

    def _sheet(self) -> Image.Image:
        tiles = self.mistakes
        title = ", ".join(f"{self.failures[kind]} {kind}" for kind in COLOURS) if tiles else "No failures"
        if len(tiles) < self.failures.total():
            title += f"; the first {len(tiles)} are shown"
        across, rows = min(max(len(tiles), 2), TILES_ACROSS), -(-len(tiles) // TILES_ACROSS)
        sheet = Image.new("RGB", (across * (TILE + 6) + 6, CAPTION + rows * (TILE + CAPTION)), "white")
        ImageDraw.Draw(sheet).text((6, 10), title, INK, font(16))
        for place, each in enumerate(tiles):
            row, column = divmod(place, TILES_ACROSS)
            sheet.paste(captioned(each), (6 + column * (TILE + 6), CAPTION + row * (TILE + CAPTION)))
        return sheet


def cell_of(outcome: Outcome) -> tuple[str, str]:
    if outcome.kind == "extra":
        return NO_CARD, CARD
    if outcome.kind == "missed":
        return outcome.taught or CARD, MISSED
    return (outcome.taught, outcome.said or UNSURE) if outcome.taught else (CARD, CARD)


@cache
def font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    for name in FONTS:
        with suppress(OSError):
            return ImageFont.truetype(name, size)
    return ImageFont.load_default(size)


def tile(picture: Picture, outcome: Outcome, failure: str) -> Image.Image:
    left, top, right, bottom = outcome.box
    side = 1.4 * max(right - left, bottom - top, 8)
    x, y = (left + right - side) / 2, (top + bottom - side) / 2
    x0, y0 = max(0, int(x)), max(0, int(y))
    part, scale = picture[y0 : max(0, int(y + side)), x0 : max(0, int(x + side))], TILE / side
    image = Image.new("RGB", (TILE, TILE), "white")
    if part.size:
        size = (max(1, round(part.shape[1] * scale)), max(1, round(part.shape[0] * scale)))
        shown = Image.fromarray(cv2.cvtColor(part, cv2.COLOR_BGR2RGB)).resize(size)
        image.paste(shown, (round((x0 - x) * scale), round((y0 - y) * scale)))
    draw = ImageDraw.Draw(image)
    xs, ys = (
        sorted((edge - at) * scale for edge in two) for at, two in ((x, (left, right)), (y, (top, bottom)))
    )
    draw.rectangle((xs[0], ys[0], xs[1], ys[1]), outline=COLOURS[failure], width=2)
    return image


def captioned(mistake: Mistake) -> Image.Image:
    image = Image.new("RGB", (TILE, TILE + CAPTION), "white")
    image.paste(mistake.image)
    draw, failure, outcome = ImageDraw.Draw(image), mistake.failure, mistake.outcome
    names = " as ".join(name for name in (outcome.taught, outcome.said) if name)
    draw.text((0, TILE + 2), f"{failure}: {names}" if names else failure, COLOURS[failure], font(13))
    draw.text((0, TILE + 19), mistake.photo, FAINT, font(10))
    return image


def confusion_plot(confusion: Confusion) -> Image.Image:
    """A row for each true name, and a column for each answer. Of a large deck, the names that fail most."""
    mistakes: Counter[str] = Counter()
    for (truth, said), count in confusion.items():
        for name in {truth, said} - {UNSURE, MISSED, NO_CARD, CARD}:
            mistakes[name] += count * (truth != said)
    names = sorted(name for name, _ in mistakes.most_common(MOST_NAMES))
    rows, columns = [*names, CARD, NO_CARD], [*names, CARD, UNSURE, MISSED]
    title = "Rows: the label. Columns: the answer. (card) has no taught name."
    if len(names) < len(mistakes):
        title += f" The {len(names)} worst of {len(mistakes)} names."
    edge = MARGIN + 6 + round(max(font(12).getlength(name[:LONGEST_NAME]) for name in rows + columns))
    cell = CELL if len(names) > 12 else 2 * CELL
    width = max(edge + cell * len(columns), round(font(14).getlength(title)) + MARGIN) + MARGIN
    top = edge + CAPTION
    image = Image.new("RGB", (width, top + cell * len(rows) + MARGIN), "white")
    draw = ImageDraw.Draw(image)
    draw.text((MARGIN, MARGIN), title, INK, font(14))
    heads = Image.new("RGB", (edge, cell * len(columns)), "white")
    for place, name in enumerate(columns):
        ImageDraw.Draw(heads).text((6, (place + 0.5) * cell), name[:LONGEST_NAME], INK, font(12), "lm")
    image.paste(heads.rotate(90, expand=True), (edge, CAPTION))
    for row, truth in enumerate(rows):
        y = top + row * cell
        draw.text((edge - 6, y + cell / 2), truth[:LONGEST_NAME], INK, font(12), "rm")
        total = sum(confusion[truth, said] for said in columns)
        for column, said in enumerate(columns):
            x, count = edge + column * cell, confusion[truth, said]
            depth = 0.25 + 0.75 * count / total if count else 0
            fill = tuple(round(255 - (255 - part) * depth) for part in colour_of(truth, said))
            draw.rectangle((x, y, x + cell, y + cell), fill, RULE)
            if count:
                ink = "white" if depth > 0.6 else INK
                draw.text((x + cell / 2, y + cell / 2), str(count), ink, font(11), "mm")
    return image


def colour_of(truth: str, said: str) -> tuple[int, int, int]:
    kind = "extra" if truth == NO_CARD else {UNSURE: "unsure", MISSED: "missed"}.get(said, "wrong")
    return RIGHT if truth == said else COLOURS[kind]
