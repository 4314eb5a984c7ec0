"""The photo finish: who was in which order, with the close-ups of the pile that show it."""

import tempfile
from bisect import bisect_right
from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import cv2

from referee.decoding.pile import PILE
from referee.errors import BadInput
from referee.match import Judged
from referee.races import Race, Races
from referee.sightings import Place, Sighting, Touch
from referee.zones import Zone
from tableref.live.clip import Clip, Shot
from tableref.live.masking import masked, shrunk
from vision.saving import write_whole
from vision.types import Frame, Picture

SUFFIX = ".mp4"
CLOSE_UP_PIXELS = 480
KEPT_SECONDS = 10.0  # A slap is learnt of when the hands have left the pile.
FASTEST_RATE = 120.0
BEFORE_SECONDS = 0.4  # Of replay before the first contact, and...
AFTER_SECONDS = 0.25  # ...after the last.
KEPT_TOUCHES = 40
KEPT_FINISHES = 12  # About a megabyte each.
SLOWER = 8  # Times, in a saved clip.
SAVED_RATE = 30.0


@dataclass(frozen=True, slots=True)
class CloseUp:
    t: float
    _shot: Shot
    _zone: Zone

    def picture(self, longest: int) -> Picture:
        picture = self._shot.decoded()
        assert picture is not None
        return masked(shrunk(picture, longest), (self._zone,))


@dataclass(frozen=True, slots=True, eq=False)
class PhotoFinish:
    order: list[tuple[str, float]]  # Each player, with the seconds by which they were behind the first.
    margin: float  # The largest gap at which two cannot be told apart.
    contacts: Mapping[str, int]  # Each player's frame of contact.
    frames: Sequence[CloseUp]
    missing: tuple[str, ...] = ()  # Those who never slapped.
    errors: Mapping[str, float] = field(default_factory=dict)  # Seconds either way, of each timed contact.

    def save(self, path: Path) -> None:
        """A slow replay, as MPEG-4: which every wheel of OpenCV writes."""
        size = (CLOSE_UP_PIXELS, CLOSE_UP_PIXELS)
        with tempfile.TemporaryDirectory() as scratch:  # OpenCV cannot open every path on Windows.
            draft = Path(scratch) / f"finish{SUFFIX}"
            video = cv2.VideoWriter(str(draft), cv2.VideoWriter.fourcc(*"mp4v"), SAVED_RATE, size)
            if not video.isOpened():
                raise BadInput(f"{path}: this build of OpenCV cannot write a video")
            for picture in self._slowly():
                video.write(picture)
            video.release()
            write_whole(path, draft.read_bytes())

    def _slowly(self) -> Iterator[Picture]:
        first = self.frames[self.contacts[self.order[0][0]]].t
        ends = [frame.t for frame in self.frames[1:]] + [self.frames[-1].t + AFTER_SECONDS / 2]
        written = 0
        for frame, end in zip(self.frames, ends, strict=True):
            picture = cv2.resize(frame.picture(CLOSE_UP_PIXELS), (CLOSE_UP_PIXELS, CLOSE_UP_PIXELS))
            clock = f"{round((frame.t - first) * 1000):+d} ms"
            cv2.putText(picture, clock, (10, 28), cv2.FONT_HERSHEY_SIMPLEX, 0.7, (255,) * 3, 2, cv2.LINE_AA)
            while written < (end - self.frames[0].t) * SLOWER * SAVED_RATE:
                written += 1
                yield picture


class FinishCamera:
    """Films the discard pile, and cuts out each race once the record has it."""

    def __init__(self, races: Races | None) -> None:
        self._races = races
        self.finishes: Mapping[str, PhotoFinish] = {}  # A new object whenever it changes.
        self._clip = Clip(KEPT_SECONDS, FASTEST_RATE, CLOSE_UP_PIXELS)
        self._zones: dict[float, Zone] = {}  # The pile's zone within each kept close-up, by time.
        self._running: dict[str, Race] = {}
        self._touches: deque[Sighting] = deque(maxlen=KEPT_TOUCHES)

    def see(self, sightings: Iterable[Sighting]) -> None:
        self._touches.extend(it for it in sightings if isinstance(it, Touch))

    def film(self, frame: Frame, zones: Sequence[Zone]) -> None:
        pile = next((zone for zone in zones if zone.name == PILE), None)
        if pile and (cut := close_up(frame.picture, pile)):
            self._clip.add(Frame(frame.t, cut[0]))
            if self._clip.shots[-1].t == frame.t:
                self._zones[frame.t] = cut[1]
                while len(self._zones) > len(self._clip.shots):
                    del self._zones[next(iter(self._zones))]
        self.develop(frame.t)

    def note(self, news: Sequence[Judged], timeline: Sequence[Judged]) -> None:
        """The record has changed."""
        if self._races is None:
            return
        new = {judged.id for judged in news} - self.finishes.keys()
        for index, judged in enumerate(timeline):
            if judged.id in new and (race := self._races.ending_at(timeline, index)):
                self._running[judged.id] = race

    def develop(self, now: float) -> None:
        """Finishes the races whose last frames have come by now."""
        for id, race in list(self._running.items()):
            if now >= max(race.times.values()) + AFTER_SECONDS:
                del self._running[id]
                if finish := self._cut(race):
                    self.finishes = dict([*self.finishes.items(), (id, finish)][-KEPT_FINISHES:])

    def _cut(self, race: Race) -> PhotoFinish | None:
        first, last = min(race.times.values()), max(race.times.values())
        start = min(first, first if race.start is None else race.start) - BEFORE_SECONDS
        shots = list(self._clip.shots)
        times = [shot.t for shot in shots]
        if not shots or not times[0] <= first <= self._clip.until:
            return None  # It was typed in, or happened before this camera ran.
        shots = shots[max(bisect_right(times, start) - 1, 0) : bisect_right(times, last + AFTER_SECONDS)]
        return PhotoFinish(
            [(player, round(t - first, 3)) for player, t in sorted(race.times.items(), key=lambda it: it[1])],
            race.margin,
            {player: nearest(shots, t) for player, t in race.times.items()},
            [CloseUp(shot.t, shot, self._zones[shot.t]) for shot in shots],
            race.missing,
            errors_of(race.times, self._touches),
        )


def errors_of(times: Mapping[str, float], sightings: Iterable[Sighting]) -> dict[str, float]:
    """The record has only the middle of each contact's interval."""
    touches = (it for it in sightings if isinstance(it, Touch))
    return {it.seat: it.error for it in touches if it.seat and times.get(it.seat) == round(it.t, 3)}


def nearest(shots: Sequence[Shot], t: float) -> int:
    return min(range(len(shots)), key=lambda index: abs(shots[index].t - t))


def close_up(picture: Picture, zone: Zone) -> tuple[Picture, Zone] | None:
    """The part of the picture around a zone, and where the zone is in that part."""
    height, width = picture.shape[:2]
    x, y = zone.place.x * width, zone.place.y * height
    card_x, card_y = zone.place.card_x * width, zone.place.card_y * height
    reach_x, reach_y = (
        1.03 * zone.radius * card for card in (card_x, card_y)
    )  # The rim needs cloth outside.
    left, top, right, bottom = (
        max(round(it), 0) for it in (x - reach_x, y - reach_y, x + reach_x, y + reach_y)
    )
    part = picture[top:bottom, left:right]
    if not part.size:
        return None
    down, across = part.shape[:2]
    place = Place((x - left) / across, (y - top) / down, card_x / across, card_y / down)
    return part, replace(zone, place=place)
