"""How cards lie: each as (x, y, turn), in card lengths and radians, bottom card first."""

import math

from tableref.training.scenes.dice import Dice

Pose = tuple[float, float, float]
MOST = 48


def grid(dice: Dice, reach: float, width: float) -> list[Pose]:
    gap, untidy = dice.choice((0.01, 0.04, dice.uniform(0.05, 0.5))), dice.choice((0.2, 1, 2))
    columns = dice.randint(2, max(2, min(8, int(2.4 * reach / (width + gap)))))
    rows = dice.randint(1, max(2, min(MOST // columns, int(2.4 * reach / (1 + gap)))))
    return [
        (
            (column - (columns - 1) / 2) * (width + gap) + dice.gauss(0, 0.015 * untidy),
            (row - (rows - 1) / 2) * (1 + gap) + dice.gauss(0, 0.015 * untidy),
            dice.gauss(0, 0.03 * untidy),
        )
        for row in range(rows)
        for column in range(columns)
        if dice.chance(0.93)
    ]


def scatter(dice: Dice, reach: float, width: float) -> list[Pose]:
    poses: list[Pose] = []
    apart = dice.choice((0.45, 0.8, 1.1))
    for _ in range(dice.randint(1, min(MOST, int(2 + 4 * reach**2)))):
        x, y = dice.uniform(-reach, reach), dice.uniform(-reach, reach)
        if all(math.hypot(x - other[0], y - other[1]) > apart for other in poses):
            poses.append((x, y, dice.uniform(0, math.tau)))
    return poses


def pile(dice: Dice, width: float) -> list[Pose]:
    slip, twist = dice.choice(((0.012, 0.02), (0.05, 0.12), (0.1, 0.35), (0.18, 1)))
    return [
        (dice.gauss(0, slip), dice.gauss(0, slip), dice.gauss(0, twist)) for _ in range(dice.randint(2, 8))
    ]


def fan(dice: Dice, width: float) -> list[Pose]:
    """Cards that overlap in a row, a column or an arc."""
    step, twist = dice.uniform(0.28, 0.85), dice.choice((0, dice.uniform(0, 0.7)))
    across, down = (step * width, dice.gauss(0, 0.08)) if dice.chance(0.8) else (dice.gauss(0, 0.08), step)
    if dice.chance(0.15):  # A cascade, in which only a strip of each lower card shows.
        across, down, twist = dice.gauss(0, 0.02), dice.uniform(0.08, 0.3), 0
    count = dice.choice((2, 2, 2, 3, 4, 5))
    poses: list[Pose] = []
    x, y, turn = -across * (count - 1) / 2, 0.0, -twist * (count - 1) / 2
    for _ in range(count):
        poses.append((x, y, turn + dice.gauss(0, 0.04)))
        heading = turn + twist / 2
        x += across * math.cos(heading) - down * math.sin(heading)
        y += across * math.sin(heading) + down * math.cos(heading)
        turn += twist
    return poses[:: dice.choice((1, -1))]


def moved(poses: list[Pose], by: Pose) -> list[Pose]:
    cos, sin = math.cos(by[2]), math.sin(by[2])
    return [(by[0] + x * cos - y * sin, by[1] + x * sin + y * cos, turn + by[2]) for x, y, turn in poses]


def lay_out(dice: Dice, reach: float, width: float) -> list[Pose]:
    """Cards of this width over about `reach` each way from the middle. Now and then there are none."""
    kind = dice.choices(("grid", "scatter", "heaps", "none"), (22, 29, 39, 10))[0]
    if kind == "grid":
        turn = dice.uniform(0, math.tau) if dice.chance(0.4) else dice.randrange(4) * math.pi / 2
        return moved(
            grid(dice, reach, width), (dice.gauss(0, 0.3), dice.gauss(0, 0.3), turn + dice.gauss(0, 0.05))
        )
    if kind == "scatter":
        return scatter(dice, reach, width)
    poses: list[Pose] = []
    spots: list[tuple[float, float]] = []
    for _ in range(int(1 + 2 * reach) if kind == "heaps" else 0):
        spot = (dice.uniform(-0.75, 0.75) * reach, dice.uniform(-0.75, 0.75) * reach)
        if all(math.dist(spot, other) > 1.3 for other in spots):
            spots.append(spot)
            turn = dice.uniform(0, math.tau) if dice.chance(0.6) else dice.gauss(0, 0.1)
            poses += moved(dice.choices((pile, fan), (2, 3))[0](dice, width), (*spot, turn))
    return poses
