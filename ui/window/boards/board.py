"""What every game's board provides."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar, Generic, TypeVar

from referee.calls import Call
from referee.events import Adjust, End, Event
from referee.game import Header, State
from referee.match import Judged
from ui.window import art
from ui.window.boards.remote import RemoteMove
from ui.window.canvas import Box, Canvas
from ui.window.faces import Faces
from ui.window.language import named, tr
from ui.window.scripts import Move, Numbers, Pick, Script, pick_player
from ui.window.theme import colours

S = TypeVar("S", bound=State)


@dataclass(frozen=True, slots=True)
class Standing:
    players: tuple[str, ...]
    score: int


@dataclass(frozen=True)
class Board(ABC, Generic[S]):
    """One moment of a match: how it is painted, and what the table can say about it."""

    blurb: ClassVar[str]
    showcase: ClassVar[tuple[str, ...]]  # Cards of the built-in deck that stand for the game.
    played: ClassVar[tuple[str, ...]]  # The events in which a card is put down.
    in_pairs: ClassVar[bool] = False
    low_score_wins: ClassVar[bool] = False

    header: Header
    table: S
    faces: Faces
    by_hand: bool = False

    @abstractmethod
    def paint_scores(self, canvas: Canvas) -> None: ...

    @abstractmethod
    def paint_middle(self, canvas: Canvas) -> None:
        """What lies in the middle of the table."""

    @abstractmethod
    def moves(self) -> list[Move]:
        """The buttons that make sense now."""

    @abstractmethod
    def missed_moves(self) -> list[Move]:
        """Every event that can be put into the timeline."""

    @abstractmethod
    def as_it_is(self) -> Script:
        """Asks what it takes to go on from the table as it lies."""

    @abstractmethod
    def describe(self, event: Event) -> str:
        """Never tells of a card that is in a hand now."""

    @abstractmethod
    def opening(self) -> str:
        """What to do first."""

    @abstractmethod
    def rules(self) -> list[tuple[str, str]]:
        """The rules card: headings and paragraphs."""

    def cards(self) -> list[str]:
        """Those that can be played."""
        return list(self.header.cards)

    def remote_moves(self, seat: str | None) -> list[RemoteMove]:
        """The buttons on a player's phone; with no `seat`, on one that speaks for the whole table."""
        moves = [move for move in self.moves() if not move.counts_down]
        return [RemoteMove(it.key or it.title, it.title, it.script, is_main=len(moves) == 1) for it in moves]

    def status(self) -> str:
        """A line under the scores on a phone."""
        return ""

    def calls(self, judged: Judged) -> list[Call]:
        """Those that are worth showing and saying."""
        return list(judged.ruling.calls)

    def headline(self, judged: Judged) -> str | None:
        """What the table most wants to know of an event, if its calls do not begin with that."""
        return None

    def own_corrections(self, event: Event) -> list[tuple[str, str, Pick]]:
        """The fields of an event that only this game has: a button's title, the key, and how it is asked."""
        return []

    def hides_the_past(self) -> bool:
        """Whether an earlier picture would tell what a hand holds."""
        return False

    def sides(self) -> list[tuple[str, ...]]:
        """Those who share a score."""
        return [(player,) for player in self.header.players]

    def standings(self) -> list[Standing]:
        """The winners first."""
        sign = 1 if self.low_score_wins else -1
        standings = [Standing(side, self.table.scores[side[0]]) for side in self.sides()]
        return sorted(standings, key=lambda it: (it.players[0] not in self.table.winners, sign * it.score))

    def adjust(self) -> Script:
        player = yield pick_player(tr("Whose score?"), self.header.players)
        now = self.table.scores[player]
        [[score]] = yield Numbers(tr("What should the score be?"), [player], [""], [[now]], -9999, 9999)
        return [{"event": "adjust", "player": player, "by": score - now}] if score != now else []

    def describe_correction(self, event: Event) -> str:
        if isinstance(event, Adjust):
            return tr("The score of {player} changes by {count}.", player=named(event.player), count=event.by)
        if isinstance(event, End):
            return tr("The table ends the match.")
        return tr("Play goes on from the table as it is now.")


def paint_name(canvas: Canvas, box: Box, name: str, on_turn: bool, size: float, dim: bool = False) -> None:
    """Whose turn it is shows by a pointer as well as by colour."""
    tint = colours()
    if on_turn:
        canvas.panel(box, tint.accent, radius=12)
    words = box.inset(14, 0)
    if on_turn:
        mark, words = words.cut_start(size * 0.5, size * 0.22)
        canvas.sketch(mark, art.pointer(tint.on_accent))
        canvas.written.append(tr("On turn"))
    canvas.text(words, name, size, tint.on_accent if on_turn else tint.muted if dim else tint.text)


def captioned(canvas: Canvas, box: Box, caption: str) -> Box:
    """Paints a panel with a caption, and gives the room that is left in it."""
    canvas.panel(box)
    size = min(24, max(15, box.height / 14))
    top, rest = box.inset(14, 10).cut_top(size * 1.4, 4)
    canvas.text(top, caption, size, colours().muted, centred=True)
    return rest
