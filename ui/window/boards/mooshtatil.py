"""Mooshtatil in the window."""

from functools import partial
from math import ceil

from referee.events import Event
from referee.games.mooshtatil.events import Accuse, Burn, Done, Nest, Pass, Swap
from referee.games.mooshtatil.rules import is_right
from referee.games.mooshtatil.state import HAND, Table
from ui.window import art
from ui.window.boards import mooshtatil_remote
from ui.window.boards.board import Board, captioned, paint_name
from ui.window.boards.remote import RemoteMove
from ui.window.canvas import Box, Canvas
from ui.window.language import later, named, number, tr
from ui.window.scripts import (
    Choice,
    Move,
    Numbers,
    Pick,
    Script,
    at_once,
    pick_card,
    pick_player,
    player_choices,
)
from ui.window.theme import colours
from ui.window.wording import players_text

MOST_WEDGES = 24  # More could not be counted at a glance, and the number stands beside them.


class MooshtatilBoard(Board[Table]):
    blurb = later("Partners collect four mice alike, and signal in secret.")
    showcase = ("pirate", "king", "chef")
    played = ("swap", "nest")
    in_pairs = True

    def paint_scores(self, canvas: Canvas) -> None:
        table = self.table
        for team, cheese, box in zip(
            table.teams, table.cheese, canvas.whole.rows(len(table.teams), 10), strict=True
        ):
            canvas.panel(box)
            inside = box.inset(min(14, box.height / 16))
            is_low = box.height < 130  # Then the number has the row's whole height.
            count, rest = inside.cut_start(inside.height * 1.25 if is_low else 0)
            names, wedges = rest.cut_top(min(76, inside.height * 0.5), inside.height * 0.03)
            for player, place in zip(team, names.columns(2, 10), strict=True):
                self._paint_player(canvas, place, player)
            if not is_low:
                count, wedges = wedges.inset(10, 0).cut_start(min(150, wedges.height * 1.3), 6)
            canvas.text(count, number(cheese), count.height * 0.9, centred=True)
            paint_cheese(canvas, wedges, cheese, max(table.cheese))

    def paint_middle(self, canvas: Canvas) -> None:
        block = canvas.whole
        if not self.by_hand:
            if block.width > 1.8 * block.height:
                nest, block = block.cut_end(block.width * 0.34, 10)
            else:
                nest, block = block.cut_top(block.height * 0.55, 10)
            cards: list[str | None] = [*self.table.nest, *[None] * (HAND - len(self.table.nest))]
            places = captioned(canvas, nest, tr("The nest")).columns(len(cards), 8)
            for card, place in zip(cards, places, strict=True):
                canvas.card(place, self.faces, card)
        inside = captioned(canvas, block, tr("The block"))
        count, wedges = inside.cut_top(inside.height * 0.42, 4)
        canvas.text(count, number(self.table.block), count.height * 0.9, centred=True)
        paint_cheese(canvas, wedges, self.table.block, self.table.block, centred=True)

    def moves(self) -> list[Move]:
        return [
            Move(tr("Accuse"), self._accuse, "A"),
            Move(tr("Count down"), partial(at_once, event="pass"), "C", counts_down=True),
            Move(tr("Pass the turn"), partial(at_once, event="pass"), "N"),
            Move(tr("Burn the nest"), partial(at_once, event="burn"), "B"),
        ]

    def remote_moves(self, seat: str | None) -> list[RemoteMove]:
        return mooshtatil_remote.moves(self.table, seat)

    def status(self) -> str:
        return tr("Cheese on the block: {count}", count=self.table.block)

    def missed_moves(self) -> list[Move]:
        return [
            Move(tr("Swap"), self._swap),
            Move(tr("New nest"), self._nest),
            Move(tr("Hand laid down"), self._done),
            *(move for move in self.moves() if not move.counts_down),
        ]

    def as_it_is(self) -> Script:
        sides = [list(side) for side in zip(*self.table.teams, strict=True)]
        choices = (Choice(players_text(side), side[0]) for side in sides)
        turn = yield Pick(tr("Whose turn is it?"), [[choice] for choice in choices])
        [[block]] = yield Numbers(
            tr("How much cheese is on the block?"), [tr("The block")], [""], [[self.table.block]], most=9999
        )
        return [{"event": "resync", "turn": turn, "block": block}]

    def describe(self, event: Event) -> str:
        match event:
            case Nest():
                return tr("The nest is dealt.")
            case Swap():
                return tr("{player} swaps.", player=named(event.player))
            case Done():
                return tr("{player} is done.", player=named(event.player))
            case Pass():
                return tr("The turn passes.")
            case Burn():
                return tr("The nest is burnt.")
            case Accuse():
                players = {"player": named(event.player), "target": named(event.target)}
                if is_right(self.table, event):
                    return tr("{player} accuses {target}, rightly.", **players)
                return tr("{player} accuses {target}, wrongly.", **players)
        return self.describe_correction(event)

    def opening(self) -> str:
        return tr("Deal four cards to each player, and four face up in the middle.")

    def rules(self) -> list[tuple[str, str]]:
        return [
            (tr("The aim"), tr("Collect four mice alike, and let your partner know by a secret signal.")),
            (
                tr("Swapping"),
                tr(
                    "One side plays at a time, all at once. Swap one card at a time with the nest, "
                    "as often as you like. Lay your hand face down when you are done."
                ),
            ),
            (
                tr("When a side is done"),
                tr(
                    "If the other side wants a card: 3, 2, 1, Panirak! It is their turn. "
                    "If nobody does, burn the nest and deal a new one. The same side goes on."
                ),
            ),
            (
                tr("Moosh dari!"),
                tr(
                    "Accuse anyone of holding four alike, at any time. Never say that you hold four, "
                    "and never lie in a denial. Four that are shown are burnt, and four drawn."
                ),
            ),
            (
                tr("Cheese"),
                tr(
                    "Right about your partner: take one from the block. Wrong: put one back. "
                    "Right about a rival: take one of theirs. Wrong: give them one. "
                    "The block pays for a team that has none."
                ),
            ),
            (
                tr("The end"),
                tr("When the block is empty, most cheese wins. Tied teams play on until one gains a cheese."),
            ),
        ]

    def hides_the_past(self) -> bool:
        return not self.table.winners

    def sides(self) -> list[tuple[str, ...]]:
        return list(self.table.teams)

    def _paint_player(self, canvas: Canvas, box: Box, player: str) -> None:
        size, on_turn = min(42, box.height * 0.68), player in self.table.turn
        if on_turn and player in self.table.done:
            canvas.panel(box, colours().accent_wash, colours().accent, 12)
            mark, words = box.inset(14, 0).cut_start(size * 0.6, size * 0.2)
            canvas.sketch(mark, art.tick(colours().accent_text))
            canvas.text(words, player, size)
        else:
            paint_name(canvas, box, player, on_turn, size, dim=self.table.sits_out(player))

    def _accuse(self) -> Script:
        player = yield pick_player(tr("Who accuses?"), self.header.players)
        others = self.header.others(player)
        target, right = yield Pick(
            tr("Whom does {player} accuse?", player=named(player)),
            [player_choices(others, True), player_choices(others, False)],
            [tr("Rightly: four alike"), tr("Wrongly")],
        )
        return [{"event": "accuse", "player": player, "target": target, "right": right}]

    def _swap(self) -> Script:
        player = yield pick_player(tr("Who?"), self.header.players)
        took = yield pick_card(tr("Which card was taken?"), self.cards())
        put = yield pick_card(tr("Which card was put down?"), self.cards())
        return [{"event": "swap", "player": player, "took": [took], "put": [put]}]

    def _nest(self) -> Script:
        return [{"event": "nest", "cards": (yield pick_card(tr("Which cards?"), self.cards(), HAND))}]

    def _done(self) -> Script:
        return [{"event": "done", "player": (yield pick_player(tr("Who?"), self.header.players))}]


def paint_cheese(canvas: Canvas, box: Box, count: int, room_for: int, centred: bool = False) -> None:
    """In as many rows as make the wedges largest."""
    count, room_for = min(count, MOST_WEDGES), min(room_for, MOST_WEDGES)
    if not count:
        return
    size, lines = max(
        (min(box.height / lines, box.width / ceil(room_for / lines), 130), lines) for lines in (1, 2, 3, 4)
    )
    across = ceil(room_for / lines)
    top = box.y + (box.height - size * ceil(count / across)) / 2
    start = box.x + (box.width - size * across) / 2 if centred else box.x
    for index in range(count):
        line, place = divmod(index, across)
        canvas.sketch(Box(start + place * size, top + line * size, size, size).inset(size * 0.03), art.cheese)


BOARD = MooshtatilBoard
