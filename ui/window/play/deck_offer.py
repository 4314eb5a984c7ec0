"""What is said, and offered, when the cards on the table look like another deck."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QSizePolicy

from tableref.live.learnt import keep_learnt
from tableref.live.match import LiveMatch
from tableref.teaching.scout import NO_NEWS, DeckNews
from ui.teaching import TeachingDialog
from ui.teaching.lists import free_name
from ui.window.language import named, tr
from ui.window.link import Link
from ui.window.widgets import button, column, label, row, shared
from ui.window.wording import deck_title
from vision.decks import deck_names


class DeckOffer(QFrame):
    noticed = Signal()
    kept = Signal()  # The deck has more pictures. It is emitted on the match's thread.

    def __init__(self, link: Link) -> None:
        super().__init__()
        self._link, self._news, self._is_declined = link, NO_NEWS, False
        self._words, self._detail = label(role="heading", wrap=True), label(role="muted", wrap=True)
        self._use = button(tr("Use that deck"), self._use_fitting, "primary")
        buttons = (
            self._use,
            button(tr("Teach it now…"), self._teach),
            button(tr("OK"), self._decline, "quiet"),
        )
        self.setLayout(shared(row(column(self._words, self._detail, spacing=0), *buttons, spacing=8), 1))
        self.setProperty("role", "asking")
        self.setContentsMargins(14, 6, 8, 6)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.hide()

    def show_news(self, news: DeckNews) -> None:
        before, self._news = self._news, news
        if news == before:
            return
        if news.learnt != before.learnt:
            self._keep()
        if news.fitting:
            self._words.setText(tr("This looks like the deck {deck}.", deck=named(deck_title(news.fitting))))
        elif news.is_learning:
            self._words.setText(
                tr("This looks like another deck. Play on: its kinds are learnt as they come.")
            )
        else:
            self._words.setText(tr("This looks like another deck."))
        self._detail.setText(
            tr(
                "Kinds so far: {count}. An ordinary pack must be taught, since its suits differ.",
                count=news.kinds,
            )
        )
        self._detail.setVisible(news.is_learning and not news.fitting)
        self._use.setVisible(news.fitting is not None)
        if _offer(news) != _offer(before):
            self._is_declined = False
            self.setVisible(news.is_other)
            if news.is_other:
                self.noticed.emit()

    def _keep(self) -> None:
        """Not while a deck that fits is on offer: the same cards would be kept twice."""
        name = tr("Learnt from play")

        def keep(match: LiveMatch) -> None:
            keep_learnt(match, free_name(name, deck_names()))
            self.kept.emit()

        if self._news.learnt and (self._is_declined or not self._news.fitting):
            self._link.send(keep)

    def _use_fitting(self) -> None:
        self.hide()
        self._link.loop.change_table(deck=self._news.fitting)

    def _decline(self) -> None:
        self.hide()
        self._is_declined = True
        self._keep()

    def _teach(self) -> None:
        """The match is paused, or the cards that are laid out would be taken for play."""
        link, was_paused = self._link, self._link.snapshot.paused
        link.send(lambda match: match.pause(True))
        dialog = TeachingDialog(self, link.snapshot.table.header.game.name, lambda: link.loop.picture)
        dialog.tray_page.sources.mirror_box.setChecked(link.snapshot.mirrored)
        dialog.exec()
        dialog.deleteLater()
        if dialog.deck_name:
            self.hide()
            link.loop.change_table(deck=dialog.deck_name)
        link.send(lambda match: match.pause(was_paused))


def _offer(news: DeckNews) -> tuple[object, ...]:
    return news.is_other, news.fitting, news.is_learning
