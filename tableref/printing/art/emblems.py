"""Small signs, 9 across, that tell the mice apart in a fan; and the motifs of the backs."""

from tableref.printing.art import features as paint
from tableref.printing.art.pen import INK, WHITE, Pen, box, oval, puff, star

FINE = 0.45  # Millimetres: the usual outline would drown so small a sign.


def toque(pen: Pen) -> None:
    pen.shape(puff(0, -1.2, 3.3, 2, 6), WHITE, FINE)
    pen.shape(box(-2.3, 0.8, 2.3, 3.8, 0.3), paint.RED, FINE)


def anchor(pen: Pen) -> None:
    pen.line(oval(0, -3.2, 1) + "M0 -2 L0 4 M-2 -1 L2 -1 M-3.6 1.2 Q-2.6 4 0 4 Q2.6 4 3.6 1.2", INK, 1)


def spell(pen: Pen) -> None:
    pen.shape(star(0, 0.2, 4.8), paint.PURPLE, FINE)


def crown(pen: Pen) -> None:
    pen.shape("M-3.2 3 L-4.2 -2.4 L-1.8 -0.2 L0 -3.8 L1.8 -0.2 L4.2 -2.4 L3.2 3 Z", paint.GOLD, FINE)


def rocket(pen: Pen) -> None:
    with pen.at(0, 0, 35):
        pen.shape("M0 -1 L3.2 3.8 L0 2.4 L-3.2 3.8 Z", paint.RED, FINE)
        pen.shape("M0 -5 Q3.4 -1.6 1.4 3 L-1.4 3 Q-3.4 -1.6 0 -5 Z", paint.STEEL, FINE)
        pen.fill(oval(0, -1, 1), paint.BLUE)


def heart(pen: Pen) -> None:
    pen.shape("M0 4.2 C-8 -1.4 -2.4 -6 0 -1.8 C2.4 -6 8 -1.4 0 4.2 Z", "#e8437e", FINE)


def lens(pen: Pen) -> None:
    pen.line("M1 1 L3.4 3.4", paint.BROWN, 1.6)
    pen.shape(oval(-0.9, -0.9, 2.8), "#bfe6f7", 0.8)


def paints(pen: Pen) -> None:
    for x, y, colour in ((0, -2.2, paint.RED), (-2.2, 1.5, paint.BLUE), (2.2, 1.5, paint.GOLD)):
        pen.shape(oval(x, y, 2), colour, FINE)


def notes(pen: Pen) -> None:
    pen.line("M-1.2 2.6 L-1.2 -2.6 L3 -3.4 L3 1.8", INK, 0.9)
    pen.fill(oval(-2.4, 2.7, 1.6, 1.3) + oval(1.8, 1.9, 1.6, 1.3), INK)


def moon(pen: Pen) -> None:
    pen.shape("M1 -4.2 C-5.6 -4 -5.6 4.2 0.8 4.2 Q2.8 4.2 3.8 2.4 C-1 3 -2.2 -2.2 1 -4.2 Z", paint.BLUE, FINE)


def bolt(pen: Pen) -> None:
    pen.shape("M1.8 -4.8 L-3.2 0.8 L-0.4 1 L-1.6 4.8 L3.2 -1 L0.4 -1.2 Z", paint.RED, FINE)


def leaf(pen: Pen) -> None:
    pen.shape("M-3 3 C-5 -2 0 -4 3.6 -3.6 C4 0 2 5 -3 3 Z", paint.GREEN, FINE)
    pen.line("M-3.6 3.6 L1.4 -1.4", INK, FINE)


def snowflake(pen: Pen) -> None:
    for turn in range(0, 360, 60):
        with pen.at(0, 0, turn):
            pen.line("M0 0 L0 -4.4 M-1.3 -3.7 L0 -2.5 L1.3 -3.7", paint.BLUE, 0.7)


def wedge(pen: Pen) -> None:
    with pen.at(0, 0, size=1.2):
        paint.cheese(pen)


def bulb(pen: Pen) -> None:
    for turn in range(-90, 91, 30):
        with pen.at(0, -1, turn):
            pen.line("M0 -9.4 L0 -12", paint.GOLD, 0.9)
    pen.shape(box(-2.8, 6, 2.8, 11, 1.2), paint.STEEL)
    pen.shape("M-3 7 C-3 4 -7 3 -7 -1.4 C-7 -10 7 -10 7 -1.4 C7 3 3 4 3 7 Z", "#ffe27a")
    pen.line("M-1 6.6 L-2.4 0 L0 1.4 L2.4 0 L1 6.6", paint.ORANGE, 0.6)


def sparkle(pen: Pen) -> None:
    pen.fill(star(0, 0, 11, 4, 0.34), paint.GOLD)


def peeping_eyes(pen: Pen) -> None:
    paint.round_eye(pen, -6.6, 1, 6, 1, paint.GREEN)
    paint.round_eye(pen, 6.6, 1, 6, 1, paint.GREEN)
