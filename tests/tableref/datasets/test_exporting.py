import errno
import json
import subprocess
import sys
import zipfile
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import yaml
from PIL import ExifTags, Image

from tableref.datasets.dataset import dataset_names, open_dataset
from tableref.datasets.exporting import export
from tableref.datasets.formats.outgoing import box_inside
from vision.geometry import overlap
from vision.pictures import read_picture


def labels_of(name):
    return {shot.id: shot.labels for shot in open_dataset(name).shots()}


def unname_one(dataset):
    shot = dataset.shots()[0]
    return dataset.save(replace(shot, labels=(replace(shot.labels[0], name=None), *shot.labels[1:])))


@pytest.mark.parametrize("target", ["folder", "packed.zip"])
@pytest.mark.parametrize("format", ["yolo-obb", "yolo", "coco"])
def test_export_then_import_gives_the_same_labels(tableref, mice, tmp_path, format, target):
    assert tableref("dataset", "export", "mice", tmp_path / target, "--format", format)[0] == 0
    moved = (tmp_path / target).rename(tmp_path / f"elsewhere {target}")
    assert tableref("dataset", "import", moved, "--name", "back")[0] == 0
    assert labels_of("back") == labels_of("mice")
    assert (open_dataset("back").classes, open_dataset("back").deck) == (mice.classes, "mice")


@pytest.mark.parametrize("format", ["yolo-obb", "yolo", "coco"])
def test_the_format_itself_holds_the_same_labels(tableref, mice, tmp_path, format):
    export(mice, tmp_path / "out", format)
    (tmp_path / "out" / "labels.json").unlink()
    tableref("dataset", "import", tmp_path / "out")
    for shot in mice.shots()[:-1]:
        for before, after in zip(shot.labels, labels_of("out")[shot.id], strict=True):
            assert after.name == before.name
            assert np.allclose(box_inside(after, shot), box_inside(before, shot), atol=0.02)
            assert format == "yolo" or np.allclose(after.corners, before.corners, atol=0.02)


def test_a_label_edited_since_the_export_is_imported_as_edited(tableref, mice, tmp_path):
    export(mice, tmp_path / "out", "yolo-obb")
    shot = mice.shots()[0]
    path = tmp_path / "out" / "labels" / "train" / f"{shot.id}.txt"
    path.write_text("3" + path.read_text()[1:])
    tableref("dataset", "import", tmp_path / "out")
    edited, *rest = labels_of("out")[shot.id]
    assert (edited.name, edited.origin, tuple(rest)) == ("king", "imported", shot.labels[1:])


def test_a_card_over_the_edge_stays_within_the_picture(mice, tmp_path):
    export(mice, tmp_path / "out", "yolo-obb")
    shot = mice.shots()[-1]
    corners = np.loadtxt(tmp_path / "out" / "labels" / "test" / f"{shot.id}.txt")[0, 1:].reshape(4, 2)
    assert corners.min() == 0 and overlap(corners * (480, 270), shot.labels[0].quad) > 0.6


def test_pycocotools_loads_the_coco_export(mice, tmp_path):
    coco = pytest.importorskip("pycocotools.coco", reason="pycocotools is in the test extra")
    export(mice, tmp_path / "out", "coco")
    sets = [coco.COCO(path) for path in (tmp_path / "out" / "annotations").iterdir()]
    assert sum(len(each.imgs) for each in sets) == 10 and sum(len(each.anns) for each in sets) == 29
    for each in sets:
        assert [category["name"] for category in each.cats.values()] == mice.classes
        assert all((tmp_path / "out" / image["file_name"]).is_file() for image in each.imgs.values())
        for annotation in each.anns.values():
            assert coco.maskUtils.area(each.annToRLE(annotation)) == pytest.approx(
                annotation["area"], rel=0.03
            )


def test_no_card_is_exported_as_background(tableref, mice, tmp_path):
    unnamed = unname_one(mice)
    held = mice.save(replace(mice.shots()[1], patches=(unnamed.labels[0].corners,)))
    _, out, _ = tableref("dataset", "export", "mice", tmp_path / "named")
    tableref("dataset", "export", "mice", tmp_path / "one", "--one-class")
    named, one = ({path.stem for path in (tmp_path / name).rglob("*.jpg")} for name in ("named", "one"))
    assert one - named == {unnamed.id} and held.id not in one
    assert "1 with an unnamed card" in out and "1 held for review" in out
    assert np.loadtxt(next((tmp_path / "one").rglob(f"{unnamed.id}.txt")))[:, 0].tolist() == [0, 0, 0]


def test_class_numbers_stay_when_a_name_is_added_and_names_stay_text(mice, tmp_path):
    before, shot = list(mice.classes), mice.shots()[0]
    mice.save(
        replace(
            shot,
            labels=tuple(
                map(lambda label, name: replace(label, name=name), shot.labels, ["10", "no", "a|b: ن"])
            ),
        )
    )
    export(mice, tmp_path / "out", "yolo")
    description = yaml.safe_load((tmp_path / "out" / "data.yaml").read_bytes())
    assert (
        description["names"] == dict(enumerate([*before, "10", "no", "a|b: ن"])) and "path" not in description
    )
    assert r"| 8 | a\|b: ن | 1 | 0 | 0 |" in (tmp_path / "out" / "README.md").read_text(encoding="utf-8")


def test_crops_are_flat_cards_in_a_safe_folder_for_each_name(mice, tmp_path):
    shot = unname_one(mice)
    mice.save(replace(shot, labels=(shot.labels[0], replace(shot.labels[1], name="../up"))))
    export(mice, tmp_path / "out", "crops")
    assert len(list((tmp_path / "out").rglob("*.jpg"))) == 27
    (crop,) = (tmp_path / "out" / "train" / "%2E.%2Fup").iterdir()
    assert read_picture(crop).shape == (80, 58, 3)


def test_an_export_can_be_evaluated(tableref, cloth, tmp_path):
    cloth.keep("one", cloth.layout(0), 0)
    tableref("dataset", "export", "one", tmp_path / "out")
    scores = json.loads(tableref("evaluate", tmp_path / "out", "--deck", "mice", "--json", "--all")[1])["all"]
    assert (scores["found"], scores["right"]) == (3, 3)
    assert yaml.safe_load((tmp_path / "out" / "data.yaml").read_bytes())["val"] == "images/train"


def test_nothing_of_the_users_is_overwritten(tableref, mice, tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    for target in (tmp_path, tmp_path / "notes.txt"):
        status, _, err = tableref("dataset", "export", "mice", target)
        assert (status, err.count("\n"), (tmp_path / "notes.txt").read_text()) == (2, 1, "mine")


def test_an_empty_folder_is_filled(mice, tmp_path, monkeypatch):
    (tmp_path / "out").mkdir()
    monkeypatch.chdir(tmp_path / "out")
    export(mice, Path(), "yolo")
    assert {path.name for path in Path().iterdir()} == {
        "README.md",
        "data.yaml",
        "images",
        "labels",
        "labels.json",
    }


def test_a_stopped_export_or_a_full_disk_leaves_nothing(tableref, mice, tmp_path, monkeypatch):
    assert export(mice, tmp_path / "out", "coco", go_on=lambda done, total: done < total / 2) is None

    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", full)
    assert (
        tableref("dataset", "export", "mice", tmp_path / "out")[2]
        == f"tableref: {tmp_path / 'out'}: No space left on device\n"
    )
    assert [path.name for path in tmp_path.iterdir()] == ["home"]


DIES_HALFWAY = """
import os, sys
from pathlib import Path
from tableref.datasets.dataset import dataset_names, open_dataset
from tableref.datasets.exporting import export
export(open_dataset("mice"), Path(sys.argv[1]), "yolo-obb", go_on=lambda done, total: done < 7 or os._exit(9))
"""


@pytest.mark.parametrize("target", ["out", "out.zip"])
def test_a_killed_export_leaves_nothing_that_looks_finished(mice, tmp_path, target):
    assert subprocess.run([sys.executable, "-c", DIES_HALFWAY, tmp_path / target]).returncode == 9
    assert not (tmp_path / target).exists() and not list(tmp_path.rglob("data.yaml"))
    assert export(mice, tmp_path / target, "yolo-obb").frames == 10
    assert {path.name for path in tmp_path.iterdir()} == {"home", target}
    assert target == "out" or "data.yaml" in zipfile.ZipFile(tmp_path / target).namelist()


@pytest.mark.parametrize("target", ["out", "empty", "out.zip"])
def test_of_two_exports_to_one_place_the_second_is_refused_and_the_first_is_whole(
    tableref, mice, tmp_path, target
):
    (tmp_path / "empty").mkdir()
    second = []

    def meanwhile(done, _):
        if done == 5:
            second.extend(tableref("dataset", "export", "mice", tmp_path / target))
        return True

    export(mice, tmp_path / target, "yolo", go_on=meanwhile)
    assert second[0] == 2 and "another export" in second[2]
    assert tableref("dataset", "import", tmp_path / target, "--name", "back")[0] == 0
    assert labels_of("back") == labels_of("mice")


@pytest.mark.parametrize("format", ["yolo", "coco", "crops"])
def test_no_exported_picture_says_where_or_by_whom_it_was_taken(mice, tmp_path, format):
    path, exif = mice.path_of(mice.shots()[0]), Image.Exif()
    exif[ExifTags.Base.Artist] = "private"
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSLatitude] = (35.0, 41.0, 0.0)
    Image.open(path).copy().save(path, exif=exif, comment="private", xmp=b"<a>private</a>")
    path.write_bytes(path.read_bytes() + b"a private video")
    export(mice, tmp_path / "out", format)
    for picture in (tmp_path / "out").rglob("*.jpg"):
        assert b"private" not in picture.read_bytes() and not Image.open(picture).getexif()
        assert picture.name != path.name or np.array_equal(read_picture(picture), read_picture(path))


DIES_IMPORTING = """
import itertools, os, sys
from ui.cli import main
calls, real = itertools.count(), os.replace
os.replace = lambda source, target: (
    os._exit(9) if sys.argv[2] in str(source) and next(calls) == 9 else real(source, target)
)
main(["dataset", "import", sys.argv[1], "--name", "back"])
"""


@pytest.mark.parametrize(
    ("before", "moving", "after"), [(0, ".part", 0), (1, ".part", 1), (1, "arriving", 11)]
)
def test_a_killed_import_brings_all_its_frames_or_none(
    tableref, mice, cloth, tmp_path, before, moving, after
):
    export(mice, tmp_path / "out", "yolo")
    if before:
        cloth.keep("back", cloth.layout(30), 0)
    assert subprocess.run([sys.executable, "-c", DIES_IMPORTING, tmp_path / "out", moving]).returncode == 9
    assert len(labels_of("back")) == after if before else dataset_names() == ["mice"]
    tableref("dataset", "import", tmp_path / "out", "--name", "back")
    assert len(labels_of("back")) == before + 10
    assert sorted(path.name for path in mice.folder.parent.iterdir()) == ["back", "mice"]
