"""Thirteen mice. Each is drawn around the middle of its body, with its feet 14 below."""

from tableref.printing.art import features as paint
from tableref.printing.art.features import cheese
from tableref.printing.art.mouse import BODY, HEAD, arm, body, feet, foot, head, tail
from tableref.printing.art.pen import INK, WHITE, Pen, box, oval, puff, star

GREY, SNOW, TAN, GINGER, COCOA = "#b4b7c6", "#f7f2ee", "#dcb184", "#eda35c", "#ab7d5e"


def chef(pen: Pen) -> None:
    tail(pen, "M-7 8 C-17 13 -23 7 -19 2 C-16 -2 -19 -6 -22 -5")
    feet(pen)
    body(pen, WHITE)
    for y in (-1, 3, 7):
        pen.fill(oval(-2.4, y, 0.8) + oval(2.4, y, 0.8), INK)
    arm(pen, "M-8 -6 Q-16 -2 -10 3", WHITE)
    arm(pen, "M8 -6 Q15 -1 18 -6", WHITE)
    pen.shape("M-7 -10 L7 -10 L0 -3.5 Z", paint.RED)
    with pen.at(0, -19, -5):
        head(pen, GREY, "happy", laughing=True)
        pen.solid(puff(0, -20, 9.5, 5.5, 7), WHITE)
        pen.shape("M-7 -15.5 Q0 -17 7 -15.5 L6.5 -8 Q0 -9.5 -6.5 -8 Z", WHITE)
        pen.line("M-3 -15 L-2.8 -11 M0 -15.3 L0 -11.3 M3 -15 L2.8 -11", paint.STEEL, 0.6)
    pen.shape(oval(18, -8.4, 7.6, 1.5), paint.STEEL)
    with pen.at(18, -13.2, size=0.58):
        cheese(pen)


def pirate(pen: Pen) -> None:
    tail(pen)
    pen.limb("M5 10 L6 13.5", paint.BROWN, 1.8)
    foot(pen, -5.5, 12.2)
    body(pen, WHITE)
    with pen.inside(BODY):
        pen.line("M-12 -6 L12 -6 M-12 -2 L12 -2 M-12 2 L12 2", paint.RED, 2)
        pen.shape(box(-12, 5, 12, 14), paint.COAL)
    pen.line(BODY)
    pen.shape(box(-2, 4.4, 2, 8, 0.6), paint.GOLD, 0.5)
    with pen.at(-18.5, -2, -8):
        pen.shape("M-1.3 -2 C-2 -9 -4.5 -14 -2 -22 C3 -16 3 -8 1.3 -2 Z", "#eef3f8")
        pen.limb("M-3.4 -2.5 L3.4 -2.5 M0 -2 L0 3", paint.GOLD, 1.1)
    arm(pen, "M-8 -6 Q-13 0 -18.5 -1.6", WHITE)
    arm(pen, "M8 -6 Q16 -2 10 3", WHITE)
    with pen.at(1, -19, 7):
        head(pen, TAN, laughing=True)
        pen.line("M-7 -8 L12 1", INK, 0.7)
        pen.fill(oval(4.8, -1, 3, 2.8), INK)
        hat = "M-17 -8 Q-11 -11 -9 -17 Q0 -25 9 -17 Q11 -11 17 -8 Q8 -4.5 0 -8 Q-8 -4.5 -17 -8 Z"
        pen.shape(hat, paint.COAL)
        pen.line("M-14 -8.2 Q-7 -6.5 0 -9.4 Q7 -6.5 14 -8.2", paint.GOLD, 0.7)
        pen.line("M-3.6 -14.2 L3.6 -11 M3.6 -14.2 L-3.6 -11", WHITE, 0.9)
        pen.fill(oval(0, -16, 2.6, 2.3) + box(-1.4, -15, 1.4, -12.6, 0.5), WHITE)
        pen.fill(oval(-1, -15.8, 0.65) + oval(1, -15.8, 0.65), INK)


def wizard(pen: Pen) -> None:
    tail(pen, "M-7 10 C-17 14 -24 9 -21 3")
    feet(pen)
    pen.solid("M-6 -12 L6 -12 Q10 0 14 10.5 Q0 14 -14 10.5 Q-10 0 -6 -12 Z", "#35308f")
    pen.fill(star(-6, 6, 2.4) + star(5, 7.5, 1.8) + star(1, 0, 2), paint.GOLD)
    pen.limb("M16 0 L20 -13", paint.BROWN, 0.9)
    pen.shape(star(20.4, -15, 4.6), paint.GOLD, 0.55)
    arm(pen, "M7 -6 Q12 -1 17 -3", "#35308f")
    arm(pen, "M-7 -6 Q-13 -2 -18 -7", "#35308f")
    with pen.at(-1, -17, -6):
        head(pen, SNOW, "wink")
        pen.shape(oval(0, -8.6, 13, 2.8), "#35308f")
        pen.solid("M-8 -9 Q-4 -21 1 -27 Q7 -30 11 -23 Q6 -25 5 -22 Q6 -15 8 -9 Q0 -7 -8 -9 Z", "#4540b0")
        pen.fill(star(-1, -13.5, 2.8) + star(2, -20, 1.7) + oval(4, -11.5, 0.7), paint.GOLD)


def king(pen: Pen) -> None:
    tail(pen, "M12 11 C20 14 25 9 22 4")
    pen.solid("M-7 -12 L7 -12 Q16 -1 18 12 L-18 12 Q-16 -1 -7 -12 Z", "#c62b45")
    pen.shape(box(-19, 9, 19, 13, 2), WHITE)
    feet(pen)
    body(pen, COCOA, bare=True)
    pen.limb("M-18 10 L-19 -13", paint.GOLD, 1.1)
    pen.shape(oval(-19, -14, 2.8), paint.BLUE)
    arm(pen, "M-8 -5 Q-13 0 -18.5 -3", COCOA)
    arm(pen, "M8 -5 Q13 1 5 3", COCOA)
    pen.shape(puff(0, -8.5, 10, 3.4), WHITE)
    for x, y in ((-7, -7.3), (-2.4, -6), (2.4, -6), (7, -7.3), (-15, 11), (15, 11)):
        pen.fill(oval(x, y, 0.5, 0.8), INK)
    with pen.at(0, -19):
        head(pen, COCOA, "shut")
        pen.solid("M-7 -8 L-10 -21 L-4.5 -15.5 L0 -24 L4.5 -15.5 L10 -21 L7 -8 Q0 -6.6 -7 -8 Z", paint.GOLD)
        pen.shape(oval(-10, -21, 1.4) + oval(0, -24, 1.5) + oval(10, -21, 1.4), WHITE, 0.5)
        pen.shape(oval(0, -12, 1.7, 2.1), paint.RED, 0.45)
        pen.shape(oval(-4.8, -11.3, 1) + oval(4.8, -11.3, 1), paint.BLUE, 0.4)


def astronaut(pen: Pen) -> None:
    pen.shape(oval(18, 5, 6.5), paint.GOLD)
    pen.fill(oval(16, 3, 1.5) + oval(20.5, 6, 1.8) + oval(16.5, 8, 0.9), "#e39412")
    with pen.at(-5, -3, 20):
        tail(pen, "M-6 9 C-12 13 -17 10 -14 4")
        pen.shape(box(-13, -9, 13, 4, 2), paint.ORANGE)
        pen.limb("M-5 8 L-6 15 M5 8 L9 13", WHITE, 4.4)
        foot(pen, -6.5, 16.5, -15, paint.ORANGE)
        foot(pen, 10, 14.5, -35, paint.ORANGE)
        body(pen, WHITE)
        pen.shape(box(-4.5, -1, 4.5, 5.5, 1), paint.STEEL, 0.5)
        pen.fill(oval(-2, 2.2, 1.3), paint.RED)
        pen.fill(oval(2, 2.2, 1.3), paint.BLUE)
        arm(pen, "M-8 -4 Q-14 -1 -18 -5", WHITE, paint.ORANGE)
        arm(pen, "M8 -4 Q15 -4 18 -10", WHITE, paint.ORANGE)
        pen.shape(box(-9, -8, 9, -3.6, 2), paint.STEEL)
        pen.shape(oval(0, -21.5, 17.5, 16), "#c9ecfb")
        with pen.at(0, -17.5, size=0.76):
            head(pen, GINGER, laughing=True)
        pen.line(oval(0, -21.5, 16.6, 15.1), WHITE, 1)
        pen.line("M-6 -33.5 Q0 -35.4 5 -33.8", WHITE, 1.4)


def dancer(pen: Pen) -> None:
    with pen.at(0, -5, -7):
        tail(pen, "M-5 5 C-14 16 -23 13 -20 6")
        pen.limb("M0 6 L0 15 M3 6 Q10 11 17 8", SNOW, 2.6)
        pen.shape(oval(0, 17, 2, 3.2), "#e8437e")
        with pen.at(18.5, 7.3, -25):
            pen.shape(oval(0, 0, 3.2, 2), "#e8437e")
        pen.shape(puff(0, 3, 15, 4.6, 14), "#e8437e")
        pen.shape(puff(0, 1.5, 12, 3.2, 12), WHITE)
        arm(pen, "M-4 -8 Q-14 -4 -20 -10", SNOW)
        arm(pen, "M4 -8 Q17 -6 20 -15", SNOW)
        pen.solid("M-5.5 -11 L5.5 -11 Q7 -4 5 0.5 Q0 3 -5 0.5 Q-7 -4 -5.5 -11 Z", "#e8437e")
        with pen.at(0, -19.5, 10, 0.95):
            head(pen, SNOW, "shut")
            with pen.at(0, -11):
                for _ in pen.both_sides():
                    pen.shape("M0 0 C5 -8 10 -3 6.5 2 Q4 4 0 0 Z", "#e8437e")
                pen.shape(oval(0, 0, 1.7), paint.GOLD, 0.5)


def detective(pen: Pen) -> None:
    tail(pen, "M-7 8 C-17 13 -24 8 -20 1 C-18 -3 -21 -7 -23 -6")
    feet(pen)
    pen.solid("M-6 -12 L6 -12 Q11 -1 12 10 Q0 12.5 -12 10 Q-11 -1 -6 -12 Z", "#c9954d")
    pen.line("M0 -5 L0 11")
    pen.shape(box(-11, 1.5, 11, 4, 0.5), paint.BROWN, 0.5)
    pen.shape("M0 -4 L-8 -7 L-6 -12 L6 -12 L8 -7 Z", "#e7c184")
    arm(pen, "M-8 -5 Q-15 0 -9 4", "#c9954d")
    with pen.at(-2, -19, -6):
        head(pen, GREY)
        cap = "M-9.5 -7 C-10 -20 10 -20 9.5 -7 Z"
        pen.fill(cap, "#a86a34")
        with pen.inside(cap):
            pen.line(
                "M-5 -20 L-6 -6 M0 -20 L0 -6 M5 -20 L6 -6 M-10 -10.5 L10 -10.5 M-10 -14 L10 -14", TAN, 0.6
            )
        pen.line(cap)
        pen.shape("M-13.5 -5 Q-9 -9 0 -8.6 Q9 -9 13.5 -5 Q0 -7 -13.5 -5 Z", paint.BROWN)
        pen.shape(oval(-1.7, -17.6, 1.8, 1.1) + oval(1.7, -17.6, 1.8, 1.1), paint.BROWN, 0.5)
    pen.limb("M10 -14 L17 -2", paint.BROWN, 1.6)
    pen.shape(oval(6, -20, 7.4), paint.GOLD)
    pen.shape(oval(6, -20, 5.9), "#ddf3fb", 0.5)
    paint.bead_eye(pen, 5.6, -20, 1.9)
    arm(pen, "M8 -5 Q12 1 15.6 -4.4", "#c9954d")


def painter(pen: Pen) -> None:
    tail(pen, "M7 9 C16 14 24 11 22 4")
    feet(pen)
    body(pen, "#eaf4ff")
    for x, y, colour in ((3, 0, paint.RED), (6, 6, paint.BLUE), (-0.5, 7, paint.GOLD)):
        pen.fill(puff(x, y, 1.4, 1.4, 6), colour)
    pen.limb("M16 1 L20 -15", paint.BROWN, 1)
    pen.shape("M19.8 -14.5 C15.5 -17 20 -21 22.4 -23 C22.6 -19 24.5 -15 19.8 -14.5 Z", paint.BLUE, 0.55)
    arm(pen, "M8 -6 Q13 -1 17.4 -4.6", "#eaf4ff")
    arm(pen, "M-8 -6 Q-12 -4 -13 1", "#eaf4ff")
    with pen.at(-14, 2, -18):
        pen.shape("M-9 0 C-9 -8 9 -8 9 -1 C9 3 4 1 4 3.5 C4 8 -9 7 -9 0 Z", "#f1d19c")
        for at, colour in {
            (-5.6, -0.6): paint.RED,
            (-1.6, -3.2): paint.BLUE,
            (3.4, -2.8): paint.GREEN,
        }.items():
            pen.fill(oval(*at, 1.8), colour)
        pen.fill(oval(-1.8, 3, 1.8), paint.PURPLE)
    with pen.at(-1, -19, 8):
        head(pen, COCOA, "wink")
        pen.limb("M-3 -16 L-3.6 -19", paint.RED, 0.8)
        pen.solid("M-8 -6 C-20 -7 -13 -17 -1 -17 C9 -17 13 -11 8 -8 Q0 -9 -8 -6 Z", paint.RED)


def drummer(pen: Pen) -> None:
    tail(pen)
    foot(pen, -7, 13)
    foot(pen, 7, 13)
    body(pen, paint.BLUE)
    pen.shape("M-11 0 L11 0 L11 10 Q0 14 -11 10 Z", paint.RED)
    pen.line("M-10 2.5 L-6.5 10 L-3.2 3.6 L0 11 L3.2 3.6 L6.5 10 L10 2.5", WHITE, 0.7)
    pen.limb("M-11 10 Q0 14 11 10", paint.GOLD, 0.9)
    pen.shape(oval(0, 0, 11.5, 3.2), paint.CREAM)
    with pen.at(0, -18):
        head(pen, TAN, laughing=True)
        pen.shape("M0 -20 C-5 -24 -2 -28 1 -29.5 C4 -26 4 -23 0 -20 Z", WHITE)
        pen.solid("M-6.5 -8 L-7.8 -21 Q0 -23 7.8 -21 L6.5 -8 Z", paint.BLUE)
        pen.shape("M-8.5 -7 Q0 -12 8.5 -7 Q0 -5 -8.5 -7 Z", paint.COAL)
        pen.shape(star(0, -15.5, 3.6), paint.GOLD, 0.45)
    for path, x, y in (("M-19 -5 L-21.5 -16", -21.5, -16), ("M17 -7 L7 -2", 7, -2)):
        pen.limb(path, paint.CREAM, 0.8)
        pen.shape(oval(x, y, 1.7), paint.RED, 0.5)
    arm(pen, "M-8 -6 Q-14 -1 -19 -6", paint.BLUE)
    arm(pen, "M8 -6 Q16 0 16.5 -6.6", paint.BLUE)


def sleeper(pen: Pen) -> None:
    with pen.at(13, -36, 20):
        pen.shape("M2 -7 C-9 -7 -9 7 2 7 Q5 7 6.5 4.5 C-2 6 -4 -4 2 -7 Z", paint.GOLD)
    pen.line("M16 -20 L21 -20 L16 -14.5 L21 -14.5 M10.5 -13 L13.5 -13 L10.5 -9.6 L13.5 -9.6", WHITE, 1)
    pen.solid(box(-23, -15, 6, 7, 6), WHITE)
    with pen.at(-7, -8, -18, 0.88):
        head(pen, GREY, "shut")
        cap = "M-9.5 -6 C-9 -18 0 -26 9 -25 Q17 -24 19 -18 Q12 -21 8.5 -18 Q9 -12 9.5 -6 Z"
        pen.fill(cap, WHITE)
        with pen.inside(cap):
            pen.line("M-10 -12 L10 -12 M-7 -19 L10 -16 M1 -26 L9 -19 M13 -26 L12 -18", paint.RED, 2)
        pen.line(cap)
        pen.limb("M-9 -6.5 Q0 -9.5 9 -6.5", WHITE, 2)
        pen.shape(puff(19, -17, 2.3, 2.3, 7), WHITE, 0.55)
    quilt = "M-22 4 Q-8 2 3 -3 C14 -9 23 -1 22 8 L-22 8 Z"
    pen.solid(quilt, "#7fd3c4")
    pen.fill(oval(8, 0, 1.2) + oval(14, -1, 1.2) + oval(17, 4, 1.2) + oval(2, 3.4, 1.2), WHITE)
    pen.shape(oval(-10, 2.8, 2.1) + oval(-1, -0.4, 2.1), paint.PINK, 0.6)
    pen.shape(box(-23.5, 6, 23.5, 14, 1), paint.ORANGE)
    pen.shape(box(-17, 8.3, 17, 11.7, 0.8), paint.BROWN, 0.4)
    tail(pen, "M20 5 C25 6 25 -1 23.6 -4")


def hero(pen: Pen) -> None:
    with pen.at(0, -4, 14):
        pen.solid("M-5 -11 C-13 -8 -19 -1 -22 13 Q-16 10 -12 16 Q-6 11 0 14 L6 -11 Z", paint.RED)
        tail(pen, "M6 8 C14 13 22 10 20 3")
        pen.limb("M-4 8 L-5 15 M4 8 L6 13", paint.BLUE, 3.6)
        foot(pen, -5.5, 17, -50, paint.RED)
        foot(pen, 6.6, 15, 50, paint.RED)
        body(pen, paint.BLUE)
        pen.shape("M-5.5 -4 L5.5 -4 L7 -1 L0 7 L-7 -1 Z", paint.GOLD, 0.55)
        pen.fill("M1.6 -3.2 L-2.8 1 L-0.3 1.2 L-1.2 5 L3 -0.2 L0.5 -0.4 Z", paint.RED)
        arm(pen, "M-8 -6 Q-16 -1 -10 4", paint.BLUE, paint.RED)
        with pen.at(-3, -19, -10, 0.95):
            head(pen, SNOW)
            with pen.inside(HEAD):
                pen.shape(
                    "M-14 -6 Q-5 -7 0 -4.6 Q5 -7 14 -6 L14 1 Q5 3.6 0 0 Q-5 3.6 -14 1 Z", paint.RED, 0.5
                )
            paint.round_eye(pen, -4.8, -1.9, 2.2, 0.6)
            paint.round_eye(pen, 4.8, -1.9, 2.2, 0.6)
        arm(pen, "M8 -6 Q16 -9 17.5 -20", paint.BLUE, paint.RED)


def gardener(pen: Pen) -> None:
    tail(pen)
    feet(pen, paint.RED)
    body(pen, paint.CREAM)
    with pen.inside(BODY):
        pen.shape("M-12 3 Q-6 3 -5.5 -4 L5.5 -4 Q6 3 12 3 L12 14 L-12 14 Z", paint.BLUE)
        pen.limb("M-4 -4 L-5 -12 M4 -4 L5 -12", paint.BLUE, 1.2)
    pen.line(BODY)
    pen.shape("M-2.8 0 L2.8 0 C3 6 -3 6 -2.8 0 Z", "#79aef2", 0.45)
    arm(pen, "M8 -6 Q16 -2 10 3", paint.CREAM)
    with pen.at(3, -19, 6):
        head(pen, GINGER, "happy")
        pen.shape(oval(0, -8.6, 15.5, 3), "#f6dc86")
        pen.solid("M-7.5 -9 C-8 -21 8 -21 7.5 -9 Q0 -7.4 -7.5 -9 Z", "#f6dc86")
        pen.line("M-6.6 -10.4 Q0 -8.8 6.6 -10.4", paint.RED, 1.9)
    pen.limb("M-17 13 Q-15 0 -17.5 -13", "#2f8f3e", 1)
    pen.shape("M-16.6 8 Q-24 8 -24 1.5 Q-17 1.5 -16.6 8 Z", "#2f8f3e", 0.55)
    pen.shape(puff(-17.5, -15, 5.7, 5.7, 10), paint.GOLD)
    pen.shape(oval(-17.5, -15, 3.2), paint.BROWN, 0.5)
    arm(pen, "M-8 -6 Q-11 -1 -16 -3", paint.CREAM)


def skier(pen: Pen) -> None:
    with pen.at(0, -2, -13, flip=True):
        tail(pen, "M-7 7 C-15 10 -22 6 -20 0")
        pen.limb("M-16 14.6 L19 14.6 Q23 14.4 24 10.5", paint.RED, 1.5)
        feet(pen, paint.COAL)
        body(pen, "#1d9e83")
        pen.line("M-9 3 L-6 0.5 L-3 3 L0 0.5 L3 3 L6 0.5 L9 3", WHITE, 1.1)
        pen.limb("M17 -7 L13 11 M-14 -4 L-19 9", paint.STEEL, 0.6)
        pen.line("M11 8.4 L15.8 9.4 M-20.4 6 L-16 7.6", INK, 0.9)
        arm(pen, "M8 -6 Q12 -1 16.4 -4", "#1d9e83", paint.RED)
        arm(pen, "M-8 -5 Q-12 -5 -14.6 -2", "#1d9e83", paint.RED)
        pen.limb("M-5 -8 Q-14 -13 -24 -8", paint.GOLD, 3)
        pen.limb("M-7 -9 Q0 -5 7 -9", paint.GOLD, 3)
        with pen.at(-2, -19, -8):
            head(pen, COCOA, laughing=True)
            pen.shape(puff(0, -21, 3, 3, 8), WHITE)
            pen.solid("M-9 -8 C-9 -23 9 -23 9 -8 Z", paint.RED)
            pen.limb("M-8.4 -7.5 Q0 -10 8.4 -7.5", WHITE, 2.6)
            pen.fill(star(0, -14.4, 2.6, 6), WHITE)
