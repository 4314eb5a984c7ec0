"""Cheating Moth from a phone. With no seat, a phone speaks for the whole table."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from referee.games.moth.cards import MOSQUITO, SPIDER
from referee.games.moth.state import Phase, Table
from ui.window.boards import moth_moves as ask
from ui.window.boards.remote import RemoteMove, since
from ui.window.language import named, tr
from ui.window.scripts import Script, at_once, pick_card


def moves(table: Table, seat: str | None, cards: Sequence[str], by_hand: bool) -> Iterator[RemoteMove]:
    if table.phase is Phase.DEALING:
        yield RemoteMove("flip", tr("Start the round"), partial(ask.flip, cards))
        if by_hand:
            yield from with_no_flip(ask.begun(table), seat)
    elif table.phase is Phase.LAYING_OUT:
        for player in (it for it in table.yet_to_lay_out if seat in (it, None)):
            title = tr("Count your cards") if seat else tr("The cards of {player}", player=named(player))
            own = since("flip", "hand", "out", by=player)  # Everyone counts at the same time.
            yield RemoteMove(f"hand {player}", title, partial(ask.counts, [player]), own, is_main=bool(seat))
    else:
        yield going_out(seat, partial(at_once, event="out", player=seat))
        cheat = partial(ask.about_player, table, "cheat")
        yield RemoteMove("cheat", tr("Illegal cheat"), cheat, since("cheat"))
        if by_hand:
            yield from for_want_of_a_camera(table, seat, cards)
        if (spider := table.awaits(SPIDER)) and seat in (spider.player, None):
            yield RemoteMove("give", tr("Gift"), partial(ask.give, table, spider.player), is_main=True)
        if seat in (table.guard, None):
            yield accusing(partial(ask.guard_accuses, table))


def status(table: Table) -> str:
    if not (table := ask.begun(table)).playing:
        return ""
    now, total, guard = table.rounds_scored + 1, int(table.header.options["rounds"]), named(table.guard)
    return tr("Round {number} of {total}. The guard is {player}.", number=now, total=total, player=guard)


def going_out(seat: str | None, script: Callable[[], Script]) -> RemoteMove:
    return RemoteMove("out", tr("I am out") if seat else tr("Round over"), script, since("flip", "out"))


def accusing(script: Callable[[], Script]) -> RemoteMove:
    return RemoteMove("accuse", tr("Accuse"), script, since("flip", "accuse"), is_main=True)


def with_no_flip(begun: Table, seat: str | None) -> Iterator[RemoteMove]:
    """By hand, only what scores has to be entered."""
    yield going_out(seat, lambda: ask.unflipped(at_once(event="out", player=seat)))
    if seat in (begun.guard, None):
        yield accusing(lambda: ask.unflipped(ask.guard_accuses(begun)))


def for_want_of_a_camera(table: Table, seat: str | None, cards: Sequence[str]) -> Iterator[RemoteMove]:
    discard = partial(own_discard, seat, cards) if seat else partial(ask.discard_in_turn, table, cards)
    yield RemoteMove("discard", tr("Discard"), discard)
    if seat in (table.to_play, None):
        yield RemoteMove("draw", tr("Draw"), partial(at_once, event="draw", player=table.to_play))
    if table.awaits(MOSQUITO):
        yield RemoteMove("slap", tr("Slap"), partial(ask.slap, table))


def own_discard(seat: str, cards: Sequence[str]) -> Script:
    return [{"event": "discard", "player": seat, "card": (yield pick_card(tr("Which card?"), cards))}]
