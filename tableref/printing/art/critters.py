"""The animals that only the critters deck has, each in a box about 50 by 52 around the origin."""

from tableref.printing.art import features as paint
from tableref.printing.art.bugs import VEIN, WING
from tableref.printing.art.features import PINK, grin, round_eye
from tableref.printing.art.pen import INK, WHITE, Pen, mix, oval, puff


def rat(pen: Pen) -> None:
    fur = "#858399"
    pen.limb("M14 19 C27 20 27 5 22 -2 C17 -9 19 -18 24 -19", PINK, 1.7)
    pen.line("M23.4 12 L25.2 12.6 M23.7 5 L25.3 4.6 M20.4 -3 L22 -4 M18.5 -10 L20.2 -10", INK, 0.35)
    pen.shape(oval(-6, 22.4, 5, 1.9), PINK)
    pen.solid("M-7 -5 C-12 8 -10 22 2 22.5 C14 24 20 19 18 9 C16 -1 9 -7 3 -10 Z", fur)
    pen.fill(oval(-2.6, 10, 5.4, 10), mix(fur, WHITE, 0.6))
    pen.line("M13 10 C5 7 2 16 6 21")
    pen.shape(oval(6, 23, 6, 2), PINK)
    pen.limb("M4 1 Q1 8 -6 6", fur, 2.6)
    with pen.at(-13, 6, -15, 0.6):
        paint.cheese(pen)
    pen.shape(oval(-6.4, 6, 2), PINK, 0.55)
    pen.shape(oval(-5, -20, 4.6, 5.2), fur)
    pen.fill(oval(-5, -20, 2.8, 3.4), PINK)
    pen.shape("M-19.4 -6 L-19 -1 L-15.2 -1 L-15 -5 Z M-17.2 -5 L-17.1 -1", "#fff2b8", 0.5)
    pen.solid("M-23 -9 C-15 -12 -9 -20 0 -19 C11 -17 11 -3 1 -2 C-7 -1 -18 -3 -23 -9 Z", fur)
    pen.shape("M3 -16 C0 -26 12 -28 13.4 -21.6 L10.6 -20 L13.4 -18.6 C12 -14 6 -13 3 -16 Z", fur)
    pen.fill(oval(7, -19.6, 2.6, 3.3), PINK)
    pen.shape(oval(-23, -9.4, 2.2, 1.9), "#ee6a88", 0.55)
    round_eye(pen, -8.4, -13.4, 2.6, -0.8, fur)
    round_eye(pen, -2.8, -12.4, 3.1, -0.8, fur)
    pen.line("M-14 -5.4 Q-6 -3.6 -2.6 -7")
    pen.line("M-17 -10 L-21 -17 M-15.6 -10 L-16.4 -18 M-17 -7.6 L-25 -3", INK, 0.35)


def frog(pen: Pen) -> None:
    skin = "#62c046"
    pen.shape("M0 13 C32 12 32 26 6 26 L2 22 L-3 26 C-32 26 -32 12 0 13 Z", "#23794d")
    for _ in pen.both_sides():
        with pen.at(14.5, 10, 28):
            pen.shape(oval(0, 0, 5.6, 10), skin)
        pen.shape("M11 17 L17 16 L23 17.4 L20 19 L22 21.4 L17.6 20.6 L16 22.6 Z", skin)
    pen.solid(oval(0, 7, 12.5, 13), skin)
    pen.fill(oval(0, 9, 7.6, 9.6), "#f0f7b6")
    for _ in pen.both_sides():
        pen.limb("M9.4 4 Q9.6 12 6.6 18", skin, 2.6)
        pen.shape("M5 17 L8.4 17.4 L10.6 21.6 L7.4 20.6 L6 23 L4.6 20.4 L1.8 20.8 Z", skin, 0.6)
        pen.shape(oval(9, -17, 6.4), skin)
    pen.solid(oval(0, -7.5, 17.5, 10.5), skin)
    for _ in pen.both_sides():
        pen.fill(oval(9, -17, 6), skin)
        round_eye(pen, 9, -17, 4.2, -0.4)
        pen.fill(oval(1.8, -11, 0.6), INK)
        pen.fill(oval(13, -8.6, 2.2, 1.5), "#f4a08f")
    mouth = "M-11 -7 Q0 -4 11 -7 C7 3 -7 3 -11 -7 Z"
    pen.fill(mouth, "#6b1f3a")
    with pen.inside(mouth):
        pen.fill(oval(0, 0.4, 5.6, 3.2), "#f7758b")
    pen.line(mouth)


def scorpion(pen: Pen) -> None:
    shell = "#e4702a"
    for _ in pen.both_sides():
        pen.limb("M8 2 L16 -2 L21 1 M9 5 L18 3 L23 7 M9 8 L17 8 L20 12 M6 -1 L13 -6 L18 -5", shell, 0.9)
    pen.shape("M-5 -24 C-12 -25 -16 -20 -15 -13 C-13 -17 -10 -18 -6 -17.6 Z", paint.COAL)
    for x, y, radius in (
        (-5, -21, 4.2),
        (1.6, -23, 3.4),
        (7, -21, 3.5),
        (10, -16, 3.7),
        (9, -10, 4),
        (5, -5, 4.6),
    ):
        pen.solid(oval(x, y, radius), shell)
    pen.solid(oval(0, 1, 9.5, 6.6), shell)
    pen.line("M-7 -1 Q0 -5 7 -1", INK, 0.5)
    for _ in pen.both_sides():
        pen.limb("M7 12 L13 16", shell, 2.4)
        with pen.at(15.5, 18.6, 150):
            pen.shape("M0 5 C-8 4 -7 -7 -1.6 -9 L-0.6 -1.4 L3.4 -7 C8 -3 6 5 0 5 Z", shell)
    pen.solid(oval(0, 9, 10.5, 8.4), "#f59442")
    round_eye(pen, -3.8, 6.6, 3.3, 0.3)
    round_eye(pen, 3.8, 6.6, 3.3, -0.3)
    pen.line("M-7 1.6 L-1.6 3.2 M7 1.6 L1.6 3.2", INK, 1)
    grin(pen, 0, 11.6, 1.15, teeth=True)


def fly(pen: Pen) -> None:
    skin = "#42566b"
    for _ in pen.both_sides():
        pen.line("M5 -2 L14 -7 L17 -14 M6 10 L13 18 L12 24 L15 25 M3 15 L5 24 L8 25", INK, 1)
    belly = oval(0, 9, 8.6, 12)
    pen.solid(belly, "#2a8a8a")
    pen.line("M-8 9 Q0 12 8 9 M-7 14 Q0 17 7 14", INK, 0.6)
    for _ in pen.both_sides():
        with pen.at(4, -2, 122):
            pen.shape("M0 0 C-10 -8 -9 -25 0 -25 C9 -25 8 -8 0 0 Z", WING)
            pen.line("M0 -2 L0 -22 M0 -7 L-4.6 -17 M0 -10 L4 -19", VEIN, 0.5)
        pen.line("M1.4 -19 Q2 -24 5 -25", INK, 0.7)
    pen.solid(puff(0, -0.5, 7, 5.6, 14), skin)
    pen.solid(oval(0, -11, 9.6, 8.4), "#6d8399")
    for _ in pen.both_sides():
        eye = oval(6.4, -15, 6, 6.4)
        pen.fill(eye, paint.RED)
        with pen.inside(eye):
            for step in range(-3, 7):
                pen.line(
                    f"M{step * 2.6} -23 L{step * 2.6 + 9} -7 M{step * 2.6 + 9} -23 L{step * 2.6} -7",
                    "#f7857a",
                    0.3,
                )
        pen.line(eye)
        round_eye(pen, 5.4, -14.4, 2.7, -0.5)
    grin(pen, 0, -7.8, 1.05)


def bat(pen: Pen) -> None:
    fur = "#5a4768"
    for _ in pen.both_sides():
        pen.shape("M4 0 Q11 -3 16 -15 Q26 -7 26 12 Q22 6 18.6 13 Q14 7 11 15 Q8 10 4 13 Z", "#8767a8")
        pen.line("M16 -15 Q20 -2 18.6 13 M16 -15 Q14 0 11 15 M16 -15 L15.4 -17.6", INK, 0.55)
        pen.line("M3 17 L4 22 M4 22 L2.4 24 M4 22 L4.3 24.4 M4 22 L6 23.6", INK, 0.8)
        pen.shape("M2 -13 Q4 -22 11 -26 Q13 -16 9 -8 Z", fur)
        pen.fill("M5 -13 Q6 -19 9.8 -22 Q10.6 -16 8.4 -11 Z", PINK)
    pen.solid(oval(0, 8, 7.6, 11), fur)
    pen.fill(puff(0, 7.6, 4, 6), "#c6b2d1")
    pen.solid(oval(0, -6.5, 10.6, 9), fur)
    grin(pen, 0, -3.6, 1.35)
    for _ in pen.both_sides():
        round_eye(pen, 4.4, -8.6, 3, -0.4)
        pen.shape("M1.2 -3 L2.3 0 L3.3 -3.3 Z", WHITE, 0.3)
    pen.shape(oval(0, -5.2, 1.7, 1.2), PINK, 0.45)


def stink_bug(pen: Pen) -> None:
    shell = "#6aa835"
    for _ in pen.both_sides():
        pen.shape(puff(18.5, 19, 5, 3.6, 7), "#dfee8c", 0.5)
        pen.line("M21 13 C18 10 25 8 22 4 M24.4 -6 C22 -9 27 -11 24 -14", "#dfee8c", 1.1)
        pen.limb("M10 -6 L17 -10 L18 -15 M11 3 L18 3 L20 8 M7 12 L11 18 L10 24", "#41701f", 0.9)
        pen.line("M3 -18 L7 -24 L14 -26", INK, 0.8)
    shield = "M-7 -10 L7 -10 L16 -4 L12.6 -1 C14 10 8 18 0 23 C-8 18 -14 10 -12.6 -1 L-16 -4 Z"
    pen.solid(shield, shell)
    pen.shape("M0 11 L5.6 18.6 Q3 21 0 23 Q-3 21 -5.6 18.6 Z", "#b08a4a", 0.55)
    pen.shape("M-8 -1 L8 -1 L0 12 Z", "#a5d455", 0.55)
    pen.line("M-12.6 -1 L12.6 -1", INK, 0.55)
    for _ in pen.both_sides():
        pen.fill(oval(10.4, 3, 1) + oval(9.6, 7.6, 1) + oval(7.6, 12, 1) + oval(3.6, 1, 0.8), paint.GOLD)
    pen.solid(oval(0, -13, 8.6, 7.2), "#a5d455")
    round_eye(pen, -3.8, -15, 3, 0.4, shell)
    round_eye(pen, 3.8, -15, 3, -0.4, shell)
    pen.line("M-4 -9.4 Q-2 -10.8 0 -9.2 Q2 -7.8 4 -9.8")
