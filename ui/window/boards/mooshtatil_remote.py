"""Mooshtatil from a phone."""

from functools import partial

from referee.games.mooshtatil import messages
from referee.games.mooshtatil.state import Table
from referee.questions import Question
from ui.window.boards.remote import Challenge, RemoteMove, since
from ui.window.language import named, tr
from ui.window.scripts import Asking, at_once, pick_player


def moves(table: Table, seat: str | None) -> list[RemoteMove]:
    if seat and table.sits_out(seat):
        return []
    return [
        RemoteMove("pass", tr("Pass the turn"), partial(at_once, event="pass")),
        RemoteMove("burn", tr("Burn the nest"), partial(at_once, event="burn")),
        RemoteMove("accuse", tr("Moosh dari!"), partial(accuse, table, seat), since("accuse"), is_main=True),
    ]


def accuse(table: Table, seat: str | None) -> Asking[Challenge]:
    playing = [player for player in table.header.players if not table.sits_out(player)]
    player = seat or (yield pick_player(tr("Who accuses?"), playing))
    others = [other for other in playing if other != player]
    target = yield pick_player(tr("Whom does {player} accuse?", player=named(player)), others)
    line = {"event": "accuse", "player": player, "target": target}

    def caller(question: Question) -> int | None:
        """The camera saw four alike, and cannot know who called them."""
        if (question.message.template, question.message.arguments.get("player")) != (
            messages.WHO_CALLED,
            target,
        ):
            return None
        callers = [answer.label.arguments.get("player") for answer in question.answers]
        return callers.index(player) if player in callers else None

    return Challenge(
        target,
        lambda: tr(
            "{player} says “Moosh dari!” {target}, show four alike, or deny it.",
            player=named(player),
            target=named(target),
        ),
        lambda: [
            (tr("Deny it"), line | {"right": False}),
            (tr("Four alike are shown"), line | {"right": True}),
        ],
        caller,
    )
