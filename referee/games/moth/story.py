"""One way to explain what has been seen of a round."""

from dataclasses import dataclass, replace

from referee.calls import Foul
from referee.events import Event
from referee.games.moth import surprises
from referee.games.moth.cards import ANT, MOSQUITO
from referee.games.moth.events import Discard, Draw, Flip, Resync, Slap
from referee.games.moth.fouls import MothFoul
from referee.games.moth.slaps import may_be_slowest
from referee.games.moth.state import Table
from referee.sightings import Landed

OWED_SECONDS = 12.0  # A penalty card is drawn within this, or somebody has handed it over.


@dataclass(frozen=True, slots=True)
class Told:
    key: tuple[int, int]  # The clue that it explains, and its place among that clue's events.
    event: Event
    card: Landed | None = None
    foul: Foul | None = None
    repaired: bool = False


@dataclass(frozen=True, slots=True)
class Story:
    table: Table
    t: float  # Of its latest event.
    surprise: float = 0.0
    clue: int = 0  # The number of the one that is being explained.
    told: tuple[Told, ...] = ()
    fouls: tuple[Told, ...] = ()  # Neither repaired nor played on from yet.
    owed: tuple[str, ...] = ()  # Who is to draw a penalty card...
    owed_until: float = 0.0  # ...and by when.
    deals_out: bool = False  # One player has drawn several of those.
    awaits_accusation: bool = False  # The guard has drawn, as after a wrong one.
    knows_turn: bool = True  # Not after a break in the watching: then the next to play shows whose it was.
    maybe_slowest: frozenset[str] = frozenset()  # At a slap that was left to the table, with no answer.
    before_discard: "Story | None" = None  # While the latest turn is a card that could be taken back.

    @property
    def future(self) -> object:
        """Two stories that agree in this will explain what is to come equally well."""
        table, fouls = self.table, tuple(it.event for it in self.fouls)
        debts = self.owed, self.awaits_accusation
        return table.phase, table.to_play, table.top, table.action, fouls, debts, self.knows_turn

    @property
    def shown(self) -> list[str]:
        """The cards that have lain on the pile, in order."""
        return [it.event.card for it in self.told if isinstance(it.event, Discard | Flip)]

    @property
    def top(self) -> str | None:
        """As the pile lies, fouls and all."""
        fouled = [it.event.card for it in self.fouls if isinstance(it.event, Discard)]
        return fouled[-1] if fouled else self.table.top

    def has_discarded(self, player: str | None, since: float) -> bool:
        latest = (it.event for it in self.told[-len(self.table.hands) :])
        return any(isinstance(it, Discard) and it.player == player and (it.t or 0) >= since for it in latest)

    def assumes_top(self, player: str | None) -> bool:
        """Whether the top card is one that this player must have played unseen."""
        top = next((it for it in reversed(self.told) if isinstance(it.event, Discard)), None)
        return bool(top and not top.card and getattr(top.event, "player", None) == player)

    def fouls_of(self, player: str | None) -> list[Told]:
        return [it for it in self.fouls if isinstance(it.event, Discard | Draw) and it.event.player == player]

    def adding(self, surprise: float) -> "Story":
        return replace(self, surprise=self.surprise + surprise) if surprise else self

    def owes(self, t: float) -> tuple[str, ...]:
        return self.owed if t <= self.owed_until else ()

    def owing(self, players: tuple[str, ...], t: float) -> "Story":
        return replace(self, owed=players, owed_until=t + OWED_SECONDS, deals_out=False)

    def then(self, event: Event, surprise: float = 0.0, card: Landed | None = None) -> "Story":
        """The story with one more event, which never goes before the last in time."""
        t = max(self.t, round(event.t or 0.0, 3))
        event = replace(event, t=t)
        if isinstance(event, Discard) and self._may_not_be_out(event.player):
            return self._as_slowest(event.player, t).then(event, surprise, card)
        ruling = self.table.header.game.judge(self.table, event)
        place = sum(it.key[0] == self.clue for it in self.told[-len(self.table.header.players) - 1 :])
        foul = ruling.foul.foul if ruling.foul else None
        told = Told((self.clue, place), event, card, foul)
        surprise += self.surprise + self._surprise_at(event, foul)
        surprise += surprises.NEVER_ENTERED * self.awaits_accusation
        story = replace(self, t=t, surprise=surprise, told=(*self.told, told), awaits_accusation=False)
        if foul:
            return story if isinstance(event, Slap) else replace(story, fouls=(*self.fouls, told))
        if isinstance(event, Slap):
            rivals = may_be_slowest(self.table.header, self.table.awaits(MOSQUITO), event)
            story = replace(story, maybe_slowest=self.maybe_slowest.union(rivals if rivals[1:] else ()))
        before = replace(self, before_discard=None) if card and isinstance(event, Discard) else None
        return replace(story, before_discard=before)._played(ruling.state)

    def repairing(self, *fouls: Told) -> "Story":
        told = tuple(replace(it, repaired=True) if it in fouls else it for it in self.told)
        return replace(self, told=told, fouls=tuple(it for it in self.fouls if it not in fouls))

    def standing(self) -> "Story":
        """Play has gone on from the fouls."""
        stood = {it.key: replace(it, event=replace(it.event, stands=True)) for it in self.fouls}
        story = replace(self, told=tuple(stood.get(it.key, it) for it in self.told), before_discard=None)
        for it in stood.values():
            story = story._played(self.table.header.game.judge(story.table, it.event).state)
        return replace(story, fouls=()).adding(surprises.STANDS)

    def _may_not_be_out(self, player: str) -> bool:
        """With the card that is counted as their last."""
        return self.table.hands[player] == 1 and player in self.maybe_slowest

    def _as_slowest(self, player: str, t: float) -> "Story":
        """Had they given a card away, they would be out by now. So they were given one by each."""
        story = replace(self, maybe_slowest=self.maybe_slowest - {player})
        return story.then(Resync(hands={player: len(self.table.hands)}, t=t))

    def _played(self, table: Table) -> "Story":
        story, ant = replace(self, table=table, owed=self.owes(self.t)), table.awaits(ANT)
        if ant and ant != self.table.action:
            return story.owing(tuple(table.header.others(ant.player)), self.t)
        return story

    def _surprise_at(self, event: Event, foul: Foul | None) -> float:
        if foul is MothFoul.TOO_SLOW:
            return surprises.TOO_SLOW
        if not isinstance(event, Discard | Draw):
            return 0.0
        unslapped = surprises.UNSLAPPED if self.table.awaits(MOSQUITO) else 0.0
        if foul:
            return unslapped + (surprises.FOUL if isinstance(event, Discard) else surprises.FOUL_DRAW)
        is_throw = isinstance(event, Discard) and self.table.is_throw(event.card)
        is_early = isinstance(event, Discard) and bool(self.owes(event.t or 0)) and not self.deals_out
        return surprises.THROW if is_throw else unslapped + surprises.CARD_AMID_PENALTIES * is_early
