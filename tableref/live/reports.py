"""A report of a wrong call: one zip file with the clip, the table, the deck and the record."""

import io
import json
import tempfile
import zipfile
import zlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import accumulate, pairwise
from pathlib import Path
from typing import Any

from PIL import Image

from referee import values
from referee.errors import BadInput
from referee.journal import Add
from referee.record import read_record
from tableref.live.book import Book
from tableref.live.clip import Clip, Shot, encoded
from tableref.live.history import record_text
from tableref.live.loop import Loop
from tableref.live.masking import blurred_beyond, public_mask, public_zones
from tableref.live.match import FRESH_LOOK_SECONDS, LiveMatch, new_id
from tableref.live.store import Store
from tableref.live.table import decoded, parse_table, table_text
from vision.archives import member_bytes, opened_zip
from vision.capture.reel import Reel
from vision.decks import Deck, deck_names, open_deck
from vision.decks.sharing import export_deck, import_deck
from vision.saving import whole_file
from vision.types import Frame, Picture

FORMAT = 1
SUFFIX = ".zip"
ABOUT, CLIP, TABLE, DECK, RECORD = "report.json", "clip.mjpeg", "table.toml", "cards.deck", "record.jsonl"
MAX_UNPACKED_BYTES = 500_000_000  # A report takes up to 50 MB, and its deck.
MAX_SECONDS = 600.0
MAX_PIXELS = 4096  # The longer side of a frame.
RATE = 30.0  # At which a picture of a still table is shown again.
REST_SECONDS = 0.3  # Without motion for this long, no hand is in the middle of a move.
LEAD_IN_SECONDS = FRESH_LOOK_SECONDS + 0.7  # The first picture is held until the table has been taken in.


def write_report(match: LiveMatch, clip: Clip | None, path: Path) -> None:
    if clip is None or not clip.shots:
        raise BadInput("there is no film to report: the camera has not run")
    book, deck = match.book, open_deck(match.book.table.deck)
    timeline, shots = book.match.timeline, list(clip.shots)
    moments = [judged.event.t for judged in timeline]
    if any(t is None or t < shots[0].t for t in moments):
        shots = from_rest(shots)
    shots = list(without_people(shots))
    seen = [index for index, t in enumerate(moments) if t is not None and t >= shots[0].t]
    about = {
        "format": FORMAT,
        "frames": [[round(shot.t, 4), len(shot.jpeg)] for shot in shots],
        "until": round(clip.until, 4),
        "events_before": seen[0] if seen else len(timeline),
        "presses": [index for index in seen if timeline[index].id in match.pressed],
        "deck_hash": deck.digest(),
    }
    with tempfile.TemporaryDirectory() as scratch:
        export_deck(deck, Path(scratch) / DECK)
        with whole_file(path) as file, zipfile.ZipFile(file, "w") as archive:
            archive.writestr(ABOUT, json.dumps(about))
            archive.writestr(TABLE, table_text(book.table))
            archive.writestr(RECORD, record_text(book.match))
            archive.writestr(CLIP, b"".join(shot.jpeg for shot in shots))
            archive.write(Path(scratch) / DECK, DECK)


def without_people(shots: Sequence[Shot]) -> Iterator[Shot]:
    """The same part stays sharp throughout: a replay would take a moving edge for something on the table."""
    zones = {zone for shot in shots for zone in shot.zones}
    lying = {outline for shot in shots for outline in shot.lying}

    @cache
    def public(height: int, width: int) -> Picture:
        return public_mask(height, width, (*zones, *public_zones((), {}, width, height)), lying)

    for shot in shots:
        picture = shot.decoded()
        assert picture is not None
        yield replace(shot, jpeg=encoded(blurred_beyond(picture, public(*picture.shape[:2]))))


def from_rest(shots: list[Shot]) -> list[Shot]:
    """A replay that joins a match starts best from a table at rest, if that costs little of the clip."""
    half = (shots[0].t + shots[-1].t) / 2
    rests = (index for index, (one, next) in enumerate(pairwise(shots)) if next.t - one.t > REST_SECONDS)
    return shots[next((index for index in rests if shots[index].t < half), 0) :]


def is_report(source: str | Path) -> bool:
    return Path(source).suffix.lower() == SUFFIX and "://" not in str(source)


def replay(path: Path) -> Loop:
    """The match as it stood when the clip began, ready to see the clip again."""
    with values.within(str(path)):
        members = unpacked(path)
        try:
            return loop_over(path, members, json.loads(members[ABOUT]))
        except BadInput:
            raise
        except (ValueError, LookupError, TypeError):
            raise BadInput(f"its {ABOUT} is damaged") from None


def unpacked(path: Path) -> dict[str, bytes]:
    what = "a report of a wrong call"
    try:
        with opened_zip(path, what, MAX_UNPACKED_BYTES) as archive:
            if (version := json.loads(member_bytes(archive, archive.getinfo(ABOUT)))["format"]) > FORMAT:
                raise BadInput(f"format {version} is newer than this Table Referee reads: please upgrade")
            names = (ABOUT, CLIP, TABLE, DECK, RECORD)
            return {name: member_bytes(archive, archive.getinfo(name)) for name in names}
    except OSError as error:
        raise BadInput(error.strerror) from None
    except (LookupError, TypeError):
        raise BadInput(f"not {what}, or a damaged one") from None


def loop_over(path: Path, members: Mapping[str, bytes], about: Mapping[str, Any]) -> Loop:
    times = [values.seconds(t) for t, _ in about["frames"]]
    ends = list(accumulate(values.whole_number(size, least=1) for _, size in about["frames"]))
    shots = [Shot(t, members[CLIP][a:b]) for t, (a, b) in zip(times, pairwise([0, *ends]), strict=True)]
    until, before = values.seconds(about["until"]), values.whole_number(about["events_before"], least=0)
    if times != sorted(set(times)) or not times[-1] <= until <= times[0] + MAX_SECONDS:
        raise ValueError
    if before:
        shots[0] = replace(shots[0], t=max(0.0, times[0] - LEAD_IN_SECONDS))
    deck = deck_of(members[DECK], about["deck_hash"])
    table = parse_table(decoded(members[TABLE]), lambda _: deck.cards)
    events = read_record(members[RECORD], RECORD, lambda _: deck.cards).events
    presses = [events[index].to_dict() for index in about["presses"] if events[index].t is not None]
    book = Book.begin(Store(None), replace(table, header=replace(table.header, deck=deck.name)))
    book.write([Add(new_id(), event) for event in events[:before]], 0.0)
    return Loop(LiveMatch(book), Reel(str(path), frames(path, shots, until), RATE, until), presses)


def frames(path: Path, shots: Sequence[Shot], until: float) -> Iterator[Frame]:
    for shot, end in zip(shots, [*(shot.t for shot in shots[1:]), until], strict=True):
        picture = None
        with suppress(OSError, Image.DecompressionBombError), Image.open(io.BytesIO(shot.jpeg)) as header:
            picture = shot.decoded() if max(header.size) <= MAX_PIXELS else None
        if picture is None:
            raise BadInput(f"{path}: its clip is damaged at {shot.t:.1f} s")
        for repeat in range(max(1, round((end - shot.t) * RATE))):
            yield Frame(shot.t + repeat / RATE, picture)


def deck_of(content: bytes, digest: str) -> Deck:
    """The deck as the reporter had it. If it is not here, it is imported under a name of its own."""
    for name in deck_names():
        with suppress(BadInput):  # Some other deck's damage is not this report's business.
            if (deck := open_deck(name)).digest() == digest:
                return deck
    with tempfile.TemporaryDirectory() as scratch:
        (file := Path(scratch) / DECK).write_bytes(content)
        try:
            return import_deck(file, f"report-{zlib.crc32(content):08x}", replace=True)
        except BadInput as error:
            raise BadInput(str(error).replace(str(file), DECK)) from None
