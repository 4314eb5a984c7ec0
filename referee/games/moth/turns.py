"""Keeps the few best stories of the round, and writes the least surprising one into the record."""

from collections.abc import Sequence
from dataclasses import replace

from referee import messages as every_game
from referee.calls import say
from referee.desk import Desk, Memory
from referee.doubts import Doubts
from referee.games.moth import messages
from referee.games.moth.cards import MOSQUITO, SPIDER, is_playable
from referee.games.moth.clues import Clue, Dropped, Pressed
from referee.games.moth.events import Discard, Flip, Slap
from referee.games.moth.explaining import explanations
from referee.games.moth.fouls import MothFoul
from referee.games.moth.guessing import names_of
from referee.games.moth.ordering import came_after
from referee.games.moth.slaps import may_be_slowest
from referee.games.moth.state import Table
from referee.games.moth.story import Story, Told
from referee.journal import Add, Replace, Stand, Void
from referee.questions import Answer
from referee.sightings import Landed

STORIES = 12
HOPELESS = 8.0  # So much more surprising than the best, a story never catches up.
CLUES_KEPT = 8  # Enough to go back to a card that is named late.


class Turns(Memory):
    def __init__(self, desk: Desk[Table], doubts: Doubts) -> None:
        self.desk = desk
        self.doubts = doubts
        self.first = Story(desk.state, desk.in_order(0))
        self.stories = [self.first]  # The best comes first, and is in the record.
        self.recent: list[tuple[Clue, Sequence[Story]]] = []  # Each with the stories before it.
        self.written: dict[tuple[int, int], tuple[str, Told]] = {}
        self.question: str | None = None

    @property
    def best(self) -> Story:
        return self.stories[0]

    def explain(self, *clues: Clue) -> None:
        """A card that is found late goes before all that came after it, its own arm included."""
        self.catch_up()
        for clue in clues:
            place = len(self.recent)
            while place and came_after(self.recent[place - 1][0], clue):
                place -= 1
            self._retell(place, [clue, *(it for it, _ in self.recent[place:])])
        if clues:
            self._write()

    def rename(self, track: int, name: str) -> None:
        """Explains everything again from that card on."""
        if not is_playable(self.desk.header.card(name)):
            return
        for place, (clue, _) in enumerate(self.recent):
            if isinstance(clue, Dropped) and clue.card.track == track:
                if clue.card.card:  # It was read again under a new track, and what shows now lies on it.
                    return
                later = [it for it, _ in self.recent[place + 1 :]]
                self._retell(place, [replace(clue, card=replace(clue.card, card=name)), *later])
                self._write()
                return
        self.doubts.rename(track, name)

    def catch_up(self) -> None:
        """With what others have put in the record: a button, an answer, the end of the round."""
        now, best = self.desk.state, self.best
        if now is best.table or now == best.table:
            return
        pressed = replace(best.table, guard=now.guard, hands=now.hands, scores=now.scores)
        spider = best.table.awaits(SPIDER)
        if now == pressed or (spider and now == replace(pressed, action=replace(spider, used=True))):
            self._advance(Pressed(self.desk.now, best.table, now))
        elif answered := [story for story in self.stories if story.table == now]:
            self.stories = answered
        else:
            self.stories, self.recent = [replace(best, table=now, before_discard=None)], []
        if not now.playing:
            self.lapse()

    @property
    def fresh_flip(self) -> Landed | None:
        """The flip, while nothing has been played on it."""
        told = self.best.told
        return told[0].card if self.recent and len(told) == 1 and isinstance(told[0].event, Flip) else None

    def take_back_flip(self) -> None:
        self.stories = [self.first]
        self._write()

    def lose_turn(self) -> None:
        self.catch_up()
        self.stories = [replace(self.best, knows_turn=False)]

    def lapse(self) -> None:
        if self.question:
            self.desk.lapsed.append(self.question)
        self.question = None

    def _retell(self, place: int, clues: Sequence[Clue]) -> None:
        if place < len(self.recent):
            self.stories, self.recent = list(self.recent[place][1]), self.recent[:place]
        for clue in clues:
            self._advance(clue)

    def _advance(self, clue: Clue) -> None:
        self.recent = [*self.recent[1 - CLUES_KEPT :], (clue, self.stories)]
        number = self.best.clue + 1
        stories = [it for story in self.stories for it in explanations(replace(story, clue=number), clue)]
        stories.sort(key=lambda story: story.surprise)
        distinct: dict[object, Story] = {}
        for story in stories:
            if story.surprise - stories[0].surprise < HOPELESS and len(distinct) < STORIES:
                distinct.setdefault(story.future, replace(story, clue=number))
        self.stories = list(distinct.values())

    def _write(self) -> None:
        """Changes the record as little as it can. Events are only added at its end, after any buttons."""
        desk, old = self.desk, self.written
        new: list[Told] = []
        self.written = {}
        for told in self.best.told:
            if told.key in old and not new and type(old[told.key][1].event) is type(told.event):
                self._amend(*old.pop(told.key), told)
            else:
                new.append(told)
        desk.edits += [Void(id) for id, _ in old.values()]
        for told in new:
            id = desk.new_id()
            desk.edits.append(Add(id, told.event))
            self._amend(id, replace(told, repaired=False), told)
            desk.is_contested |= self._may_be_excused(told)
            if isinstance(told.event, Slap) and not told.foul:
                self._ask_slowest(id, told.event)
        desk.state = self.best.table
        desk.in_order(self.best.t)
        self._ask_which_card()

    def _may_be_excused(self, told: Told) -> bool:
        """By a turn that is still to be reported. The wrong card cannot be, nor one from the only arm in."""
        clue = self.recent[-1][0] if self.recent else None
        if told.foul is MothFoul.OUT_OF_TURN and isinstance(clue, Dropped) and clue.card == told.card:
            return not (clue.brought and clue.card.card and clue.arms == (clue.card.seat,))
        return told.foul not in (None, MothFoul.WRONG_VALUE, MothFoul.MOTH_DISCARD)

    def _amend(self, id: str, was: Told, told: Told) -> None:
        self.written[told.key] = id, told
        if was.event != told.event:
            only_stands = replace(was.event, stands=told.event.stands) == told.event
            self.desk.edits.append(Stand(id, told.event.stands) if only_stands else Replace(id, told.event))
        if told.repaired and not was.repaired:
            self.desk.repaired.append(id)

    def _ask_which_card(self) -> None:
        """Only of the top card: once it is covered, the play has shown all that matters of it."""
        cards = [it for it in self.written.values() if it[1].card and not it[1].repaired]
        id, top = cards[-1] if cards else ("", None)
        card, event = (top.card, top.event) if top else (None, None)
        is_sure = card is not None and card.card == getattr(event, "card", None)
        for track, doubt in list(self.doubts.open.items()):
            if (doubt.id, doubt.event) != (id, event) or is_sure:
                self.doubts.drop(track)
        if card and not is_sure and isinstance(event, Discard | Flip) and not self._was_asked(card.track):
            self.doubts.add(card.track, id, event, [event.card, *names_of(self.desk.header, card)])

    def _was_asked(self, track: int) -> bool:
        return track in self.doubts.open or track in self.doubts.asked

    def _ask_slowest(self, id: str, slap: Slap) -> None:
        mosquito = self.best.table.action
        if not mosquito or mosquito.kind != MOSQUITO:
            return
        if len(candidates := may_be_slowest(self.desk.header, mosquito, slap)) > 1:
            self.lapse()
            answers = [
                Answer(say(every_game.A_PLAYER, player=it), (Replace(id, replace(slap, slowest=it)),))
                for it in candidates
            ]
            nobody = Answer(say(messages.NOBODY), ())
            self.question = self.desk.ask(say(messages.WHO_WAS_SLOWEST), [*answers, nobody])
