import shutil
import subprocess
import sys
from dataclasses import replace
from threading import Event

import cv2
import numpy as np
import pytest

from referee.sightings import Landed, Named, Place
from tableref.benchmarks.labels import collect
from tableref.datasets import collector
from tableref.datasets.collecting import collect_frames
from tableref.datasets.collector import Collector
from tableref.datasets.comparing import Thumbnail
from tableref.datasets.dataset import dataset_names, open_dataset
from tableref.datasets.labelling import Labelling
from tableref.datasets.moments import Sampler
from tableref.datasets.novelty import Novelty, View
from tableref.datasets.recording import Recording
from tableref.datasets.shots import Label, Origin, Reason, corners_of, quad_of
from tableref.datasets.sifting import Sifter
from tableref.eyes import eyes
from tableref.simulator import simulate
from ui.commands.dataset import guide
from vision.capture.files import VideoFile
from vision.finding import Finder
from vision.fitting import fitted
from vision.geometry import flatten, overlap
from vision.naming import Namer
from vision.pictures import write_picture
from vision.pipeline import LyingCard
from vision.types import Frame, Naming

TWO = [("chef", 150, 130, 10), ("king", 320, 140, -20)]
SKIN = (110, 140, 200)
ON_THE_CHEF = Place(150 / 480, 130 / 270, 58 / 480, 58 / 270)


def lying(cloth, cards):
    return [LyingCard(track, cloth.quad(*pose), name) for track, (name, *pose) in enumerate(cards)]


def sift(script, crop=False):
    """Each step of the script lasts a quarter of a second: a picture, the watcher's cards and its news."""
    recording, sampler = Recording("set", "mice", crop=crop), Sampler()
    sifter = Sifter(recording)
    for step, (picture, cards, *news) in enumerate(script):
        sampler.taken(moment := sampler.moment(Frame(step / 4, picture), cards, news))
        sifter.step(moment)
    sifter.finish()
    return recording.dataset.shots()


def named(shot):
    return {label.name: label for label in shot.labels}


@pytest.fixture
def photos(cloth, tmp_path):
    (folder := tmp_path / "photos").mkdir()
    for number in range(4):
        write_picture(folder / f"{number}.jpg", cloth.paint(*cloth.layout(number)))
    return folder


def test_labels_from_a_simulated_match_are_right():
    counts = collect(simulate("mooshtatil", 1), "set", seconds=14)
    assert counts["labels"] >= 12 and counts["right"] >= 0.95 * counts["labels"] and not counts["wrong"]


def test_a_still_table_gives_at_most_three_frames_in_noise_and_swinging_light(cloth):
    noisy = [cloth.paint(*TWO, seed=seed) for seed in range(5)]
    frames = (
        Frame(i / 5, cv2.convertScaleAbs(noisy[i % 5], None, 1 + 0.25 * np.sin(i / 7))) for i in range(150)
    )
    collect_frames(Recording("set", "mice"), frames)
    shots = open_dataset("set").shots()
    assert 1 <= len(shots) <= 3 and all(set(named(shot)) == {"chef", "king"} for shot in shots)


@pytest.mark.parametrize("trouble", ["hand", "blur", "glare"])
def test_a_name_is_carried_through_a_hard_view(cloth, trouble, monkeypatch):
    monkeypatch.setattr(Namer, "name", lambda *_: Naming(None, 0.0, ()))
    clear, cards = cloth.paint(*TWO), lying(cloth, TWO)
    hard = {
        "hand": cv2.line(clear.copy(), (-20, 230), (165, 155), SKIN, 50),
        "blur": cv2.GaussianBlur(clear, (0, 0), 2.2),
        "glare": cv2.add(clear, cv2.blur(cv2.circle(clear * 0, (150, 110), 26, (220,) * 3, -1), (15, 15))),
    }[trouble]
    first, second = sift([(clear, cards)] * 3 + [(hard, cards)] * 3)
    chef = named(second)["chef"]
    assert (first.reason, second.reason, first.layout) == (Reason.CHANGED, Reason.HARD, second.layout)
    assert chef.origin is Origin.TRACK and overlap(chef.quad, cards[0].quad) > 0.9
    assert trouble != "hand" or 0.05 < chef.covered < 0.65


def test_a_name_learnt_late_holds_for_earlier_frames(cloth, monkeypatch):
    monkeypatch.setattr(Namer, "name", lambda *_: Naming(None, 0.0, ()))
    picture, (card,) = cloth.paint(TWO[0]), lying(cloth, TWO[:1])
    (shot,) = sift([(picture, [replace(card, name=None)])] * 3 + [(picture, [card], Named(0.75, 0, "chef"))])
    assert (shot.t, set(named(shot))) == (0, {"chef"})


def test_a_card_that_lands_on_another_never_takes_its_name(cloth):
    chef, king = ("chef", 150, 130, 10), ("king", 151, 131, 12)
    before, after = cloth.paint(chef), cloth.paint(chef, king)
    old, new = lying(cloth, [chef, king])
    late = Landed(1.0, "king", None, 1, ON_THE_CHEF)
    shots = sift([(before, [old])] * 4 + [(after, [old])] * 4 + [(after, [new], late)] + [(after, [new])] * 3)
    assert [set(named(shot)) for shot in shots] == [{"chef"}, {"king"}]


def test_a_buried_card_keeps_its_label_while_it_shows(cloth):
    chef, king = ("chef", 150, 130, 0), ("king", 173, 135, 0)
    old, new = lying(cloth, [chef, king])
    shots = sift([(cloth.paint(chef), [old])] * 3 + [(cloth.paint(chef, king), [new])] * 3)
    buried = named(shots[-1])["chef"]
    assert buried.origin is Origin.TRACK and 0.5 < buried.covered < 0.7


def test_a_card_that_the_model_misses_holds_the_frame(tableref, cloth, tmp_path, monkeypatch):
    find = Finder.find
    monkeypatch.setattr(
        Finder, "find", lambda *asked: [card for card in find(*asked) if card.quad[0, 0] < 240]
    )
    monkeypatch.setattr("tableref.datasets.patches.SUSPECTED", 2)  # Not even the detector has a doubt.
    write_picture(tmp_path / "a.jpg", cloth.paint(*TWO))
    assert "1 held for review" in tableref("dataset", "collect", tmp_path, "--name", "set")[1]
    ((patch,),) = (shot.patches for shot in open_dataset("set").shots())
    assert overlap(quad_of(patch), cloth.quad(*TWO[1][1:])) > 0.8
    status, _, err = tableref("dataset", "export", "set", tmp_path / "out")
    assert status == 2 and "1 held for review" in err


def test_an_unsure_view_of_a_known_layout_is_kept_once(cloth):
    novelty, reasons = Novelty(), []
    for step, confidence in enumerate((0.9, 0.9, 0.6, 0.6)):
        picture = cv2.circle(cloth.paint(TWO[0]), (300 + 40 * step, 60), 20, SKIN, -1)
        label = Label(corners_of(cloth.quad(*TWO[0][1:])), "chef", confidence)
        reasons.append(novelty.admit(View(Thumbnail(picture), Labelling((label,), ()))))
    assert reasons == [(Reason.CHANGED, 0), None, (Reason.UNSURE, 0), None]


def test_a_table_is_collected_though_an_arm_never_rests(cloth):
    layouts = [cloth.paint(*TWO[:count]) for count in (1, 2)]
    waving = [
        cv2.line(layouts[step // 8].copy(), (470, 0), (400 + 30 * (step % 3), 50), SKIN, 30)
        for step in range(16)
    ]
    shots = sift([(picture, lying(cloth, TWO[: 1 + step // 8])) for step, picture in enumerate(waving)])
    assert [set(named(shot)) for shot in shots] == [{"chef"}, {"chef", "king"}]


def test_a_taught_face_sets_rough_corners_right(cloth):
    picture, true = cloth.paint(("king", 160, 125, 40), ("chef", 150, 130, 10)), cloth.quad(150, 130, 10)
    rough, namer = cloth.quad(153, 127, 17), eyes("mice")[1]
    assert overlap(rough, true) < 0.85 < 0.96 < overlap(fitted(picture, rough, "chef", namer), true)
    assert fitted(picture, rough, None, namer) is rough


def test_cropping_keeps_the_rest_of_the_picture_out(cloth):
    picture = cv2.circle(cloth.paint(TWO[0]), (420, 60), 50, (0, 0, 255), -1)
    (shot,) = sift([(picture, lying(cloth, TWO[:1]))] * 2, crop=True)
    kept = open_dataset("set").picture(shot)
    assert shot.width < 200 and kept[..., 2][:, -20:].max() < 100
    assert eyes("mice")[1].name(kept, shot.labels[0].quad).name == "chef"


@pytest.mark.parametrize("crop", [True, "paint"])
def test_a_held_card_and_a_face_between_lying_cards_are_painted_over(cloth, crop):
    lies = [("chef", 60, 200, 0), ("king", 420, 70, 0)]
    picture = cv2.circle(cloth.paint(*lies, ("wizard", 140, 150, 0)), (260, 120), 40, (255, 0, 255), -1)
    (shot,) = sift([(picture, [])] * 3 + [(picture, lying(cloth, lies))] * 3, crop=crop)
    kept = open_dataset("set").picture(shot)
    shift = named(shot)["chef"].quad.mean(axis=0) - (60, 200)
    assert set(named(shot)) == {"chef", "king"} and not shot.held
    assert not cv2.inRange(kept, (200, 0, 200), (255, 80, 255)).any()
    assert flatten(kept, cloth.quad(140, 150) + shift, 30, 40).std(axis=(0, 1)).max() < 3


@pytest.mark.parametrize(("live", "words", "whole"), [(1, [], 0), (0, [], 0), (1, ["--no-crop"], 1)])
def test_a_film_is_cropped_unless_told_otherwise(tableref, cloth, tmp_path, monkeypatch, live, words, whole):
    video = cv2.VideoWriter(str(tmp_path / "a.avi"), cv2.VideoWriter.fourcc(*"MJPG"), 10, cloth.size)
    for _ in range(12):
        video.write(cv2.circle(cloth.paint(TWO[0]), (420, 60), 40, (255, 0, 255), -1))
    video.release()
    monkeypatch.setattr(VideoFile, "live", bool(live))
    tableref("dataset", "collect", tmp_path / "a.avi", "--name", "set", *words)
    (kept,) = map(open_dataset("set").picture, open_dataset("set").shots())
    assert cv2.inRange(kept, (200, 0, 200), (255, 80, 255)).any() == whole
    assert (kept.shape[1] < 480) == (live and not whole)


def test_photos_are_kept_once_each_and_a_broken_one_costs_only_itself(tableref, photos, cloth):
    write_picture(photos / "again.png", cv2.convertScaleAbs(cloth.paint(*cloth.layout(1), seed=5), None, 0.9))
    (photos / "broken.jpg").write_text("words")
    status, out, err = tableref("dataset", "collect", photos, "--name", "set", "--deck", "mice")
    assert (status, out) == (0, "Kept 4 frames. set has 4 frames and 12 labels.\n") and "broken.jpg" in err
    for number, shot in enumerate(open_dataset("set").shots()):
        for name, *pose in cloth.layout(number):
            assert overlap(named(shot)[name].quad, cloth.quad(*pose)) > 0.9
    assert tableref("dataset", "collect", photos, "--name", "set", "--frames", "1")[1].startswith("Kept 0")


def test_a_video_is_collected_up_to_the_frames_asked_for(tableref, cloth, tmp_path):
    video = cv2.VideoWriter(str(tmp_path / "a.avi"), cv2.VideoWriter.fourcc(*"MJPG"), 10, cloth.size)
    for picture in (cloth.paint(*cloth.layout(number)) for number in range(4)):
        for _ in range(25):
            video.write(picture)
    video.release()
    words = ("--name", "set", "--deck", "mice", "--frames", "3", "--crop", "0,0,1,0.99")
    status, _, err = tableref("dataset", "collect", tmp_path / "a.avi", *words)
    shots = open_dataset("set").shots()
    assert status == 0 and "Frame 3 of 3" in err and shots[0].height == 267
    assert [set(named(shot)) for shot in shots] == [{card[0] for card in cloth.layout(n)} for n in range(3)]


def test_at_a_camera_it_beeps_for_the_next_layout_and_asks_for_the_rarest_cards(cloth, capsys):
    guide(recording := Recording("set", "mice"), 5, live=True)
    recording.add_photo(cloth.paint(*TWO), 0)
    asked = capsys.readouterr().err.splitlines()[-1]
    assert asked.startswith("Frame 1 of 5: 2 cards.\a Next layout, please. Rarest: pirate, wizard, astronaut")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ([], "no pictures"),
        (["--deck", "mic"], "mice"),
        (["--crop", "0,0,2,1"], "fractions"),
        (["--model", "a.onnx"], "no such"),
    ],
)
def test_what_cannot_be_collected_gets_one_line_and_makes_no_dataset(
    tableref, photos, tmp_path, words, cause
):
    (tmp_path / "empty").mkdir()
    status, _, err = tableref(
        "dataset", "collect", photos if words else tmp_path / "empty", "--name", "set", *words
    )
    assert (status, err.count("\n"), dataset_names()) == (2, 1, []) and cause in err


def test_it_stops_before_the_disk_is_full(tableref, photos, monkeypatch):
    usage, free = shutil.disk_usage(photos), iter([10**10, 10**8])
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage._replace(free=next(free)))
    status, _, err = tableref("dataset", "collect", photos, "--name", "set")
    assert status == 2 and "500 MB is free" in err and len(open_dataset("set").shots()) == 1


DIES_AT_A_WRITE = """
import itertools, os, sys
from ui.cli import main
writes = itertools.count(1)
os.fsync = lambda _: next(writes) == int(sys.argv[2]) and os._exit(9)
main(["dataset", "collect", sys.argv[1], "--name", "set"])
"""


@pytest.mark.parametrize("write", [4, 5], ids=["picture", "labels"])
def test_a_killed_collection_keeps_every_frame_that_it_had_saved(photos, write):
    killed = subprocess.run(
        [sys.executable, "-c", DIES_AT_A_WRITE, photos, str(write)], capture_output=True, text=True
    )
    dataset = open_dataset("set")
    assert (killed.returncode, killed.stderr.count("Frame"), len(dataset.shots())) == (9, 1, 1)
    assert dataset.picture(dataset.shots()[0]).shape == (270, 480, 3)


def test_a_correction_in_play_keeps_its_frame_with_the_tables_name(cloth):
    during_play = Collector("set", "mice")
    during_play.confirm(0, "skier")
    during_play.offer(Frame(0, cloth.paint(*TWO)), lying(cloth, TWO), [])
    during_play.close()
    (shot,) = open_dataset("set").shots()
    assert (during_play.saved, shot.reason, named(shot)["skier"].origin) == (1, Reason.CORRECTED, Origin.USER)


def test_a_slow_collector_drops_frames_but_no_news_and_never_keeps_the_referee_waiting(cloth, monkeypatch):
    go, heard, picture = Event(), [], cloth.paint()
    monkeypatch.setattr(Sifter, "step", lambda _, moment: go.wait() and heard.extend(moment.news))
    during_play = Collector("set", None)
    for t in range(50):
        during_play.offer(Frame(t, picture), [], [Named(t, t, "chef")])
    assert during_play.dropped >= 49 - collector.MOST_QUEUED
    go.set()
    while len(heard) < 50:
        during_play.offer(Frame(t := t + 1, picture), [], [])
        Event().wait(0.01)
    during_play.close()
    assert [news.track for news in heard] == list(range(50))


def test_a_collector_that_cannot_write_says_so_and_play_goes_on(cloth, home):
    home.write_text("not a folder")
    during_play = Collector("set", None)
    during_play.close()
    during_play.offer(Frame(0, cloth.paint()), [], [])
    assert str(home) in during_play.stopped and during_play.saved == 0
