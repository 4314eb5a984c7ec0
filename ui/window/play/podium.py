"""The winners, on their steps."""

from collections.abc import Sequence
from itertools import groupby
from random import Random
from typing import Any

from referee.calls import Topic
from referee.match import Judged
from ui.window import art
from ui.window.boards.board import Board, Standing
from ui.window.canvas import Box, Canvas
from ui.window.language import number, tr
from ui.window.theme import colours
from ui.window.wording import players_text, worded

CONFETTI = 44
STEP_HEIGHTS = (0.5, 0.36, 0.26)  # Of the room, for the first, the second and the rest.


def paint_podium(canvas: Canvas, board: Board[Any], timeline: Sequence[Judged]) -> None:
    winners, tint = board.table.winners, colours()
    title, rest = canvas.whole.inset(20, 8).cut_top(80)
    reason, stage = rest.cut_top(38, 4)
    canvas.text(title, tr("Won by {players}", players=players_text(winners)), 50, centred=True)
    last = [call for judged in timeline[-1:] for call in judged.ruling.calls]
    calls = [worded(call.message) for call in last if call.topic is Topic.SCORE and call.player]
    if timeline and not board.by_hand and (headline := board.headline(timeline[-1])):
        canvas.text(reason, headline, 28, tint.accent_text, centred=True)
    elif calls:
        canvas.text(reason, calls[0], 20, tint.muted, centred=True)
    ranked: list[tuple[int, Standing]] = []
    for _, equals in groupby(board.standings(), lambda it: it.players[0] in winners or str(it.score)):
        place = len(ranked) + 1
        ranked += [(place, standing) for standing in equals]
    # The first in the middle, and the others to either side in turn.
    ranked = ranked[1::2][::-1] + ranked[::2]
    steps = stage.centred(min(stage.width, 270 * len(ranked)), stage.height).columns(len(ranked), 12)
    paint_confetti(canvas, steps[0].x)
    lowest = sorted({place for place, _ in ranked})
    for (place, standing), box in zip(ranked, steps, strict=True):
        height = box.height * STEP_HEIGHTS[min(lowest.index(place), len(STEP_HEIGHTS) - 1)]
        above, step = box.cut_top(box.height - height)
        canvas.panel(step, tint.accent if place == 1 else tint.surface)
        paint_score(canvas, step, standing.score, board.in_pairs, tint.on_accent if place == 1 else tint.text)
        above, names = above.cut_top(above.height - 50 * len(standing.players) - 8)
        for player, line in zip(standing.players, names.inset(4).rows(len(standing.players)), strict=True):
            canvas.text(line, player, 38 if place == 1 else 30, centred=True)
        if place == 1:
            canvas.sketch(Box(above.x, above.y + above.height - 104, above.width, 104), art.crown)


def paint_confetti(canvas: Canvas, margin: float) -> None:
    """Down the sides, clear of the words."""
    random, whole, painter = Random(1), canvas.whole, canvas.painter
    for index in range(CONFETTI):
        inward = 12 + random.random() ** 1.4 * 0.22 * whole.width
        down = random.uniform(0.2, 0.85 if inward < margin - 12 else 0.28) * whole.height
        painter.save()
        painter.translate(inward if index % 2 else whole.width - inward, down)
        painter.rotate(random.uniform(0, 180))
        painter.setPen(art.NO_PEN)
        art.block(painter, art.BOOKS[index // 2 % 4], -7, -3, 14, 6, 3)
        painter.restore()


def paint_score(canvas: Canvas, step: Box, score: int, is_cheese: bool, colour: str) -> None:
    box = step.centred(min(step.width - 16, 170), 80)
    if is_cheese:
        box, wedge = box.cut_end(76)
        canvas.panel(wedge.centred(76, 76), colours().ground, radius=38)
        canvas.sketch(wedge.inset(13), art.cheese)
    canvas.text(box, number(score), 68, colour, centred=True)
