import json

import pytest

from referee.errors import BadInput
from tableref.live.table import read_table
from tableref.simulator import simulate, slap_clip, write_film
from tableref.simulator.__main__ import main
from vision.capture import open_source


def test_a_written_match_opens_as_a_users_files_would(tmp_path, tableref):
    main(["moth", str(tmp_path), "--seed", "3", "--height", "360", "--rate", "2"])
    match = simulate("moth", 3)
    assert dict(read_table(tmp_path / "table.toml").seats) == match.table.seats
    with open_source(tmp_path / "film.mp4") as source:
        assert source.seconds == pytest.approx(match.seconds, abs=0.5)
        assert source.read().picture.shape == (360, 640, 3)
    status, out, _ = tableref("judge", tmp_path / "truth.jsonl", "--json")
    assert (status, tuple(json.loads(out)["winners"])) == (0, match.truth.winners)


def test_bad_arguments_get_one_line_and_write_nothing(tmp_path, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["moth", str(tmp_path / "match"), "--rate", "0"])
    assert capsys.readouterr().err == "a film has 1 to 240 frames a second, not 0\n"
    assert not (tmp_path / "match").exists()


@pytest.mark.parametrize(
    ("name", "words"), [("film.gif", r"\.mp4"), ("missing/film.mp4", "cannot be written")]
)
def test_a_film_that_cannot_be_written_is_refused(tmp_path, name, words):
    with pytest.raises(BadInput, match=words):
        write_film(slap_clip(0).film((320, 180)), tmp_path / name)
