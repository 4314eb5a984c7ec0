"""The paints, eyes, mouths and numerals that all the decks share."""

from tableref.printing.art.pen import INK, WHITE, Pen, oval

CREAM = "#fff6e0"
GOLD = "#ffc933"
ORANGE = "#f58a2e"
RED = "#e23d3d"
PINK = "#f9a8b4"
BLUE = "#3579d8"
GREEN = "#4cae4f"
PURPLE = "#6d45b8"
BROWN = "#96592f"
STEEL = "#cfd8e3"
COAL = "#3d3550"

# Strokes in a box 6 wide and 10 high around the origin, so that no font is needed.
NUMERALS = {
    1: "M-2 -2.8 L0.6 -5 L0.6 5",
    2: "M-2.8 -2.6 C-2.4 -5.8 2.9 -5.8 2.8 -2.2 C2.7 0 -0.6 2 -2.9 5 L3 5",
    3: "M-2.6 -3.6 C-1 -5.8 2.6 -5.3 2.6 -2.6 Q2.5 -0.4 -0.4 -0.3 Q3 -0.3 3 2.3 C2.9 5.5 -1.4 5.8 -2.9 3.5",
    4: "M1.7 5 L1.7 -5 L-3.3 2.2 L3.4 2.2",
    5: "M2.5 -5 L-2 -5 L-2.4 -0.6 C0 -2 3 -1 3 1.9 C2.9 5.4 -1.2 5.8 -2.9 3.7",
}


def numeral(pen: Pen, value: int, colour: str, edge: str | None = None) -> None:
    if edge:
        pen.line(NUMERALS[value], edge, 3.3)
    pen.line(NUMERALS[value], colour, 2.2)


def bead_eye(pen: Pen, x: float, y: float, size: float = 1) -> None:
    with pen.at(x, y, size=size):
        pen.fill(oval(0, 0, 1.55, 2), INK)
        pen.fill(oval(-0.45, -0.75, 0.62), WHITE)
        pen.fill(oval(0.55, 0.8, 0.28), WHITE)


def round_eye(pen: Pen, x: float, y: float, radius: float, glance: float = 0, lid: str | None = None) -> None:
    """A cartoon eye that looks left (-1) or right (1). A lid of some colour makes it sly."""
    ball = oval(x, y, radius, radius * 1.1)
    pen.fill(ball, WHITE)
    with pen.inside(ball), pen.at(x, y, size=radius):
        pen.fill(oval(0.36 * glance, 0.14, 0.56, 0.62), INK)
        pen.fill(oval(0.36 * glance - 0.18, -0.08, 0.2), WHITE)
        if lid:
            pen.shape("M-2 -2 L2 -2 L2 -0.3 L-2 -0.3 Z", lid, 0.55 / radius)
    pen.line(ball, width=0.55)


def grin(pen: Pen, x: float, y: float, size: float = 1, teeth: bool = False) -> None:
    mouth = "M-3 0 Q0 0.9 3 0 C2.8 4.4 -2.8 4.4 -3 0 Z"
    with pen.at(x, y, size=size):
        pen.fill(mouth, "#6b1f3a")
        with pen.inside(mouth):
            pen.fill(oval(0, 3.5, 2, 1.4), "#f7758b")
            if teeth:
                pen.fill("M-3 0 L3 0 L3 1.2 Q0 2 -3 1.2 Z", WHITE)
        pen.line(mouth, width=0.55 / size)


def badge(pen: Pen, x: float, y: float, size: float) -> None:
    """The guard's shield, with an open eye on it."""
    with pen.at(x, y, size=size):
        pen.shape(
            "M0 -5.6 Q2.4 -3.8 5 -4.2 C5.4 2 3 4.6 0 6 C-3 4.6 -5.4 2 -5 -4.2 Q-2.4 -3.8 0 -5.6 Z", GOLD
        )
        pen.shape("M-3.4 0 Q0 -3.8 3.4 0 Q0 3.8 -3.4 0 Z", WHITE, 0.5)
        pen.fill(oval(0, 0, 1.3), INK)


def cheese(pen: Pen) -> None:
    """A wedge, about 20 wide, around the origin."""
    side = "M-10 -1 L10 -3 L10 6 L-10 8 Z"
    pen.fill(side, GOLD)
    with pen.inside(side):
        for hole in (
            oval(-5, 3, 1.9),
            oval(2, 1, 1.3),
            oval(5.5, 6, 2.2),
            oval(10, 0.5, 1.5),
            oval(-1, 5.4, 0.8),
        ):
            pen.fill(hole, "#e39412")
    pen.line(side)
    pen.shape("M-10 -1 L3 -9 Q8.5 -7.5 10 -3 Z", "#ffe27a")
    pen.fill(oval(2.5, -5, 1.9, 1), "#f2b52b")
