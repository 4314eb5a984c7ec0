"""Puts a simulated match on disk, as a user would have a real one: a video and a table file."""

import json
from collections.abc import Iterable
from pathlib import Path

import cv2

from referee.errors import BadInput
from tableref.simulator.film import RATE, SIZE, Footage
from tableref.simulator.match import Line, SimulatedMatch, Table

CODECS = {".mp4": "mp4v", ".avi": "MJPG"}  # Every OpenCV wheel writes these; the Linux one writes no H.264.


def write_match(
    match: SimulatedMatch, folder: Path, size: tuple[int, int] = SIZE, rate: float = RATE
) -> None:
    """Writes film.mp4 and table.toml; and presses.jsonl and truth.jsonl, which are match records."""
    film = match.footage(size, rate)
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "table.toml").write_text(table_file(match.table), encoding="utf-8")
    _write_record(folder / "presses.jsonl", (match.table.header, *match.presses))
    _write_record(folder / "truth.jsonl", (match.table.header, *match.truth.events))
    write_film(film, folder / "film.mp4")


def write_film(film: Footage, path: Path, start: float = 0.0, end: float | None = None) -> None:
    if path.suffix not in CODECS:
        raise BadInput(f"{path}: a film is written as {' or '.join(CODECS)}")
    video = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*CODECS[path.suffix]), film.rate, film.size)
    if not video.isOpened():
        raise BadInput(f"{path}: a video cannot be written there")
    try:
        for frame in film.frames(start, end):
            video.write(frame.picture)
    finally:
        video.release()


def table_file(table: Table) -> str:
    def line(key: str, value: object) -> str:
        return f"{key} = {json.dumps(value, ensure_ascii=False)}\n"  # For these values, JSON is TOML.

    text = line("game", table.game) + line("deck", table.deck)
    if table.preset:
        text += line("preset", table.preset)
    if table.options:
        text += "\n[options]\n" + "".join(line(*option) for option in table.options.items())
    return text + "".join(
        "\n[[seats]]\n" + line("name", name) + line("at", at) for name, at in table.seats.items()
    )


def _write_record(path: Path, lines: Iterable[Line]) -> None:
    path.write_text("".join(json.dumps(line, ensure_ascii=False) + "\n" for line in lines), encoding="utf-8")
