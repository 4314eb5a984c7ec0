"""Every way in which a story may go on to explain one more clue."""

from collections.abc import Iterator
from dataclasses import replace
from math import inf

from referee.cards import BACK
from referee.games.moth import surprises
from referee.games.moth.cards import MOSQUITO, is_playable
from referee.games.moth.clues import Clue, Collected, Dropped, Lifted, Pressed, Race, Visit
from referee.games.moth.events import Discard, Draw, Flip, Resync
from referee.games.moth.guessing import names_of
from referee.games.moth.racing import slap_of
from referee.games.moth.story import Story
from referee.games.moth.unseen import (
    CROWD,
    TURN_SECONDS,
    past_fouls,
    unseen_discards,
    unseen_mosquitoes,
    unseen_throw,
    up_to,
)
from referee.glimpses import NO_LIKENESS


def explanations(story: Story, clue: Clue) -> Iterator[Story]:
    match clue:
        case Dropped() if clue.is_flip:
            for name, surprise in names_of(story.table.header, clue.card).items():
                yield story.then(Flip(name, t=clue.card.t), surprise, clue.card)
        case Pressed():
            yield _pressed(story, clue)
        case Collected():
            undrawn = clue.seat in story.owed and len(story.owed) >= len(story.table.hands) - 1
            paid = replace(story, owed=tuple(it for it in story.owed if it != clue.seat))
            yield paid.adding(surprises.HANDED_UNDRAWN * undrawn)
        case _ if not story.table.playing:
            yield story.adding(surprises.FOUL)
        case Dropped():
            yield from _dropped(story, clue)
        case Lifted():
            yield from _lifted(story, clue)
        case Visit() if clue.draws:
            yield from _at_draw_pile(story, clue)
        case Visit():
            yield from _empty_handed(story, clue)
        case Race():
            yield from _race(story, clue)


def _dropped(story: Story, clue: Dropped) -> Iterator[Story]:
    card, names = clue.card, names_of(story.table.header, clue.card)
    yield story.adding(_not_played(story, clue))
    if (own := story.fouls_of(card.seat)) and not clue.has_come and card.card in (*story.shown[-3:], None):
        yield story.repairing(*own).adding(surprises.REPAIR_COVERED)
    if card.already:
        for name, surprise in names.items():
            found = story.repairing(*story.fouls).then(Resync(name, t=card.t), surprise, card)
            yield replace(found, knows_turn=False).adding(surprises.FOUND_LATE)
        return
    if card.card == story.top and card.seat == story.table.to_play and clue.has_come and not story.fouls:
        hidden = surprises.TOP_FOR_THE_NEXT if card.brought is False else surprises.TWIN_SEEN_AGAIN
        is_plain = bool(card.brought) and card.came > 1 and clue.arms == (card.seat,)
        yield from unseen_discards(story, card.t, hidden + surprises.TWIN_IN_PLAIN_VIEW * is_plain)
    story = story.adding(
        surprises.PLAYED_UNBROUGHT * (card.again or (card.brought is False and not clue.has_come))
    )
    for past in past_fouls(story, races=any(map(story.table.is_throw, names))):
        players = _players(past, clue)
        for rival, misfit in card.rivals:
            if rival in (card.neighbour, past.table.to_play):
                players[rival] = min(players.get(rival, inf), max(misfit, surprises.RIVAL_ARM))
        for player, who in players.items():
            for ready in up_to(past.adding(who), player, card.t, clue):
                for name, which in names.items():
                    yield ready.then(Discard(player, name, t=card.t), which, card)


def _not_played(story: Story, clue: Dropped) -> float:
    card = clue.card
    name = card.card or next(iter(card.likely), None)
    if name == story.top and (not (clue.brought and clue.has_come) or story.assumes_top(card.seat)):
        is_new = clue.brought and card.card and not story.assumes_top(card.seat)
        return surprises.TWIN_UNSHOWN if is_new else surprises.SEEN_AGAIN
    if card.again and card.card and card.card not in story.shown:
        return surprises.BARED_UNKNOWN
    if card.again or (not clue.brought and name in story.shown):
        return surprises.BARED
    if card.card is None:
        is_vague = not clue.brought if name == BACK else not (clue.has_come or card.confidence > NO_LIKENESS)
        if is_vague:
            return surprises.BARED
        may_be_slap = story.table.awaits(MOSQUITO)  # A hand leaves a trail too.
        return surprises.NAMELESS_BROUGHT if clue.brought and not may_be_slap else surprises.NAMELESS_THING
    return surprises.TWIN_SEEN_AGAIN if name == story.top else surprises.NOT_PLAYED


def _players(story: Story, clue: Dropped) -> dict[str, float]:
    seat, to_play = clue.card.seat, story.table.to_play
    if seat in clue.arms:
        return {to_play: surprises.CROSSED_ARM if to_play in clue.arms else surprises.MISTAKEN_ARM, seat: 0.0}
    is_thrown = seat == to_play and not clue.repeats
    players = {to_play: surprises.NEITHER_ARM if seat and not clue.repeats else surprises.UNSEEN_ARM_OUT}
    players |= dict.fromkeys(clue.arms, surprises.UNSEEN_ARM_IN + surprises.OTHER_THROWER * is_thrown)
    return players | ({seat: surprises.SECOND_CARD if clue.repeats else 0.0} if seat else {})


def _lifted(story: Story, clue: Lifted) -> Iterator[Story]:
    fouls = [it for it in story.fouls if it.card and it.card.track == clue.track]
    fouls = fouls or [it for it in story.fouls[-1:] if it.card and it.card.seat == clue.seat]
    if fouls:
        yield story.repairing(*fouls)
    was_played = any(it.card and it.card.track == clue.track for it in story.told)
    yield story.adding(surprises.NOT_LIFTED if was_played or fouls else surprises.NEVER_THERE)
    before, latest = story.before_discard, story.told[-1].card if story.told else None
    if before and latest and latest.track == clue.track and not fouls:
        yield replace(before, surprise=story.surprise + surprises.CHANGED_MIND)


def _at_draw_pile(story: Story, visit: Visit) -> Iterator[Story]:
    left_a_card, took_a_card = bool(visit.brought and not visit.took), bool(visit.took and not visit.brought)
    idle = (
        surprises.NOT_DRAWN + surprises.CARD_NOT_DRAWN * took_a_card
        if visit.paused
        else surprises.TURNED_BACK
    )
    yield story.adding(0.0 if visit.in_passing else idle)
    if visit.seat == story.table.guard:
        yield replace(story, awaits_accusation=True).adding(surprises.GUARD_DRAWS)
    story = story.adding(surprises.DRAW_IN_PASSING * visit.in_passing)
    for foul in story.fouls_of(visit.seat):
        if isinstance(foul.event, Draw):
            yield story.repairing(foul).adding(surprises.PUT_BACK)
    for past in past_fouls(
        story.adding(
            surprises.DRAWN_AND_LEFT * left_a_card + surprises.DRAWN_UNSHOWN * (visit.took is False)
        ),
        races=True,
    ):
        player, owed = visit.seat or past.table.to_play, past.owes(visit.t)
        if owed:
            unpaid = sorted(owed, key=lambda it: it != visit.seat)[visit.draws :]
            own = visit.seat is None or visit.seat in owed
            paid = replace(past, owed=tuple(unpaid), deals_out=past.deals_out or not own or visit.draws > 1)
            yield paid.adding(0.0 if own else surprises.DRAWS_FOR_ANOTHER)
        if not past.fouls:
            unpaid_own = surprises.PENALTY_HANDED_OVER if past.deals_out else surprises.TURN_BEFORE_PENALTY
            early = unpaid_own if player in owed else surprises.TURN_AMID_PENALTIES
            for ready in up_to(past, player, visit.t):
                yield ready.then(Draw(player, t=visit.t), early if owed else 0.0)


def _empty_handed(story: Story, visit: Visit) -> Iterator[Story]:
    throw = unseen_throw(story, visit)
    has_put = visit.at_discards and visit.left_a_card
    if has_put and story.has_discarded(visit.seat, visit.t - TURN_SECONDS / 2):
        yield story
        return
    has_taken = visit.at_discards and visit.took_a_card and bool(story.fouls_of(visit.seat))
    idle = surprises.NOT_PUT if has_put else surprises.NOT_THROWN * bool(throw)
    yield story.adding(idle + surprises.NOT_TAKEN_BACK * has_taken)
    if throw:
        yield story.then(throw)
    elif (
        has_put and visit.seat and story.top and visit.face in (story.top, None)
    ):  # The pile shows the same face as before.
        yield from (it.then(Discard(visit.seat, story.top, t=visit.t)) for it in past_fouls(story))
    if own := story.fouls_of(visit.seat):
        unseen = surprises.REPAIR_COVERED if visit.at_discards else surprises.REPAIR_UNTOUCHED
        yield story.repairing(*own).adding(unseen)
    is_a_throw = throw and visit.came_in and (visit.face or visit.t - story.t < TURN_SECONDS / 2)
    for past in () if is_a_throw else past_fouls(story):
        if past.table.turn == (visit.seat,):
            yield past.then(Draw(past.table.to_play, t=visit.t), _at_unseen_draw(visit))
            surprise = _at_unseen_discard(visit)
            yield from unseen_discards(past, visit.t, surprise + surprises.OTHER_FACE * bool(visit.face))
            if visit.face and is_playable(past.table.header.card(visit.face)):
                yield past.then(Discard(past.table.to_play, visit.face, t=visit.t), surprise)


def _at_unseen_draw(visit: Visit) -> float:
    if visit.took_a_card:
        return surprises.DRAW_CARRIED_OFF
    is_elsewhere = visit.took is False or (visit.at_discards and not visit.took)
    return surprises.DRAW_UNSEEN if is_elsewhere else surprises.DRAW_UNTOUCHED


def _at_unseen_discard(visit: Visit) -> float:
    if visit.brought is False:
        return surprises.DISCARD_UNSEEN
    if visit.at_discards and visit.left_a_card:
        return surprises.DISCARD_BROUGHT
    may_have_put = visit.at_discards and (visit.brought or not visit.took)
    return surprises.DISCARD_COVERED if may_have_put else surprises.DISCARD_UNTOUCHED


def _race(story: Story, race: Race) -> Iterator[Story]:
    header, hands = story.table.header, len(race.touches)
    if hands == 1:
        visit = Visit(race.t, race.touches[0].seat, at_discards=True)
        if story.fouls_of(visit.seat):  # They came for their card.
            yield from _empty_handed(story, visit)
            return
        yield from (it.adding(surprises.NOT_SLAPPED) for it in _empty_handed(story, visit))
    else:
        struck = sum(touch.struck for touch in race.touches)
        yield story.adding(surprises.NOT_SLAPPED * hands + surprises.ONLY_LOOKED_STRUCK * struck)
    for past in past_fouls(story, races=hands >= CROWD):
        if mosquito := past.table.awaits(MOSQUITO):
            yield past.then(slap_of(header, race, mosquito))
        elif hands and past.table.playing:
            yield past.then(slap_of(header, race, None), surprises.FOUL if hands >= CROWD else 0.0)
            if hands >= CROWD and not past.fouls:
                yield from unseen_mosquitoes(past, race)


def _pressed(story: Story, press: Pressed) -> Story:
    before, after = press.before, press.after
    hands = {it: count + after.hands[it] - before.hands[it] for it, count in story.table.hands.items()}
    if story.table.playing:
        hands = {player: max(1, count) for player, count in hands.items()}
    action = after.action if story.table.action == before.action else story.table.action
    table = replace(story.table, guard=after.guard, scores=after.scores, hands=hands, action=action)
    has_drawn = story.awaits_accusation and before.guard in story.owes(press.t)  # For one debt of two.
    story = replace(story, table=table, before_discard=None, awaits_accusation=False)
    if press.names_the_slowest:
        story = replace(story, maybe_slowest=frozenset())
    # C7: if the hands have gained a card, the guard was wrong, and is about to draw it.
    risen = {it: count - before.hands[it] for it, count in after.hands.items()}
    is_owed = sum(risen.values()) == 1 and risen[before.guard] >= 0 and not has_drawn
    return story.owing((*story.owes(press.t), before.guard), press.t) if is_owed else story
