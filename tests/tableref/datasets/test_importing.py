import io
import json
import zipfile
from contextlib import suppress

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PIL import Image

from referee.errors import BadInput
from tableref.datasets.dataset import dataset_names, open_dataset
from tableref.datasets.importing import import_set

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


SETS = {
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
    assert (dataset.classes, label.name, label.box_only) == (["ant", "QS"], "QS", corners == BOX)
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
    assert "left out 1 with no label file" in tableref("dataset", "import", write(tmp_path / "set", files))[1]
    assert "left out 1 that it already held" in tableref("dataset", "import", tmp_path / "set")[1]
    assert [[label.name for label in shot.labels] for shot in open_dataset("set").shots()] == [[None]]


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
