"""Keeping what a live match has learnt of its deck."""

from tableref.live.changing import with_deck
from tableref.live.match import LiveMatch


def keep_learnt(match: LiveMatch, new_name: str) -> None:
    """A new deck becomes the match's. The lookout knows its faces already, so watching goes on unbroken."""
    if match.lookout and (scout := match.lookout.scout):
        scout.save(new_name)
        if scout.deck != (book := match.book).table.deck:
            book.judge_again(with_deck(book.table, scout.deck, book.match.journal))
            match.announce(table=book.table)
