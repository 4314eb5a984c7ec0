"""Redraws the pictures and manifests of the built-in decks: `python -m tableref.printing.redraw`."""

import io
import sys
from dataclasses import replace
from pathlib import Path

import pypdfium2
from PIL import Image
from reportlab.pdfgen.canvas import Canvas

from referee.cards import usual_card
from tableref.printing.art.designs import DESIGNS, Design
from tableref.printing.art.layouts import CARD_LENGTH, CARD_WIDTH
from tableref.printing.art.pen import Pen
from vision.decks.manifest import FACES, MANIFEST, Entry, Manifest, manifest_bytes
from vision.decks.shelf import built_in_folder

PIXELS_PER_MM = 6  # Sharp at the largest size that the window shows a card.


def rendered(design: Design) -> Image.Image:
    page = io.BytesIO()
    canvas = Canvas(page, pagesize=(CARD_WIDTH, CARD_LENGTH))
    canvas.transform(1, 0, 0, -1, CARD_WIDTH / 2, CARD_LENGTH / 2)
    design.draw(Pen(canvas))
    canvas.save()
    with pypdfium2.PdfDocument(page.getvalue()) as document:
        picture: Image.Image = document[0].render(scale=PIXELS_PER_MM).to_pil().convert("RGB")
    return picture


def redraw(deck: str, folder: Path) -> None:
    (folder / FACES).mkdir(parents=True, exist_ok=True)
    entries = {}
    for name, design in DESIGNS[deck].items():
        picture = rendered(design).quantize(design.colours, Image.Quantize.MAXCOVERAGE, kmeans=1)
        picture.save(folder / FACES / f"{name}.png", optimize=True)
        entries[name] = Entry(replace(usual_card(name), copies=design.copies), (f"{name}.png",))
    (folder / MANIFEST).write_bytes(manifest_bytes(Manifest(deck, entries)))


if __name__ == "__main__":
    for deck in sys.argv[1:] or DESIGNS:
        redraw(deck, built_in_folder(deck))
        print(built_in_folder(deck))
