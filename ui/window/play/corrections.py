"""What can be changed in an event that is already in the timeline."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from referee.events import Event
from ui.window.boards.board import Board
from ui.window.language import later, named, tr
from ui.window.scripts import Line, Move, Pick, Script, pick_card, pick_player, yes_or_no

PLAYERS = {"player": later("Change the player"), "target": later("Change the other player")}
CARD_LISTS = {
    "took": later("Change what was taken"),
    "put": later("Change what was put down"),
    "cards": later("Change the cards"),
}
MOST_CARDS = 30  # In one hand.


def corrections(board: Board[Any], event: Event) -> Iterator[Move]:
    """Each script gives the one line that takes the event's place."""
    line = event.to_dict()
    if event.name == "resync":
        return
    for key, title in PLAYERS.items():
        if key in line:
            yield Move(tr(title), partial(changed, line, key, pick_player(tr("Who?"), board.header.players)))
    if "card" in line:
        yield Move(
            tr("Change the card"), partial(changed, line, "card", pick_card(tr("Which card?"), board.cards()))
        )
    for key, title in CARD_LISTS.items():
        if key in line:
            most = MOST_CARDS if event.name == "hand" else 4 if key == "cards" else max(1, len(line[key]))
            yield Move(
                tr(title), partial(changed, line, key, pick_card(tr("Which cards?"), board.cards(), most))
            )
    if event.name == "accuse":
        yield Move(tr("Change the outcome"), partial(other_outcome, line))
    for title, key, step in board.own_corrections(event):
        yield Move(title, partial(changed, line, key, step))


def changed(line: Line, key: str, step: Pick) -> Script:
    return [{**line, key: (yield step)}]


def other_outcome(line: Line) -> Script:
    question = tr("Was {player} right?", player=named(line["player"]))
    right = yield yes_or_no(question)
    rest = {key: value for key, value in line.items() if key != "shown"}
    return [{**rest, "caught" if "caught" in line else "right": right}]
