"""The insects of the moth deck, each in a box about 50 wide and 52 high around the origin."""

from tableref.printing.art import features as paint
from tableref.printing.art.features import grin, round_eye
from tableref.printing.art.pen import INK, WHITE, Pen, box, mix, oval, puff

WING = "#e6f6ff"
VEIN = "#93bcd6"


def spider(pen: Pen) -> None:
    fur = "#4b3a6b"
    pen.line("M0 -45 L0 -15", INK, 0.6)
    for _ in pen.both_sides():
        for leg, x, y in (
            ("M7 -5 Q14 -23 21 -13", 21, -13),
            ("M9 -1 Q20 -13 24 -1", 24, -1),
            ("M9 3 Q21 -2 22 11", 22, 11),
            ("M7 7 Q17 7 15 20", 15, 20),
        ):
            pen.limb(leg, fur, 1.5)
            pen.shape(oval(x, y, 2.2, 1.8), paint.ORANGE, 0.55)
    belly = oval(0, -7, 11.5, 12)
    pen.solid(belly, fur)
    pen.line("M-6.5 -11.5 L-3.2 -14.5 L0 -11.5 L3.2 -14.5 L6.5 -11.5", paint.ORANGE, 1.5)
    pen.solid(oval(0, 4, 11, 10), "#6a5594")
    for _ in pen.both_sides():
        round_eye(pen, 4.2, 2, 3.7, -0.4)
        round_eye(pen, 2.2, -3.7, 1.2)
        pen.shape("M1.4 9.6 L2.6 12.4 L3.8 8.9 Z", WHITE, 0.35)
    pen.line("M-5 8 Q0 11.4 5 8")


def mosquito(pen: Pen) -> None:
    skin = "#8e9bb3"
    for turn in (18, 52):
        with pen.at(2, -4, turn):
            pen.shape("M0 0 C-7 -9 -6 -23 0 -23 C6 -23 6 -9 0 0 Z", WING)
            pen.line("M0 -2 L0 -19 M0 -8 L-2.6 -14 M0 -11 L2.4 -16", VEIN, 0.45)
    pen.line("M-2 2 L-9 10 L-8 21 L-11 22 M0 3 L-1 13 L2 23 L-1 24 M3 3 L8 14 L14 22 L11 23.6", INK, 0.95)
    with pen.at(4, 0, 26):
        belly = "M0 0 C3 -7 16 -6 23 0 C16 6 3 7 0 0 Z"
        pen.solid(belly, paint.RED)
        with pen.inside(belly):
            pen.line("M6 -7 Q8 0 6 7 M11 -7 Q13 0 11 7 M16 -7 Q18 0 16 7", paint.CREAM, 1.7)
        pen.line(belly)
    pen.solid(oval(0, -1.5, 6, 5.4), skin)
    pen.line("M-10 -12 Q-11 -18 -15 -20 M-6 -12 Q-5 -18 -7 -22", INK, 0.7)
    pen.solid(oval(-8.5, -5.5, 7, 6.6), skin)
    pen.shape("M-14 -5 L-25 11 L-11 -2 Z", paint.COAL, 0.55)
    round_eye(pen, -12, -9, 3.3, -0.7)
    round_eye(pen, -6, -8.4, 3.7, -0.7)
    pen.line("M-9.4 -1.8 Q-6 -0.6 -4.4 -3")
    pen.shape("M-24 14 C-20 19 -22 21 -24 21 C-26 21 -28 19 -24 14 Z", paint.RED, 0.5)


def cockroach(pen: Pen) -> None:
    shell = "#8f4a22"
    with pen.at(0, 1, 10):
        for _ in pen.both_sides():
            pen.line("M2 -18 C4 -30 17 -29 21 -18", INK, 0.7)
            pen.limb("M8 -5 L15 -8 L18 -14 M9 3 L17 2 L22 7 M8 10 L15 14 L16 23", "#c9803e", 1)
            pen.line("M18.5 3.5 L20.5 2 M20.2 5.3 L22.4 4 M15.4 17 L17.8 16.6 M15.8 20 L18 19.6", INK, 0.5)
            pen.line("M2.5 21 L4.5 25.5", INK, 0.9)
        pen.solid(oval(0, 6, 9, 17), "#d99a55")
        pen.line("M-5 15 L5 15 M-5 19 L5 19", INK, 0.45)
        for _ in pen.both_sides():
            pen.shape("M0 -7 L9 -7 C13 2 11 16 4.5 22 C1 15 0 5 0 -7 Z", shell)
            pen.line("M7 -1 Q8.6 6 6.4 13", mix(shell, WHITE, 0.4), 1.1)
        pen.solid("M-10.5 -4 C-11 -16 11 -16 10.5 -4 Q0 1 -10.5 -4 Z", "#6b3418")
        pen.solid(oval(0, -13, 8.4, 7), "#c9803e")
        round_eye(pen, -3.5, -15, 3.2, 0.7, shell)
        round_eye(pen, 3.5, -15, 3.2, 0.7, shell)
        grin(pen, 0, -10.6, 1.05, teeth=True)


def ant(pen: Pen) -> None:
    skin = "#cf3f2b"
    pen.limb("M0 10 L-7 15 L-7 23 L-10 23 M2 11 L1 17 L3 24 L0 24", skin, 0.9)
    pen.limb("M3 10 L6 17 L8 23 L5.5 23.6 M0 8 L-9 9 L-14 15", skin, 0.9)
    with pen.at(14.5, 9.5, 18):
        pen.solid("M-9 0 C-8 -10 7 -9 11 0 C7 9 -8 10 -9 0 Z", skin)
        pen.line("M-1 -6.6 Q1.4 0 -1 6.6 M4 -5.4 Q6 0 4 5.4", mix(skin, INK, 0.5), 0.7)
    pen.limb("M2 6 L8 -2 L6 -11 M3 7 L14 -3 L15 -10", skin, 0.9)
    with pen.at(10, -17, 6, 1.05):
        paint.cheese(pen)
    with pen.at(1, 7.5, 40):
        pen.solid(oval(0, 0, 6.4, 4.2), skin)
    pen.line("M-13 -9 L-16 -16 L-21 -17 M-8 -10 L-8 -18 L-12 -22", INK, 0.8)
    pen.shape(oval(-21, -17, 1.2) + oval(-12, -22, 1.2), skin, 0.5)
    pen.solid(oval(-9, -2.5, 9, 8), skin)
    round_eye(pen, -13, -4.4, 2.9, -0.5)
    round_eye(pen, -6.8, -4.4, 3.2, -0.5)
    grin(pen, -10, 0.4, 0.95)


def moth(pen: Pen) -> None:
    for _ in pen.both_sides():
        pen.shape("M2 2 C12 0 22 5 19 14 C16 23 5 20 2 8 Z", "#cdb48c")
        pen.shape(oval(12, 12, 3), paint.ORANGE, 0.5)
        wing = "M2 -5 C9 -15 21 -19 25 -14 C27 -6 22 4 15 6 Q7 6 2 3 Z"
        pen.fill(wing, "#f0e2c4")
        with pen.inside(wing):
            pen.line("M24 -17 Q21 -13 23.5 -10 Q20 -7 21.5 -3 Q18 -1 17.5 5", "#a9855a", 1.6)
        pen.line(wing)
        pen.shape(oval(14.5, -5.5, 4.2), paint.ORANGE, 0.5)
        pen.fill(oval(14.5, -5.5, 2.2), INK)
        pen.fill(oval(13.8, -6.2, 0.7), WHITE)
        pen.shape("M2 -15 C1 -22 7 -27 12 -26 C12 -20 7 -16 2 -15 Z", "#f0e2c4", 0.55)
        pen.line(
            "M2 -15 L10 -24 M4.5 -18 L4 -21 M4.5 -18 L8 -18.4 M7 -20.6 L7 -23.6 M7 -20.6 L10 -21", INK, 0.35
        )
    pen.solid("M-5 0 C-7 10 -4 19 0 21 C4 19 7 10 5 0 Z", "#b8976a")
    pen.line("M-5 8 Q0 10 5 8 M-4.4 12.4 Q0 14.4 4.4 12.4 M-3 16.6 Q0 18 3 16.6", INK, 0.5)
    pen.shape(puff(0, -1.5, 7, 5, 11), WHITE)
    pen.solid(oval(0, -9.5, 8, 7), "#d9c29b")
    pen.fill("M-8.4 -13 Q0 -15 8.4 -13 L8 -7.6 Q3 -6.4 0 -8.4 Q-3 -6.4 -8 -7.6 Z", INK)
    round_eye(pen, -3.5, -10.6, 2.4, 1, paint.COAL)
    round_eye(pen, 3.5, -10.6, 2.4, 1, paint.COAL)
    pen.line("M-2.4 -5.3 Q1 -3.6 3.4 -6", INK, 0.6)


def guard(pen: Pen) -> None:
    shell = "#2f9c6c"
    for _ in pen.both_sides():
        pen.limb("M5 16 L6 23", paint.COAL, 1.6)
        pen.shape("M3 26 C3 21 12 21 12.5 26 Z", paint.COAL)
        pen.limb("M10 9 L17 12 L13 16", paint.COAL, 1.2)
        pen.line("M6 -20 Q13 -27 17 -23", INK, 0.8)
        pen.shape(oval(17, -23, 1.3), shell, 0.5)
    pen.limb("M-11 1 L-19 0 L-20 -7 M11 1 L18 4 L20 -3", paint.COAL, 1.3)
    pen.solid(oval(0, 7, 14.5, 14), shell)
    pen.solid(oval(0, 7.5, 9.5, 12.5), "#27458f")
    pen.shape(box(-9, 11, 9, 14, 0.6), paint.COAL, 0.5)
    pen.shape(box(-2, 10.4, 2, 14.6, 0.6), paint.GOLD, 0.45)
    paint.badge(pen, 3.6, 5, 0.6)
    pen.shape("M-23.4 -6 L-23.6 -13 Q-20 -16 -16.6 -13 L-16.8 -6 Q-20 -3 -23.4 -6 Z", WHITE)
    pen.line("M-21.2 -13.6 L-21.2 -10 M-19 -13.6 L-19 -10", INK, 0.4)
    pen.line("M17.4 -13 Q20.5 -20 23.6 -13 M20 -3 L20.5 -5", INK, 0.7)
    pen.shape(box(17, -12.5, 24, -4.5, 1.2), "#ffe98a")
    pen.shape(box(16.4, -14, 24.6, -12, 0.6) + box(16.4, -5, 24.6, -3, 0.6), paint.RED, 0.5)
    pen.solid(oval(0, -8.5, 10.5, 9), "#7fd0a0")
    round_eye(pen, -4, -9.4, 3.2, -0.9, shell)
    round_eye(pen, 4, -9.4, 3.2, -0.9, shell)
    for _ in pen.both_sides():
        pen.shape("M0 -5 C3 -7.4 5 -3.4 8.6 -5.6 C7.6 -0.6 2 -1 0 -3.4 Z", WHITE, 0.5)
    pen.solid("M-9 -15 L-12.5 -20 Q0 -30 12.5 -20 L9 -15 Z", "#27458f")
    pen.shape("M-10 -15.6 L10 -15.6 Q9 -12 0 -12.4 Q-9 -12 -10 -15.6 Z", paint.COAL)
    paint.badge(pen, 0, -20.4, 0.55)


def ladybird(pen: Pen) -> None:
    """A small one, 12 across, for the number cards."""
    for _ in pen.both_sides():
        pen.line("M4 -2 L7 -3.4 M5 1.5 L7.6 1.6 M4 4.6 L6.4 6.6 M1.2 -7 Q1.8 -9.4 3.6 -9.4", INK, 0.6)
    pen.shape(oval(0, -4.6, 3.7, 3.2), paint.COAL, 0.5)
    pen.solid(oval(0, 1.6, 5.6, 5.5), paint.RED)
    pen.line("M0 -3.8 L0 7", INK, 0.5)
    for _ in pen.both_sides():
        pen.fill(oval(2.5, -0.6, 1.15) + oval(2.9, 3.2, 1.25), INK)
        round_eye(pen, 1.55, -5.5, 1.4, -0.3)
