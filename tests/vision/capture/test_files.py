import struct

import cv2
import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from referee.errors import BadInput
from vision.capture import files, open_source

CODECS = {".mp4": "mp4v", ".avi": "MJPG"}


def film(path, frames=30, size=(64, 48), rate=30):
    """A mark in the top left corner of a noisy picture."""
    noise = np.random.default_rng(0).integers(0, 90, (48, 64, 3), np.uint8)
    noise[:16, :16] = 255
    video = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*CODECS[path.suffix]), rate, size)
    for _ in range(frames):
        video.write(cv2.resize(noise, size))
    video.release()
    return path


def watched(path):
    lines = []
    with open_source(path, lines.append) as source:
        return list(source), lines


def with_box(content, name, body):
    """An MP4 file with another body for one box of its index, which is at the file's end."""
    index = content.rindex(b"moov") - 4
    data, start = bytearray(content), content.index(name, index) - 4
    old = int.from_bytes(data[start : start + 4])
    data[start + 8 : start + old] = body
    for box in (b"moov", b"trak", b"mdia", b"minf", b"stbl", name):
        at = data.index(box, index) - 4
        data[at : at + 4] = (int.from_bytes(data[at : at + 4]) + len(body) + 8 - old).to_bytes(4)
    return bytes(data)


@pytest.mark.parametrize("name", ["game.mp4", "game.avi"])
def test_every_frame_comes_at_its_own_time(tmp_path, name):
    frames, lines = watched(film(tmp_path / name, rate=25))
    assert [frame.t for frame in frames] == pytest.approx([number / 25 for number in range(30)])
    assert lines == []


@pytest.mark.parametrize("name", ["بازی شب.mp4", "ván bài.mp4", "100%d.mp4", "-.mp4"])
def test_any_file_name_serves(tmp_path, name):
    assert len(watched(film(tmp_path / "game.mp4", 3).rename(tmp_path / name))[0]) == 3


def test_a_phones_rotation_flag_is_obeyed(tmp_path):
    path = film(tmp_path / "game.mp4")
    content = bytearray(path.read_bytes())
    matrix = content.rindex(b"tkhd") + 44
    content[matrix : matrix + 20] = struct.pack(
        ">5i", 0, 0x10000, 0, -0x10000, 0
    )  # A quarter turn clockwise.
    path.write_bytes(content)
    picture = watched(path)[0][0].picture
    assert picture.shape == (64, 48, 3)
    assert picture[:12, -12:].min() > 200


def test_a_variable_rate_keeps_each_frames_time(tmp_path):
    path = film(tmp_path / "game.mp4", 20)
    content = path.read_bytes()
    tick = int.from_bytes(content[content.rindex(b"stts") + 16 :][:4])
    path.write_bytes(with_box(content, b"stts", struct.pack(">6I", 0, 2, 10, tick // 2, 10, 3 * tick // 2)))
    frames, lines = watched(path)
    times = [number / 60 for number in range(10)] + [1 / 6 + number / 20 for number in range(10)]
    assert ([frame.t for frame in frames], lines) == (pytest.approx(times, abs=1e-3), [])


def test_4k_is_read_and_more_than_8k_refused(tmp_path, monkeypatch):
    path = film(tmp_path / "game.avi", 1, (3840, 2160))
    assert watched(path)[0][0].picture.shape == (2160, 3840, 3)
    monkeypatch.setattr(files, "LARGEST_SIDE", 3000)
    with pytest.raises(BadInput, match="3840 pixels across; the limit is 3000"):
        open_source(path)


def index_first(content):
    """An MP4 file as it is laid out for streaming. Its pictures are one chunk."""
    pictures, index = (content.rindex(box) - 4 for box in (b"mdat", b"moov"))
    at = content.rindex(b"stco") + 12
    moved = (int.from_bytes(content[at : at + 4]) + len(content) - index).to_bytes(4)
    return content[:pictures] + content[index:at] + moved + content[at + 4 :] + content[pictures:index]


@pytest.mark.parametrize(("name", "laid_out"), [("game.avi", bytes), ("game.mp4", index_first)])
def test_a_video_cut_short_gives_what_is_there_and_one_warning(tmp_path, capfd, name, laid_out):
    path = film(tmp_path / name, 90)
    path.write_bytes(laid_out(path.read_bytes())[: path.stat().st_size // 2])
    frames, (line,) = watched(path)
    assert 30 < len(frames) < 55
    assert line.startswith(f"{path}: the video is cut short; only the first 1.")
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda _: b"", "the file is empty"),
        (lambda content: content[: len(content) // 2], "the video is cut short, and none of it can be read"),
        (lambda _: b"North won.\n" * 500, "not a video"),
    ],
)
@pytest.mark.parametrize("name", ["game.mp4", "game.txt"])
def test_a_file_with_no_frames_gets_one_line(tmp_path, capfd, spoil, cause, name):
    content = spoil(film(tmp_path / "whole.mp4").read_bytes())
    (tmp_path / name).write_bytes(content)
    with pytest.raises(BadInput, match=f"{name}: {cause}"):
        open_source(tmp_path / name)
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize("name", ["game.mp4", "game.avi"])
def test_a_recording_of_no_frames_is_refused(tmp_path, name):
    with pytest.raises(BadInput, match="no frame"):
        open_source(film(tmp_path / name, 0))


@pytest.mark.parametrize("name", ["game.mp4", "game.avi"])
@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(where=st.floats(0, 1), junk=st.binary(max_size=40), cut=st.booleans())
def test_any_damage_gives_frames_in_order_or_bad_input(tmp_path, name, where, junk, cut):
    content = film(tmp_path / name, 8).read_bytes()
    at = int(where * len(content))
    (tmp_path / name).write_bytes(content[:at] + junk + (b"" if cut else content[at + len(junk) :]))
    try:
        times = [frame.t for frame in watched(tmp_path / name)[0]]
    except BadInput as error:
        assert str(error).startswith(str(tmp_path / name))
    else:
        assert times[0] == 0
        assert times == sorted(set(times))
