"""A deck as a PDF: nine cards a sheet at their real size, each sheet followed by its backs."""

import io
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from referee.errors import BadInput
from tableref.printing.art.designs import DESIGNS, PLAIN_BACK
from tableref.printing.art.layouts import CARD_LENGTH, CARD_WIDTH
from tableref.printing.art.pen import Pen, box
from vision.decks import BACK, Deck
from vision.saving import whole_file

PAPERS = {"a4": A4, "letter": LETTER}
COLUMNS = ROWS = 3
MARK_GAP = 0.8  # Millimetres between the cards and their cut marks.
MARK_LENGTH = 7.0  # Millimetres: Letter leaves 7.7 above the cards.
CORNER = 3.5  # Millimetres: the radius to round a corner to.


def print_deck(deck: Deck, path: Path, paper: str = "a4", backs: bool = True) -> int:
    """Writes the PDF, and says how many sheets it takes. A card without a picture is left out."""
    pictured = {face.name for face in deck.stored}
    pack = [name for name in deck.pack() if name in pictured]
    if not pack:
        raise BadInput(f"deck {deck.name} has no cards to print")
    sheets = [pack[start : start + COLUMNS * ROWS] for start in range(0, len(pack), COLUMNS * ROWS)]
    with whole_file(path) as file:
        canvas = Canvas(file, pagesize=PAPERS[paper], invariant=True)
        canvas.setTitle(deck.name)
        canvas.setCreator("Table Referee")
        # Readers that honour these open their print dialog with the right settings.
        canvas.setViewerPreference("PrintScaling", "None")
        canvas.setViewerPreference("Duplex", "DuplexFlipLongEdge" if backs else "Simplex")
        forms = {
            name: _form(canvas, deck, name, index) for index, name in enumerate(dict.fromkeys([*pack, BACK]))
        }
        for sheet in sheets:
            _page(canvas, paper, [forms[name] for name in sheet], front=True)
            if backs:
                _page(canvas, paper, [forms[BACK]] * len(sheet), front=False)
        canvas.save()
    return len(sheets)


def _form(canvas: Canvas, deck: Deck, name: str, index: int) -> str:
    """Draws a card once, for all its copies to refer to."""
    form = f"card{index}"
    right, top = CARD_WIDTH / 2, CARD_LENGTH / 2
    canvas.beginForm(form, -right, -top, right, top)  # type: ignore[arg-type]
    if deck.built_in and deck.name in DESIGNS:
        DESIGNS[deck.name][name].draw(Pen(canvas))
    elif faces := deck.faces_of(name):
        faces[0].picture()  # Says in one line if the file is damaged.
        with Pen(canvas).inside(_outline(0, 0)):
            canvas.scale(1, -1)
            picture = ImageReader(io.BytesIO(faces[0].path.read_bytes()))
            canvas.drawImage(picture, -CARD_WIDTH / 2, -CARD_LENGTH / 2, CARD_WIDTH, CARD_LENGTH)
    else:
        PLAIN_BACK.draw(Pen(canvas))
    canvas.endForm()
    return form


def _page(canvas: Canvas, paper: str, forms: Sequence[str], front: bool) -> None:
    with _from_the_middle(canvas, paper) as pen:
        for place, form in enumerate(forms):
            row, column = divmod(place, COLUMNS)
            x, y = (column - (COLUMNS - 1) / 2) * CARD_WIDTH, (row - (ROWS - 1) / 2) * CARD_LENGTH
            # Turning a sheet over its long edge swaps left and right.
            with pen.at(x if front else -x, y):
                canvas.doForm(form)
            if front:  # On a back, a line that drifted would mark the card.
                pen.line(_outline(x, y), "#b8b8b8", 0.12)
        _cut_marks(pen)
    canvas.showPage()


@contextmanager
def _from_the_middle(canvas: Canvas, paper: str) -> Iterator[Pen]:
    width, height = PAPERS[paper]
    canvas.saveState()
    canvas.transform(mm, 0, 0, -mm, width / 2, height / 2)
    yield Pen(canvas)
    canvas.restoreState()


def _outline(x: float, y: float) -> str:
    return box(x - CARD_WIDTH / 2, y - CARD_LENGTH / 2, x + CARD_WIDTH / 2, y + CARD_LENGTH / 2, CORNER)


def _cut_marks(pen: Pen) -> None:
    right, bottom = COLUMNS * CARD_WIDTH / 2, ROWS * CARD_LENGTH / 2
    for turn in (0, 180):
        with pen.at(0, 0, turn):
            for column in range(COLUMNS + 1):
                x = column * CARD_WIDTH - right
                pen.line(f"M{x} {bottom + MARK_GAP} L{x} {bottom + MARK_LENGTH}", "#000000", 0.2)
            for row in range(ROWS + 1):
                y = row * CARD_LENGTH - bottom
                pen.line(f"M{right + MARK_GAP} {y} L{right + MARK_LENGTH} {y}", "#000000", 0.2)
