"""What a story may take to have happened out of the camera's sight."""

from collections.abc import Iterator
from dataclasses import replace

from referee.games.moth import surprises
from referee.games.moth.cards import MOSQUITO, NUMBER, is_playable
from referee.games.moth.clues import Dropped, Race, Visit
from referee.games.moth.events import Discard, Draw, Resync
from referee.games.moth.guessing import named
from referee.games.moth.racing import slap_of
from referee.games.moth.story import Story

TURN_SECONDS = 1.2  # The least that a turn takes.
CROWD = 2  # So many hands do not come down on the pile for nothing.


def past_fouls(story: Story, races: bool = False) -> Iterator[Story]:
    """Play goes on, so the fouls stand, or were taken back unseen. In a race, more may pile up."""
    if races or not story.fouls:
        yield story
    if story.fouls:
        yield story.standing()
        yield story.repairing(*story.fouls).adding(surprises.REPAIR_UNSEEN)


def up_to(story: Story, player: str, t: float, clue: Dropped | None = None) -> Iterator[Story]:
    """The story as it is, and with the turns before this player's taken out of the camera's sight."""
    table = story.table
    if not table.playing:
        return
    if not story.knows_turn:
        story = replace(story, knows_turn=True)
        yield story if player == table.to_play else story.then(Resync(turn=player, t=t))
        return
    yield story
    if story.fouls or player == table.to_play:
        return
    if clue and table.header.after(table.to_play) == player:
        unseen = surprises.DISCARD_UNTOUCHED if table.to_play in clue.arms else surprises.DISCARD_UNSEEN
        yield from unseen_discards(story, max(story.t, t - TURN_SECONDS / 2), unseen)
        yield from _glimpsed_discards(story, clue)
    while (skipped := story.table.to_play) != player:
        if clue and not clue.sees_draws and t - story.t >= 2 * TURN_SECONDS:
            surprise = surprises.DRAW_OUT_OF_VIEW
        else:
            surprise = surprises.DRAW_UNDER_WAY if clue and skipped in clue.arms else surprises.DRAW_UNSEEN
        story = story.then(Draw(skipped, t=min(t, story.t + TURN_SECONDS)), surprise)
    yield story


def unseen_discards(story: Story, t: float, surprise: float, kind: str = NUMBER) -> Iterator[Story]:
    table = story.table
    for name in named(table.header, kind, table.may_follow):
        yield story.then(Discard(table.to_play, name, t=t), surprise)


def _glimpsed_discards(story: Story, clue: Dropped | Race) -> Iterator[Story]:
    table = story.table
    for face in (it for it in clue.flying if it.seat in (table.to_play, None)):
        for name, which in zip(face.likely, surprises.GUESSES, strict=False):
            card = table.header.card(name)
            if is_playable(card) and card.value in table.may_follow:
                yield story.then(Discard(table.to_play, name, t=face.t), surprises.DISCARD_GLIMPSED + which)


def unseen_throw(story: Story, visit: Visit) -> Discard | None:
    """A hand came to a cockroach with a card that fits, and another covered it before it was let go."""
    table, names = story.table, [visit.face] if visit.face != story.top else []
    if visit.came_in is not None and table.top_value and visit.face in (None, story.top):
        names += named(table.header, NUMBER, [table.top_value])
    name = next((it for it in names if it and table.is_throw(it)), None)
    return Discard(visit.seat, name, t=visit.t) if name and visit.seat else None


def unseen_mosquitoes(story: Story, race: Race) -> Iterator[Story]:
    first, is_heap = min(touch.t for touch in race.touches), sum(it.struck for it in race.touches) > CROWD
    surprise = surprises.MOSQUITO_UNDER_HEAP if is_heap else surprises.MOSQUITO_UNSEEN
    for played in (*_glimpsed_discards(story, race), *unseen_discards(story, first, surprise, MOSQUITO)):
        if played.table.playing and (mosquito := played.table.awaits(MOSQUITO)):
            yield played.then(slap_of(story.table.header, race, mosquito))
