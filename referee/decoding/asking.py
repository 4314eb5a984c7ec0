"""Questions, and reasons. Both are derived afresh from the hypotheses and the record, so none goes stale."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from referee import messages
from referee.calls import Message, say
from referee.cards import BACK, UNKNOWN
from referee.decoding.hypothesis import Hypothesis, Told
from referee.decoding.recorder import is_same
from referee.errors import BadInput
from referee.events import Event
from referee.game import Header
from referee.journal import Add, Edit, Replace, Void
from referee.match import Judged
from referee.questions import Answer, Question, Reason

Reading = Hypothesis[Any, Any]

LEAD = 2.2  # A foul is called, or a match ended, only if every reading with none costs so much more.
CLOSE = 1.0  # A hypothesis that costs less than this more than the one in the record is asked about.
SAME_CLAIM_SECONDS = 2.0
MAX_GUESSES = 4  # As many buttons as can be read at a glance.


def has_claim(told: Iterable[Told], claim: Told) -> bool:
    """Whether any of these events makes the same call at about the same time."""

    def called(it: Told) -> object:
        return (it.foul.foul, it.foul.player) if it.foul else it.ends

    t = claim.event.t or 0
    return any(called(it) == called(claim) and abs((it.event.t or 0) - t) < SAME_CLAIM_SECONDS for it in told)


def disputes(shown: Reading, rivals: Sequence[Reading], settled: float) -> Iterator[Question]:
    """One for each foul, or score, on which a close rival differs."""
    close = [(it, _differing(shown, it)) for it in rivals if it is not shown and _is_close(shown, it)]
    asked: set[str] = set()
    for rival, differing in close:
        foul = next((it for it in rival.told if it.foul and not has_claim(shown.claims, it)), None)
        is_scored = (rival.state.scores, rival.state.winners) != (shown.state.scores, shown.state.winners)
        ids = list(dict.fromkeys(it.id for it in differing))
        if not (ids and (foul or is_scored)) or any(it.id in asked or it.firm > settled for it in differing):
            continue
        asked.update(ids)
        if foul and (call := foul.foul) and call.foul:
            template = messages.WAS_IT_A_FOUL_BY if call.player else messages.WAS_IT_A_FOUL
            message = say(template, foul=say(call.foul.heading), player=call.player or "")
            readings = [(say(messages.NO), shown), (say(messages.YES), rival)]
        else:
            message = say(messages.WHICH_IS_RIGHT)
            alike = [shown, *(it for it, its in close if {told.id for told in its} == set(ids))]
            readings = [(_described(it, ids), it) for it in alike]
        answers: dict[str, Answer] = {}
        for label, it in readings:
            answers.setdefault(str(label), Answer(label, _edits(it, shown, set(ids))))
        if len(answers) > 1:
            first = foul or differing[0]
            yield Question(
                "/".join((first.id, str(message), *answers)), first.at, message, (*answers.values(),)
            )


def _is_close(shown: Reading, rival: Reading) -> bool:
    """Where there was surely a foul, one is called at once. Whose it was may still lack a clear lead."""
    blames_another = not all(has_claim(rival.claims, it) for it in shown.claims)
    return rival.cost < shown.cost + (LEAD if blames_another else CLOSE)


def reason(shown: Reading, rivals: Sequence[Reading], claim: Told) -> Reason:
    rival = next((it for it in rivals if not has_claim(it.claims, claim)), None)
    if rival is None:
        return Reason(None, 0.0)
    ids = sorted(_differing(shown, rival), key=lambda it: abs(it.at - claim.at))
    return Reason(
        _described(rival, [it.id for it in ids if abs(it.at - claim.at) < SAME_CLAIM_SECONDS]),
        rival.cost - shown.cost,
    )


def which_card(header: Header, id: str, event: Event, track: int, likely: Sequence[str]) -> Question:
    answers = []
    for card in (it for it in likely if it != BACK):
        with suppress(BadInput):  # The namer knows no game, and may think of a card that is never played.
            answers.append(naming(header, id, event, card))
    del answers[MAX_GUESSES:]
    if hasattr(event, "card"):
        answers.append(Answer(say(messages.NOT_PLAYED), (Void(id),)))
    return Question(f"{id}/{track}", event.t or 0, say(messages.WHICH_CARD), tuple(answers), track, id)


def naming(header: Header, id: str, event: Event, card: str) -> Answer:
    """The answer that names the card which an event brought to the table unread."""
    change: dict[str, Any] = {"card": card}
    for field in ("put", "cards"):
        if UNKNOWN in (cards := list(getattr(event, field, ()))):
            cards[cards.index(UNKNOWN)] = card
            change = {field: tuple(cards)}
    named = header.event_reader()(replace(event, **change).to_dict())
    return Answer(say(messages.A_CARD, card=card), (Replace(id, named),), card)


def brought(event: Event) -> tuple[str, ...]:
    """The cards that an event puts on the table."""
    card = getattr(event, "card", None)
    return (card,) if card else tuple(getattr(event, "put", None) or getattr(event, "cards", None) or ())


def _differing(one: Reading, other: Reading) -> list[Told]:
    def missing(mine: Reading, its: Reading) -> list[Told]:
        events = {it.id: it.event for it in its.told}
        return [it for it in mine.told if it.id not in events or not is_same(it.event, events[it.id])]

    return sorted([*missing(one, other), *missing(other, one)], key=lambda it: it.at)


def _described(h: Reading, ids: Sequence[str]) -> Message:
    events = {it.id: it.event for it in h.told}
    event = next((events[id] for id in ids if id in events), None)
    if event is None:
        return say(messages.NOT_PLAYED)
    first = sorted(getattr(event, "times", {}).items(), key=lambda it: it[1])[:1]
    player, cards = first[0][0] if first else getattr(event, "player", None), brought(event)
    if player and cards and not hasattr(event, "took"):  # What was swapped stays off the screen.
        return say(messages.PLAYER_AND_CARDS, player=player, cards=cards)
    return say(messages.A_PLAYER, player=player) if player else say(messages.IT_WAS_PLAYED)


def _edits(chosen: Reading, shown: Reading, ids: set[str]) -> tuple[Edit, ...]:
    """They touch every event in dispute, so that even the answer that changes nothing rules on them all."""
    written = {it.id for it in shown.told}
    edits: list[Edit] = [Void(id) for id in sorted(ids - {it.id for it in chosen.told})]
    after: str | None = None
    for it in chosen.told:
        if it.id in ids:
            edits.append(Replace(it.id, it.event) if it.id in written else Add(it.id, it.event, after))
        after = it.id
    return tuple(edits)


def who_won(judged: Judged, message: Message, field: str, players: Sequence[str]) -> Question:
    """About a race that the rules leave to the table, whose decision goes into this `field` of the event."""
    decided = (replace(judged.event, **{field: player}) for player in players)  # type: ignore[arg-type]
    answers = [
        Answer(say(messages.A_PLAYER, player=player), (Replace(judged.id, event),))
        for player, event in zip(players, decided, strict=True)
    ]
    id = "/".join((judged.id, *players))
    return Question(id, (judged.event.t or 0), message, (*answers, Answer(say(messages.NOBODY), ())))
