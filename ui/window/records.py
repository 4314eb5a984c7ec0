"""Each player's wins and fouls, with a plot of their reaction times."""

from collections.abc import Sequence
from math import ceil
from statistics import median

from PySide6.QtGui import QColor

from tableref.live.history import PlayerRecord
from ui.window.canvas import Box, Canvas
from ui.window.language import number, tr
from ui.window.theme import colours

ROW_HEIGHT = 52
TICK_MILLISECONDS = 500
MOST_DOTS = 150  # The latest slaps of one player.


def paint_records(canvas: Canvas, records: Sequence[PlayerRecord]) -> None:
    tint = colours()
    canvas.panel(canvas.whole)
    head, body = canvas.whole.inset(18, 10).cut_top(50)
    times = [[round(t * 1000) for match in record.reactions for t in match] for record in records]
    ticks = max(2, ceil(max((max(each) for each in times if each), default=0) / TICK_MILLISECONDS))
    _, counts, plot = cells(head)
    for title, cell in zip((tr("Matches"), tr("Wins"), tr("Fouls")), counts, strict=True):
        canvas.text(cell, title, 14, tint.muted, centred=True)
    caption, axis = plot.cut_top(28)
    canvas.text(caption, tr("Time to slap, in ms"), 14, tint.muted, centred=True)
    height = min(ROW_HEIGHT, body.height / max(1, len(records)))
    for tick in range(ticks + 1):
        x = plot.x + plot.width * tick / ticks
        canvas.text(
            Box(x - 22, axis.y, 44, axis.height),
            number(tick * TICK_MILLISECONDS),
            12,
            tint.muted,
            centred=True,
        )
        canvas.panel(Box(x - 1.5, body.y, 3, height * len(records)), tint.line, radius=0)
    for index, (record, slaps) in enumerate(zip(records, times, strict=True)):
        name, counts, plot = cells(Box(body.x, body.y + index * height, body.width, height))
        canvas.text(name, record.name, 20)
        for count, cell in zip((record.matches, record.wins, record.fouls), counts, strict=True):
            canvas.text(cell, number(count), 20, centred=True)
        if slaps:
            paint_slaps(canvas, plot, slaps, ticks * TICK_MILLISECONDS)


def cells(box: Box) -> tuple[Box, list[Box], Box]:
    name, rest = box.cut_start(box.width * 0.24, 4)
    counts, plot = rest.cut_start(box.width * 0.33, 20)
    return name, counts.columns(3, 4), plot.cut_end(10)[0]


def paint_slaps(canvas: Canvas, plot: Box, slaps: Sequence[int], longest: int) -> None:
    """A dot for each slap, and a bar with its number at the median."""
    tint, usual, middle = colours(), round(median(slaps)), plot.y + plot.height * 0.66
    dot = QColor(tint.accent_text)
    dot.setAlpha(130)
    for slap in slaps[-MOST_DOTS:]:
        canvas.panel(Box(plot.x + plot.width * slap / longest - 7, middle - 7, 14, 14), dot, radius=7)
    x = plot.x + plot.width * usual / longest
    canvas.panel(Box(x - 2.5, middle - 12, 5, 24), tint.text, radius=1)
    canvas.text(Box(x - 30, middle - 29, 60, 16), number(usual), 13, centred=True)
