import io
import json
import zipfile
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PIL import Image
from pycocotools import mask as rle

from referee.errors import BadInput
from tableref.datasets.dataset import dataset_names, open_dataset
from tableref.datasets.importing import import_set
from tableref.datasets.review import Review
from tableref.datasets.splits import split_up
from tableref.tuning.planning import settled
from tableref.tuning.runs import Plan
from vision.finding import Finder
from vision.geometry import overlap
from vision.pictures import write_picture

BOX = ((20, 10), (60, 10), (60, 70), (20, 70))
DIAMOND = ((40, 10), (80, 40), (60, 70), (20, 40))
BOX_LINE, DIAMOND_LINE = "0.2 0.4 0.2 0.6", "0.2 0.1 0.4 0.4 0.3 0.7 0.1 0.4"


def write(folder, files):
    """None stands for a picture of 200 by 100."""
    for shade, (name, content) in enumerate(files.items()):
        (path := folder / name).parent.mkdir(parents=True, exist_ok=True)
        if content is None:
            Image.new("RGB", (200, 100), (shade * 20, 90, 40)).save(path)
        else:
            content = json.dumps(content) if isinstance(content, dict) else content
            path.write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def coco(file, categories=("ant", "QS"), size=(200, 100), **annotation):
    return {
        "images": [{"id": 0, "file_name": file, "width": size[0], "height": size[1]}],
        "categories": [
            {"id": id, "name": name, "supercategory": "deck"} for id, name in enumerate(categories)
        ],
        "annotations": [
            {
                "id": 0,
                "image_id": 0,
                "category_id": len(categories) - 1,
                "bbox": [20, 10, 40, 60],
                "segmentation": [],
                **annotation,
            }
        ],
    }


def voc(
    file="a.jpg",
    name="QS",
    shape="<bndbox><xmin>20</xmin><ymin>10</ymin><xmax>60</xmax><ymax>70</ymax></bndbox>",
):
    size = "<size><width>200</width><height>100</height></size>"
    thing = f"<object><name>{name}</name>{shape}</object>"
    return f"<annotation><filename>{file}</filename>{size}{thing}</annotation>"


def labelme(file, kind, points):
    return {"imagePath": file, "shapes": [{"label": "QS", "shape_type": kind, "points": points}]}


def yolo(line, more=""):
    return {"data.yaml": f"names: [ant, QS]\n{more}", "images/a.jpg": None, "labels/a.txt": f"1 {line}"}


POSE = "0.25 0.4 0.3 0.6 0.2 0.1 2 0.4 0.4 2 0.3 0.7 1 0.1 0.4 2"
SETS = {
    "pose": (DIAMOND, yolo(POSE, "kpt_shape: [4, 3]")),
    "pose with no kpt_shape": (DIAMOND, yolo(POSE)),
    "pose with no flags": (DIAMOND, yolo(f"0.25 0.4 0.3 0.6 {DIAMOND_LINE}", "kpt_shape: [4, 2]")),
    "pose with a corner unlabelled": (
        BOX,
        yolo(f"{BOX_LINE} 0.1 0.1 2 0.3 0.1 2 0.3 0.7 2 0 0 0", "kpt_shape: [4, 3]"),
    ),
    "pose of other points": (BOX, yolo(f"{BOX_LINE} 0.2 0.2 0.2 0.5", "kpt_shape: [2, 2]")),
    "a confidence": (BOX, yolo(f"{BOX_LINE} 0.8")),
    "a confidence and a track": (BOX, yolo(f"{BOX_LINE} 0.91 1")),
    "oriented, with a confidence and a track": (DIAMOND, yolo(f"{DIAMOND_LINE} 0.91 12")),
    "a line twice": (BOX, yolo(f"{BOX_LINE}\n1 {BOX_LINE}")),
    "another machine's paths": (BOX, yolo(BOX_LINE, "path: /content/cards\ntrain: C:\\cards\\images")),
    "Darknet": (BOX, {"cards.names": "ant\nQS", "obj/a.jpg": None, "obj/a.txt": f"1 {BOX_LINE}"}),
    "COCO beside other files": (
        BOX,
        {"a.json": coco("a.jpg"), "a.jpg": None, "log.json": "{}\n{}", "b.yaml": "[", "c.xml": "<"},
    ),
    "COCO keypoints": (
        DIAMOND,
        {
            "a.json": coco(
                "a.jpg", bbox=[20, 10, 60, 60], keypoints=[n for x, y in DIAMOND for n in (x, y, 2)]
            ),
            "a.jpg": None,
        },
    ),
    "both YOLO and COCO": (BOX, {**yolo(BOX_LINE), "a.json": coco("a.jpg")}),
    "VOC": (BOX, {"Annotations/a.xml": voc(), "JPEGImages/a.jpg": None}),
    "VOC that was renamed": (BOX, {"b.xml": voc("a.jpg"), "b.png": None, "a.jpg": "another"}),
    "VOC, rotated": (
        ((70, 20), (70, 60), (10, 60), (10, 20)),
        {
            "a.xml": voc(
                shape="<robndbox><cx>40</cx><cy>40</cy><w>40</w><h>60</h><angle>1.5707963</angle></robndbox>"
            ),
            "a.jpg": None,
        },
    ),
    "LabelMe rectangle": (
        BOX,
        {"a.json": labelme("a.jpg", "rectangle", [[60, 70], [20, 10]]), "a.jpg": None},
    ),
    "LabelMe polygon": (
        DIAMOND,
        {"json/a.json": labelme("..\\im\\a.jpg", "polygon", DIAMOND), "im/a.jpg": None},
    ),
    "Roboflow YOLO": (
        BOX,
        {
            "data.yaml": "train: ../train/images\nval: ../valid/images\n\nnc: 2\nnames: ['ant', 'QS']\n",
            "README.roboflow.txt": "words",
            "train/images/a_jpg.rf.1f.jpg": None,
            "train/labels/a_jpg.rf.1f.txt": f"1 {BOX_LINE}",
        },
    ),
    "Roboflow YOLOv5 oriented": (
        DIAMOND,
        {
            "data.yaml": "names: ['ant', 'QS']",
            "train/images/a.jpg": None,
            "train/labelTxt/a.txt": "40 10 80 40 60 70 20 40 QS 0",
        },
    ),
    "Roboflow Darknet": (
        BOX,
        {"train/_darknet.labels": "ant\nQS", "train/a.jpg": None, "train/a.txt": f"1 {BOX_LINE}"},
    ),
    "Roboflow COCO": (
        BOX,
        {"train/_annotations.coco.json": coco("a.jpg", ("deck", "ant", "QS")), "train/a.jpg": None},
    ),
    "CVAT YOLO 1.1": (
        BOX,
        {
            "obj.data": "classes = 2",
            "obj.names": "ant\nQS\n",
            "train.txt": "data/obj_train_data/a.PNG",
            "obj_train_data/a.PNG": None,
            "obj_train_data/a.txt": f"1 {BOX_LINE}\n",
        },
    ),
    "CVAT oriented, with tracks": (
        DIAMOND,
        {
            "data.yaml": "names:\n  0: ant\n  1: QS\npath: .\ntrain: train.txt\n",
            "train.txt": "data/images/train/a.png",
            "images/train/a.png": None,
            "labels/train/a.txt": f"1 {DIAMOND_LINE} 17\n",
        },
    ),
    "CVAT COCO, rotated": (
        ((70, 20), (70, 60), (10, 60), (10, 20)),
        {
            "annotations/instances_default.json": coco(
                "a.jpg", attributes={"occluded": False, "rotation": 90.0}
            ),
            "images/default/a.jpg": None,
        },
    ),
    "Label Studio YOLO, polygon": (
        DIAMOND,
        {
            "classes.txt": "ant\nQS\n",
            "notes.json": {"categories": []},
            "images/0a-a.jpg": None,
            "labels/0a-a.txt": f"1 {DIAMOND_LINE} 0.2 0.1\n",
        },
    ),
    "Label Studio COCO": (
        DIAMOND,
        {
            "result.json": coco(
                "..\\..\\label-studio\\media\\upload\\4\\0a-a.jpg",
                segmentation=[[40, 10, 80, 40, 60, 70, 20, 40]],
            ),
            "images/0a-a.jpg": None,
        },
    ),
    "COCO of pictures that were shrunk": (
        BOX,
        {"a.json": coco("a.jpg", size=(400, 200), bbox=[40, 20, 80, 120]), "a.jpg": None},
    ),
    "saved on Windows": (
        BOX,
        {
            "Classes.txt": "\ufeff ant\r\nQS \r\n\r\n",
            "Images/A.JPG": None,
            "Labels/a.txt": f"\ufeff\r\n 1.0\t{BOX_LINE} \r\n",
            "Images/Thumbs.db": "x",
            "__MACOSX/Images/._A.JPG": "x",
        },
    ),
}


@pytest.mark.parametrize("writer", SETS)
def test_sets_as_labelling_tools_write_them(tmp_path, writer):
    corners, files = SETS[writer]
    dataset = import_set(write(tmp_path / "set", files), "theirs").dataset
    ((label,),) = (shot.labels for shot in dataset.shots())
    assert (label.name, label.box_only, label.confirmed) == ("QS", corners == BOX, "confidence" not in writer)
    assert dataset.classes == (["QS"] if writer.startswith(("VOC", "LabelMe")) else ["ant", "QS"])
    assert np.allclose(label.corners, corners)


def test_a_set_keeps_its_splits_and_its_credit(tableref, tmp_path):
    files = {"data.yaml": "names: [10, no]\nroboflow:\n  license: CC BY 4.0\n"}
    for split in ("train", "valid", "test"):
        files |= {f"{split}/images/a.jpg": None, f"{split}/labels/a.txt": f"0 {BOX_LINE}"}
    tableref("dataset", "import", write(tmp_path / "set", files) / "data.yaml")
    dataset = open_dataset("set")
    assert [shot.split for shot in dataset.shots()] == ["test", "train", "val"] and dataset.classes == [
        "10",
        "no",
    ]
    tableref("dataset", "export", "set", tmp_path / "out")
    assert "CC BY 4.0" in (tmp_path / "out" / "README.md").read_text(encoding="utf-8")


def test_one_class_for_all_names_no_card_and_a_picture_with_no_label_file_is_no_background(
    tableref, tmp_path
):
    files = {"classes.txt": "Playing-Card", "a.jpg": None, "a.txt": f"0 {BOX_LINE}", "b.jpg": None}
    assert "Left out 1 with no label file" in tableref("dataset", "import", write(tmp_path / "set", files))[1]
    assert "Left out 1 that it already held" in tableref("dataset", "import", tmp_path / "set")[1]
    assert [[label.name for label in shot.labels] for shot in open_dataset("set").shots()] == [[None]]


def names_in(name):
    return [[label.name for label in shot.labels] for shot in open_dataset(name).shots()]


def test_each_label_file_is_read_from_its_own_place(tmp_path):
    files = {}
    for day, names in (("monday", ("AS", "KH")), ("tuesday", ("KH", "ace_of_spades"))):
        files |= {
            f"{day}/classes.txt": "\n".join(names),
            f"{day}/a.jpg": None,
            f"{day}/a.txt": f"1 {BOX_LINE}",
        }
        files |= {f"task-{day}/annotations/instances_default.json": coco("a.jpg", (day,))}
        files |= {f"task-{day}/images/default/a.jpg": None}
    import_set(write(tmp_path / "set", files), "set")
    assert names_in("set") == [["KH"], ["AS"], ["monday"], ["tuesday"]]


def test_the_file_that_is_named_is_the_one_that_is_read(tmp_path):
    files = {**yolo(BOX_LINE), "v2.yaml": "names: [a, new]", "v3.json": coco("a.jpg", ("newer",))}
    for file, name in (("v2.yaml", "new"), ("data.yaml", "QS"), ("v3.json", "newer")):
        import_set(write(tmp_path / "set", files) / file, file)
        assert names_in(file) == [[name]]


@pytest.mark.parametrize("kind", ["yaml", "darknet", "voc"])
def test_listed_splits_are_kept_though_their_pictures_are_twins(tmp_path, kind):
    files = {"obj.names": "ant\nQS", "train.txt": "./images/a.jpg", "val.txt": "data/images/b.jpg"}
    files |= {f"labels/{stem}.txt": f"1 {BOX_LINE}" for stem in "ab"}
    if kind == "yaml":
        files |= {"data.yaml": "train: train.txt\nval: [val.txt]\nnames: [ant, QS]", "labels/c.txt": ""}
    if kind == "voc":
        files = {f"Annotations/{stem}.xml": voc() for stem in "ab"}
        files |= {"ImageSets/Main/train.txt": "a\n", "ImageSets/Main/val.txt": "b\n"}
    done = import_set(write(tmp_path / "set", files | {f"images/{it}.jpg": None for it in "abc"}), "set")
    twins = [replace(shot, sketch=bytes(range(256)).hex()) for shot in done.dataset.shots()]
    assert [split_up(twins)[shot.id] for shot in twins] == ["train", "val"]
    assert [(count, example) for _, count, example in done.remarks] == [(1, str(Path("images/c.jpg")))]


@pytest.mark.parametrize("split", ["val", "test"])
def test_a_set_that_is_only_for_scoring_is_never_trained_on(tableref, tmp_path, split):
    files = {f"{split}/{it}.txt": f"0 0.{it} 0.4 0.2 0.6" for it in "2468"} | {"classes.txt": "QS"}
    import_set(write(tmp_path / "set", {f"{split}/{it}.jpg": None for it in "2468"} | files), "set")
    assert tableref("dataset", "export", "set", tmp_path / "out")[0] == 0
    assert import_set(tmp_path / "out", "again").splits == {split: 4}
    with pytest.raises(BadInput, match="no frame to learn from"):
        settled(Plan(["set"], False, 16, 0.001))


@pytest.mark.parametrize("compressed", [False, True])
def test_a_mask_gives_the_cards_corners_and_a_crowd_holds_its_frame(tmp_path, compressed):
    corners = cv2.boxPoints(((100, 50), (40, 60), 35))
    card = cv2.fillConvexPoly(np.zeros((100, 200), np.uint8), corners.round().astype(np.int32), 1)
    for name, mask in (("card", card), ("crowd", card | np.roll(card, 45, axis=1))):
        edges = np.flatnonzero(np.diff(mask.ravel("F"), prepend=0, append=1))
        counts = np.diff(edges, prepend=0).tolist()
        counts = rle.encode(np.asfortranarray(mask))["counts"].decode() if compressed else counts
        document = coco("a.jpg", segmentation={"size": [100, 200], "counts": counts}, iscrowd=1)
        (shot,) = import_set(write(tmp_path / name, {"a.json": document, "a.jpg": None}), name).found
        assert shot.held if name == "crowd" else overlap(shot.labels[0].quad, corners) > 0.93


def test_sizes_from_before_the_exif_rotation_are_refused_by_that_name(tableref, tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6
    Image.new("RGB", (200, 100)).save(write(tmp_path / "set", {"a.json": coco("a.jpg")}) / "a.jpg", exif=exif)
    assert "EXIF" in tableref("dataset", "import", tmp_path / "set")[2]


def test_importing_again_brings_corrections_and_spares_what_was_mended_here(tableref, tmp_path):
    folder = write(tmp_path / "set", yolo(BOX_LINE))
    review = Review(import_set(folder, "set").dataset)
    review.rename(*review.shots, 0, "mended")
    assert "Left out 1 that it already held" in tableref("dataset", "import", folder)[1]
    assert names_in("set") == [["mended"]]
    (folder / "labels/a.txt").write_text(f"0 {BOX_LINE}")
    assert "labels were replaced: 1" in tableref("dataset", "import", folder)[1]
    assert names_in("set") == [["ant"]]


def test_an_import_ends_with_what_it_found_and_a_contact_sheet(tableref, tmp_path):
    out = tableref("dataset", "import", write(tmp_path / "set", {**GOOD, "c.txt": ""}))[1]
    sheet = open_dataset("set").folder / "imported.jpg"
    assert out.startswith("Found 1 frame with 1 label of 1 name.") and str(sheet) in out
    assert "no picture: 1. (c.txt)" in out and "may hold cards. (b.jpg)" in out
    assert (np.abs(np.asarray(Image.open(sheet), int) - (0, 230, 255)).sum(axis=2) < 120).sum() > 300


@pytest.mark.parametrize("blind", [False, True])
def test_boxed_corner_indices_never_pass_for_cards(tableref, cloth, tmp_path, monkeypatch, blind):
    if blind:
        monkeypatch.setattr(Finder, "find", lambda *_: [])
        monkeypatch.setattr(Finder, "check", lambda *_: None)
    cards = [("chef", 120, 130, 0), ("king", 320, 140, 0)]
    lines = [
        f"{number} {(x + 22 * side) / 480} {(y + 29 * side) / 270} 0.02 0.06"
        for number, (_, x, y, _) in enumerate(cards)
        for side in (-1, 1)
    ]
    folder = write(tmp_path / "set", {"classes.txt": "AS\nKH", "a.txt": "\n".join(lines)})
    write_picture(folder / "a.jpg", cloth.paint(*cards))
    assert "corner indices, not whole cards" in tableref("dataset", "import", folder)[1]
    (shot,) = open_dataset("set").shots()
    assert not shot.confirmed and (shot.held, len(shot.labels)) == ((True, 0) if blind else (False, 2))
    for label in shot.labels:
        assert overlap(label.quad, cloth.quad(*cards[label.name == "KH"][1:])) > 0.85


def test_small_whole_cards_are_not_taken_for_indices(cloth, tmp_path):
    picture = cv2.copyMakeBorder(cloth.paint(("chef", 120, 130, 0)), 0, 450, 0, 480, cv2.BORDER_REPLICATE)
    folder = write(tmp_path / "set", {"classes.txt": "AS\nKH", "a.txt": "0 0.125 0.18 0.06 0.111"})
    write_picture(folder / "a.jpg", picture)
    assert import_set(folder, "set").found[0].confirmed


def zipped(name):
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        archive.writestr(name, "ant")
    return content.getvalue()


GOOD = {"classes.txt": "ant\nQS", "a.jpg": None, "a.txt": f"0 {BOX_LINE}", "b.jpg": None}


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"a.jpg": None}, "not a YOLO set"),
        ({"classes.txt": "ant", "labels/a.txt": ""}, "export it with its images"),
        ({**GOOD, "b.txt": f"\n2 {BOX_LINE}"}, "b.txt, line 2: there is no class '2'"),
        ({**GOOD, "b.txt": "0 40 40 40 60"}, "not pixels"),
        ({**GOOD, "b.txt": "0 0,2 0,4 0,2 0,6"}, "'0,2' is not a number"),
        ({**GOOD, "b.txt": "0 0.2"}, "b.txt, line 1"),
        ({**GOOD, "b.txt": "", "b.jpg": "words"}, "b.jpg: not a picture"),
        ({"data.yaml": "names: [ant"}, "not YAML"),
        ({"data.yaml": "names: ant"}, "must be a list"),
        ({"a.json": coco("../../secret.jpg")}, "is not in the set"),
        (
            {"a.json": coco("a.jpg", category_id=9), "a.jpg": None},
            "annotation 1: nothing has its category_id, 9",
        ),
        ({"a.json": coco("a.jpg", size=(100, 200)), "a.jpg": None}, "labelled as 100×200"),
        ({**GOOD, "b.txt": "0 1.5 0.4 0.2 0.6"}, "b.txt, line 1: the label lies outside"),
        ({**GOOD, "b.txt": f"0 {BOX_LINE} 1.2"}, "the extra column '1.2'"),
        ({**GOOD, "classes.txt": "ant\n\nQS\nKH", "b.txt": f"2 {BOX_LINE}"}, "a blank name"),
        ({**GOOD, "data.yaml": "names: [QS, ant]"}, "'ant' in classes.txt and 'QS' in data.yaml"),
        (yolo(BOX_LINE, "nc: 3"), "nc is 3"),
        (yolo(f"{BOX_LINE} 0.1 0.1 2", "kpt_shape: [4, 3]"), "kpt_shape calls for 17"),
        ({**yolo(BOX_LINE, "val: val.txt"), "val.txt": "./images/b.jpg"}, "val.txt: the picture"),
        ({"a.json": coco("tuesday/a.jpg"), "monday/a.jpg": None, "a.jpg": None}, "is not in the set"),
        ({"a.json": coco("a.jpg", bbox=[0.1, 0.1, 0.2, 0.6]), "a.jpg": None}, "not fractions"),
        ({"a.json": coco("a.jpg"), "b.json": coco("a.jpg", category_id=0), "a.jpg": None}, "differently"),
        ({"a.json": coco("a.jpg"), "b.json": '{"images": [', "a.jpg": None}, "b.json, line 1: not JSON"),
        ({"a.xml": voc(name=" "), "a.jpg": None}, "object 1: its name is empty"),
        ({"a.json": labelme("a.jpg", "point", [[1, 1]]), "a.jpg": None}, "shape 1: a 'point'"),
        ({"a.zip": zipped("../classes.txt")}, "points outside"),
        ({"a.zip": zipped("classes.txt")[:40]}, "damaged"),
        ({"a.zip": zipped("classes.txt")}, "a.zip: no picture"),
    ],
)
def test_a_bad_set_gets_one_line_and_nothing_is_imported(tableref, tmp_path, files, cause):
    folder = write(tmp_path / "set", files)
    status, _, err = tableref("dataset", "import", folder / "a.zip" if "a.zip" in files else folder)
    assert (status, err.count("\n"), dataset_names()) == (2, 1, []) and cause in err


NUMBERS = st.lists(st.floats(-1, 2) | st.sampled_from([0, 1, "nan", "1e99", "x"]), max_size=12)
JUNK = st.none() | st.text(max_size=2) | NUMBERS | st.lists(NUMBERS, max_size=2) | st.just({"counts": "x"})


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(NUMBERS, st.dictionaries(st.sampled_from(["bbox", "segmentation", "attributes", "image_id"]), JUNK))
def test_any_labels_are_imported_or_refused(tmp_path_factory, numbers, annotation):
    for files in (
        {**GOOD, "a.txt": " ".join(map(str, [0, *numbers]))},
        {"a.json": coco("a.jpg", **annotation), "a.jpg": None},
    ):
        folder = write(tmp_path_factory.mktemp("set"), files)
        with suppress(BadInput):
            (shot,) = import_set(folder, folder.name).dataset.shots()
            assert all(label.quad.shape == (4, 2) and np.isfinite(label.quad).all() for label in shot.labels)
