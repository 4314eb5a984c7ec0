"""The ordinary pack. Each rank and suit has a colour, so that no two faces differ by a small mark alone."""

from dataclasses import dataclass

from tableref.printing.art import features as paint
from tableref.printing.art import layouts, mice
from tableref.printing.art.features import NUMERALS
from tableref.printing.art.mouse import arm, body, feet, head, tail
from tableref.printing.art.pen import INK, WHITE, Pen, box, oval

RED = "#d21f3c"
_STEM = "M0 0 Q0.2 4 2.2 5.2 L-2.2 5.2 Q-0.2 4 0 0 Z"


@dataclass(frozen=True, slots=True)
class Suit:
    sign: str  # A path, 10 across.
    ink: str  # Of the corners: red or black, as in any pack.
    large: str  # Of the large sign.
    ground: str


SUITS = {
    "S": Suit(f"M0 -5.2 C9.6 1.6 2.6 5.4 0 1.4 C-2.6 5.4 -9.6 1.6 0 -5.2 Z {_STEM}", INK, INK, "#9cc4f2"),
    "H": Suit("M0 5 C-10 -1.8 -2.9 -7.4 0 -2.3 C2.9 -7.4 10 -1.8 0 5 Z", RED, RED, "#fbc0cf"),
    "D": Suit(
        "M0 -5.4 Q1.8 -2.2 4.4 0 Q1.8 2.2 0 5.4 Q-1.8 2.2 -4.4 0 Q-1.8 -2.2 0 -5.4 Z", RED, RED, "#ffe07a"
    ),
    # Pale on dark, since a blurred black club is a spade.
    "C": Suit(
        oval(0, -2.6, 2.5) + oval(-2.6, 1, 2.5) + oval(2.6, 1, 2.5) + oval(0, 0, 1.5) + _STEM,
        INK,
        WHITE,
        "#4fa55f",
    ),
}

# Strokes in a box 6 wide and 10 high, as the numerals are. A 10 is wider.
RANKS = {
    "A": "M-3.2 5 L0 -5 L3.2 5 M-2 2.2 L2 2.2",
    **{str(value): path for value, path in NUMERALS.items() if value > 1},
    "6": "M1.6 -5 Q-2.9 -3 -2.9 2" + oval(0, 2, 2.9, 3),
    "7": "M-3 -5 L3 -5 Q-0.4 0 -0.9 5",
    "8": oval(0, -2.7, 2.4, 2.3) + oval(0, 2.3, 2.9, 2.7),
    "9": "M-1.6 5 Q2.9 3 2.9 -2" + oval(0, -2, 2.9, 3),
    "10": "M-5.2 -3.6 L-3.6 -5 L-3.6 5" + oval(2.2, 0, 2.4, 5),
    "J": "M2 -5 L2 2 C2 6 -2.8 6 -2.8 2.4",
    "Q": oval(0, 0, 3.1, 5) + "M0.8 2.2 L3.6 5.6",
    "K": "M-2.6 -5 L-2.6 5 M2.8 -5 L-2.4 1 M-0.6 -0.8 L3 5",
}
# Ranks that look alike, such as 6 and 9 or 3 and 8, are far apart in colour and in brightness.
RANK_COLOURS = {
    "A": "#2b2233", "2": "#cdeb6a", "3": "#1d6b33", "4": "#2f7fe0", "5": "#9a4fd0",
    "6": "#c62b45", "7": "#6fdcdc", "8": "#fffaf0", "9": "#27348b", "10": "#8a5429",
}  # fmt: skip


def jack(pen: Pen) -> None:
    """A jester, with a paw raised to slap."""
    tail(pen, "M-7 8 C-17 13 -23 7 -19 2")
    feet(pen, paint.PURPLE)
    body(pen, paint.GREEN)
    pen.shape("M0 -3 L4 3 L0 9 L-4 3 Z", paint.GOLD, 0.5)
    arm(pen, "M-8 -6 Q-16 -2 -10 3", paint.GREEN)
    arm(pen, "M8 -6 Q18 -5 20 -14", paint.GREEN)
    pen.shape("M-8 -11 L8 -11 L9 -4 L4 -7 L0 -3 L-4 -7 L-9 -4 Z", paint.PURPLE)
    with pen.at(-1, -19, -6):
        head(pen, mice.GREY, "wink", laughing=True)
        for colour, _ in zip((paint.PURPLE, paint.GREEN), pen.both_sides(), strict=True):
            pen.shape("M0 -8 L0 -14 Q5 -26 14 -20 Q7 -19 8 -8 Z", colour)
            pen.shape(oval(14.4, -19.4, 2), paint.GOLD, 0.5)
        pen.shape(box(-8.6, -10, 8.6, -6.6, 1.4), paint.GOLD, 0.5)


def queen(pen: Pen) -> None:
    tail(pen, "M12 11 C20 14 25 9 22 4")
    feet(pen)
    pen.solid("M-6 -12 L6 -12 L7 -3 Q16 1 17 12 Q0 15 -17 12 Q-16 1 -7 -3 Z", "#3459c4")
    pen.shape("M-3 -3 L3 -3 L8 13.2 Q0 13.9 -8 13.2 Z", paint.CREAM, 0.5)
    pen.limb("M-18 1 L-19 -9", paint.GREEN, 0.7)
    pen.shape(oval(-19, -11, 3.2), paint.RED)
    arm(pen, "M-7 -7 Q-13 0 -18.4 -3", "#3459c4")
    arm(pen, "M7 -7 Q13 -1 5 0", "#3459c4")
    for x in range(-2, 3):
        pen.shape(oval(2.4 * x, -6 - 0.5 * x * x, 1.2), WHITE, 0.35)
    with pen.at(0, -19, 5):
        head(pen, mice.SNOW)
        pen.solid("M-6 -8.6 L-7.5 -16 Q-3 -12 0 -20 Q3 -12 7.5 -16 L6 -8.6 Q0 -7.4 -6 -8.6 Z", paint.GOLD)
        pen.shape(oval(0, -12, 1.5), paint.RED, 0.45)


COURT = {"J": (jack, "#f58a2e"), "Q": (queen, "#fffaf0"), "K": (mice.king, "#35308f")}


def face(pen: Pen, rank: str, suit: str) -> None:
    style = SUITS[suit]
    with layouts.panel(pen, style.ground, layouts.plain):
        if rank in COURT:
            figure, colour = COURT[rank]
            pen.shape(oval(0, -1, 21, 27), colour)
            with pen.at(0, 11, size=0.92):
                figure(pen)
            for _ in layouts.corners(pen, -19.5, 33):
                with pen.at(0, 0, size=1.4):
                    pen.fill(style.sign, style.large)
        else:
            pen.shape(oval(4, -18, 19.5), RANK_COLOURS[rank])
            with pen.at(4, -18, size=2.3):
                pen.line(RANKS[rank], INK if rank in "278" else WHITE, 2)
            with pen.at(-4, 21, size=3.1):
                pen.fill(style.sign, style.large)
        for _ in layouts.corners(pen, 23, 33.5):
            pen.shape(box(-9, -10, 6, 17, 3.5), WHITE, 0.5)
            with pen.at(0, 0, size=0.85):
                pen.line(RANKS[rank], style.ink, 1.8)
            with pen.at(0, 11, size=0.8):
                pen.fill(style.sign, style.ink)


def four_suits(pen: Pen) -> None:
    """The motif of the back."""
    for suit, x, y in (("S", 0, -7), ("H", -9, 2), ("D", 9, 2), ("C", 0, 6)):
        with pen.at(x, y, size=0.8):
            pen.fill(SUITS[suit].sign, paint.GOLD)
