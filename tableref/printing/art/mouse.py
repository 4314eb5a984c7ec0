"""The parts of a mouse. The head is drawn around its own middle, the body around its belly."""

from typing import Literal

from tableref.printing.art.features import PINK, bead_eye, grin
from tableref.printing.art.pen import INK, WHITE, Pen, mix, oval

HEAD = (
    "M0 -10.5 C7 -10.5 10.5 -6 12 0 C13.5 6 6 10.5 0 10.5 C-6 10.5 -13.5 6 -12 0 C-10.5 -6 -7 -10.5 0 -10.5 Z"
)
BODY = "M-6 -12 L6 -12 C10 -6 12 2 10.5 7 C9 13 -9 13 -10.5 7 C-12 2 -10 -6 -6 -12 Z"

Eyes = Literal["open", "shut", "happy", "wink"]


def head(pen: Pen, fur: str, eyes: Eyes = "open", laughing: bool = False, ears: bool = True) -> None:
    if ears:
        for _ in pen.both_sides():
            pen.shape(oval(12, -9.5, 7.6), fur)
            pen.fill(oval(12.1, -9.3, 5.3), PINK)
    pen.solid(HEAD, fur)
    pen.fill(oval(0, 4.9, 5.6, 4.3), mix(fur, WHITE, 0.65))
    for _ in pen.both_sides():
        pen.fill(oval(8, 3.6, 2.1, 1.4), mix(fur, "#ff6f8b", 0.55))
        pen.line("M7.5 4.8 Q12 3 17 3.4 M7.5 6 Q12 5.6 16.4 7.4", width=0.35)
    _eye(pen, -4.8, "open" if eyes == "wink" else eyes)
    _eye(pen, 4.8, "happy" if eyes == "wink" else eyes)
    if laughing:
        grin(pen, 0, 5.2, 1.05)
    pen.shape("M-1.2 5.5 L1.2 5.5 L1.1 7.3 L-1.1 7.3 Z", WHITE, 0.35)
    pen.line("M-3.6 4.7 Q-1.6 6.5 0 4.8 Q1.6 6.5 3.6 4.7 M0 3.4 L0 4.8", width=0.5)
    pen.shape("M-1.9 1.7 Q0 0.8 1.9 1.7 Q1.6 3.5 0 3.8 Q-1.6 3.5 -1.9 1.7 Z", "#ee6a88", 0.45)


def _eye(pen: Pen, x: float, eyes: Eyes) -> None:
    if eyes == "open":
        bead_eye(pen, x, -1.2)
    else:
        pen.line(f"M{x - 1.9} -0.8 Q{x} {-3.6 if eyes == 'happy' else 1.6} {x + 1.9} -0.8", INK, 0.75)


def body(pen: Pen, colour: str, bare: bool = False) -> None:
    pen.solid(BODY, colour)
    if bare:
        pen.fill(oval(0, 2.5, 6, 7), mix(colour, WHITE, 0.65))


def tail(pen: Pen, path: str = "M7 8 C17 12 23 6 19 0 C16 -5 20 -9 23 -7") -> None:
    pen.limb(path, PINK, 1.1)


def foot(pen: Pen, x: float, y: float, turn: float = 0, colour: str = PINK) -> None:
    with pen.at(x, y, turn, flip=x < 0):
        pen.shape("M-3 0 C-3 -3 5 -3 5 0.4 Q5 1.8 1 1.8 Q-3 1.8 -3 0 Z", colour)
        if colour == PINK:
            pen.line("M3.2 1.6 Q3.3 0.5 2.7 0 M1.3 1.7 Q1.4 0.7 0.9 0.2", width=0.35)


def feet(pen: Pen, colour: str = PINK) -> None:
    foot(pen, -5.5, 12.2, colour=colour)
    foot(pen, 5.5, 12.2, colour=colour)


def arm(pen: Pen, path: str, colour: str, paw: str = PINK) -> None:
    """An arm along a path, with a paw at its end."""
    pen.limb(path, colour, 3)
    x, y = map(float, path.split()[-2:])
    pen.shape(oval(x, y, 2.1), paw, 0.6)
