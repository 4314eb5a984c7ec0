"""Counts by name as bars, each of which can be picked."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QListWidget, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from tableref.datasets.counts import Count
from ui.datasets.wording import name_title
from ui.window.canvas import Canvas
from ui.window.language import is_right_to_left, number, tr
from ui.window.theme import colours

Index = QModelIndex | QPersistentModelIndex
BAR_HEIGHT = 26


class CountPlot(QListWidget):
    def __init__(self) -> None:
        super().__init__()
        self.counts: Sequence[Count] = ()
        self.setAccessibleName(tr("Labels of each name"))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setItemDelegate(Bars(self))

    @property
    def chosen(self) -> Count | None:
        return self.counts[self.currentRow()] if self.currentRow() >= 0 else None

    def show_counts(self, counts: Sequence[Count]) -> None:
        """The same name stays picked; at first, the first that has labels."""
        before, scrolled = self.chosen, self.verticalScrollBar().value()
        self.blockSignals(True)
        self.clear()
        self.counts = sorted(counts, key=lambda count: count.name is not None)
        self.addItems([f"{name_title(count.name)}: {amount(count)}" for count in self.counts])
        same = [place for place, count in enumerate(self.counts) if before and count.name == before.name]
        filled = [place for place, count in enumerate(self.counts) if count.labels]
        self.doItemsLayout()
        self.verticalScrollBar().setValue(scrolled)
        self.setCurrentRow([*same, *filled, -1][0])
        self.blockSignals(False)


def amount(count: Count) -> str:
    return number(count.labels) if count.labels else tr("missing")


class Bars(QStyledItemDelegate):
    def __init__(self, plot: CountPlot) -> None:
        super().__init__(plot)
        self._plot = plot

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, BAR_HEIGHT)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        count, most = self._plot.counts[index.row()], max(it.labels for it in self._plot.counts)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(option.rect.topLeft())
        canvas = Canvas(painter, option.rect.width(), option.rect.height(), is_right_to_left())
        if option.state & QStyle.StateFlag.State_Selected:
            canvas.panel(canvas.whole, colours().accent_wash, colours().accent, radius=6)
        title, rest = canvas.whole.inset(8, 0).cut_start(120, 6)
        canvas.text(title, name_title(count.name), 13)
        if count.labels:
            bar, rest = rest.cut_start(max(4, (rest.width - 50) * count.labels / most), 4)
            canvas.panel(bar.inset(0, 5), colours().muted, radius=2)
            if count.confirmed:
                checked = bar._replace(width=max(4, bar.width * count.confirmed / count.labels))
                canvas.panel(checked.inset(0, 2), colours().good, radius=2)
        canvas.text(rest, amount(count), 13, "" if count.labels else colours().foul)
        painter.restore()
