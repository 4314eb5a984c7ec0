"""How far a record agrees with what really happened in a simulated match."""

from collections.abc import Mapping, Sequence
from dataclasses import astuple, dataclass
from math import inf
from typing import Any

from referee.events import Event
from referee.match import Match, verdict
from referee.questions import Question
from tableref.live.snapshot import Snapshot

Line = Mapping[str, Any]

# An event counts as found within this of its true time. A `done` out of the picture is written once the
# side has been quiet for 4 s, and a card that is never put back makes a foul after as long.
SAME_MOMENT_SECONDS = 5.0
SAME_PLAY_SECONDS = 1.0
SAME_DOUBT_SECONDS = 2.0
_COMPARED = ("event", "player", "card", "cards", "took", "put")


@dataclass(frozen=True, slots=True)
class Agreement:
    """Counts, which add up over matches. Button presses are not counted as events."""

    matches: int = 0
    finished: int = 0
    right_scores: int = 0
    events: int = 0
    found: int = 0
    extra: int = 0
    fouls: int = 0
    called: int = 0
    false_fouls: int = 0
    slaps: int = 0
    right_slaps: int = 0
    wrong_slaps: int = 0
    questions: int = 0
    fouls_asked: int = 0  # Not called, but asked about.
    silent: int = 0  # Wrong events in the record, with no question near them.
    contacts: int = 0  # Of slaps, that the photo finish shows as an interval...
    held_contacts: int = 0  # ...and those of them that hold the true moment.
    waits: tuple[float, ...] = ()  # Seconds from each card at rest and in view to its call.

    def __add__(self, other: "Agreement") -> "Agreement":
        return Agreement(*(mine + its for mine, its in zip(astuple(self), astuple(other), strict=True)))


class Heard:
    """What the table was told and asked as the match went on, whatever became of it."""

    def __init__(self) -> None:
        self.fouls: dict[str, Event] = {}
        self.questions: dict[str, Question] = {}
        self.events: list[tuple[float, Line]] = []  # Each with the moment at which it was shown.
        self._timeline: object = None

    def __call__(self, snapshot: Snapshot, moment: float = 0.0) -> None:
        if snapshot.timeline is not self._timeline:
            self._timeline = snapshot.timeline
            self.events += [(moment, judged.event.to_dict()) for judged in snapshot.news]
        self.fouls |= {judged.id: judged.event for judged in snapshot.news if judged.ruling.foul}
        self.questions |= {question.id: question for question in snapshot.questions}

    def wait_for(self, true: Line, since: float) -> float:
        """Infinite, if the event was never shown with its player and cards."""
        shown = (
            moment
            for moment, line in self.events
            if all(line.get(field) == true.get(field) for field in ("event", "player", "card", "put"))
            if abs(line["t"] - true["t"]) < SAME_DOUBT_SECONDS
        )
        return max(next(shown, inf) - since, 0.0)

    def asked_near(self, event: Event) -> bool:
        return any(abs(it.t - (event.t or 0)) <= SAME_DOUBT_SECONDS for it in self.questions.values())


def compare(
    lines: Sequence[Line], presses: Sequence[Line], match: Match, heard: Heard
) -> tuple[Agreement, list[str]]:
    """The counts, and a line for each difference. A false foul counts even if it was withdrawn later."""
    header, record = match.header, match.events
    truth = [header.event_reader()(line) for line in lines]
    true, given = verdict(header, truth), verdict(header, record)
    pairs = _pair_off(truth, record)
    by_camera = [index for index, line in enumerate(lines) if line not in presses]
    missed = [index for index in by_camera if index not in pairs]
    extra = sorted(set(range(len(record))) - set(pairs.values()))

    true_fouls, fouls = ({it["index"]: it["foul"] for it in each["fouls"]} for each in (true, given))
    called = {pairs[index] for index, foul in true_fouls.items() if fouls.get(pairs.get(index)) == foul}
    false_fouls = sorted(set(fouls) - called)
    kept = [record[index] for index in fouls] + [truth[index] for index in true_fouls]
    withdrawn = [it for it in heard.fouls.values() if not any(_is_same_play(it, other) for other in kept)]

    key = header.game.races.slap_names if header.game.races else ""
    singled_out = {it["index"]: it[key] for it in given.get("slaps", ())}
    slaps = [(it, singled_out.get(pairs.get(it["index"]))) for it in true.get("slaps", ())]
    wrong_slaps = [it["index"] for it, named in slaps if named not in (None, it[key])]

    uncalled = [truth[it] for it in true_fouls if pairs.get(it) not in called]
    wrong = [*(record[it] for it in {*extra, *false_fouls}), *(record[pairs[it]] for it in wrong_slaps)]
    differences = [
        *((truth[index], "missed") for index in missed),
        *((record[index], "extra") for index in extra if index not in false_fouls),
        *((record[index], f"false {fouls[index]}") for index in false_fouls),
        *((event, "withdrawn foul") for event in withdrawn),
        *((truth[it], "no foul called") for it in true_fouls if it in pairs and pairs[it] not in called),
        *((record[pairs[index]], f"wrong {key}") for index in wrong_slaps),
    ]
    agreement = Agreement(
        matches=1,
        finished=int(given["over"]),
        right_scores=int((given["scores"], given["winners"]) == (true["scores"], true["winners"])),
        events=len(by_camera),
        found=len(by_camera) - len(missed) - len(wrong_slaps),
        extra=len(extra),
        fouls=len(true_fouls),
        called=len(called),
        false_fouls=len(false_fouls) + len(withdrawn),
        slaps=len(slaps),
        right_slaps=sum(named == it[key] for it, named in slaps),
        wrong_slaps=len(wrong_slaps),
        questions=len(heard.questions),
        fouls_asked=sum(map(heard.asked_near, uncalled)),
        silent=sum(not heard.asked_near(it) for it in wrong),
    )
    told = [(event.t or 0, f"{what}: {event.to_dict()}") for event, what in differences]
    told += [(it.t, f"asked at {it.t:.1f} s: {it.message}") for it in heard.questions.values()]
    return agreement, [line for _, line in sorted(told)]


def _pair_off(truth: Sequence[Event], record: Sequence[Event]) -> dict[int, int]:
    """Each true event's place in the record: one to one, the same players and cards, the closest first."""
    true_keys, keys = [key_of(event) for event in truth], [key_of(event) for event in record]
    candidates = sorted(
        (gap, index, place)
        for index, true in enumerate(truth)
        for place, event in enumerate(record)
        if true_keys[index] == keys[place]
        if (gap := abs((true.t or 0) - (event.t or 0))) <= SAME_MOMENT_SECONDS
    )
    pairs: dict[int, int] = {}
    for _, index, place in candidates:
        if index not in pairs and place not in pairs.values():
            pairs[index] = place
    return pairs


def _is_same_play(one: Event, other: Event) -> bool:
    same_player = getattr(one, "player", None) == getattr(other, "player", None)
    return one.name == other.name and same_player and abs((one.t or 0) - (other.t or 0)) <= SAME_PLAY_SECONDS


def key_of(event: Event) -> list[Any]:
    line = event.to_dict()
    return [sorted(it) if isinstance(it := line.get(field), list) else it for field in _COMPARED]
