"""Films that this project's simulator did not make, through the product's own watcher and decoder."""

import pytest

from tableref.benchmarks.agreement import Heard
from tableref.benchmarks.matches import filmed_matches, score
from tableref.benchmarks.recording import replay, watched
from tableref.live.table import read_table
from ui.cli import main
from vision.capture import open_source

OPENING = ["flip number-1", "discard North mosquito-4", "slap"]


def refereed(video, table_file):
    table, heard = read_table(table_file), Heard()
    with open_source(str(video)) as source:
        match = replay(watched(table, source), heard)
    lines = [judged.event.to_dict() for judged in match.snapshot.timeline]
    return [
        " ".join(line[key] for key in ("event", "player", "card") if key in line) for line in lines
    ], heard


@pytest.mark.parametrize(
    ("name", "last", "asked"),
    [("stray-card", "spider-5", 0), ("hand-and-face", "spider-5", 0), ("smudged", "unknown", 1)],
)
def test_only_what_was_played_and_read_is_written(real_material, name, last, asked):
    cases = real_material / "cases" / "matches"
    record, heard = refereed(cases / f"{name}.mp4", cases / "table.toml")
    assert (record, heard.fouls, len(heard.questions)) == ([*OPENING, f"discard East {last}"], {}, asked)


@pytest.mark.parametrize("name", ["discards-shelf-1", "slaps-shelf-1"])
def test_a_low_camera_loses_no_round_and_names_no_wrong_slapper(real_material, name):
    assert main(["deck", "teach", "bugs3d", str(real_material / "films" / "bugs3d")]) == 0
    ((_, recording),) = filmed_matches([real_material / "films" / f"{name}.mp4"])
    agreement, differences = score(recording)
    assert agreement.found >= agreement.events - 1, differences
    assert (agreement.wrong_slaps, agreement.false_fouls, agreement.finished) == (0, 0, 0), differences
