"""The dataset card: the README of an export."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence

from tableref.datasets.dataset import Dataset
from tableref.datasets.formats.outgoing import Outgoing, shown_labels
from tableref.datasets.formats.yolo import DESCRIPTION, UNVALIDATED
from tableref.datasets.shots import Origin

# A mirrored card does not exist, and a change of hue can make one card of another.
SETTINGS = "epochs=100 fliplr=0.0 hsv_h=0.0"
TRAINING = {
    "yolo-obb": f"yolo train task=obb model=yolo26n-obb.pt data=data.yaml imgsz=640 degrees=180 {SETTINGS}",
    "yolo": f"yolo train task=detect model=yolo26n.pt data=data.yaml imgsz=640 {SETTINGS}",
    "crops": f"yolo train task=classify model=yolo26n-cls.pt data=. imgsz=224 auto_augment=None {SETTINGS}",
}
CONTENTS = {
    "yolo-obb": "`images/` and `labels/`: a line for each card, with its class and its four corners.",
    "yolo": "`images/` and `labels/`: a line for each card, with its class and its upright box.",
    "coco": "`images/` and `annotations/`: a box and a four-cornered polygon for each card. Paths are from"
    " this folder, and a category's id is its class number plus 1.",
    "crops": "`SPLIT/CLASS/`: each card flattened, either way up. Cards more than half covered are left out."
    " A split has folders only for the classes that it has. Ultralytics matches them by name; with"
    " torchvision's `ImageFolder`, number every split's classes by those of `train`.",
}
ORIGINS = {
    Origin.MODEL: "Model-labelled, from the frame itself",
    Origin.TRACK: "Model-labelled, carried along a track",
    Origin.USER: "Confirmed by the user",
    Origin.IMPORTED: "Imported",
    Origin.SYNTHETIC: "Synthetic: the deck's faces, drawn on a photo of a table",
}


def dataset_card(dataset: Dataset, outgoing: Outgoing, format: str, left_out: Mapping[str, int]) -> str:
    labels = [(item.split, label) for item in outgoing.items for label in shown_labels(item.shot)]
    frames, splits = Counter(item.split for item in outgoing.items), outgoing.splits
    counts = Counter(
        (split, outgoing.number_of(label)) for split, label in labels if label.name or outgoing.names is None
    )
    origins = Counter(label.origin for _, label in labels)
    deck = f" of the deck {plain(dataset.deck)}" if dataset.deck else ""
    lines = [
        f"# {plain(dataset.name)}",
        f"{len(outgoing.items)} frames with {len(labels)} playing cards{deck},"
        f" exported by Table Referee as `{format}`.",
        CONTENTS[format],
        "## Training",
    ]
    if "train" not in splits:
        lines.append("This set is only for scoring: it was imported with no training split.")
    elif format in TRAINING:
        line = TRAINING[format]
        if outgoing.cannot_be_validated:
            line = line.replace(DESCRIPTION, f"{UNVALIDATED} val=False")
        lines += ["In this folder, with Ultralytics:", f"```\n{line}\n```"]
    else:
        lines += [
            "Ultralytics does not read COCO. Export the set as `yolo-obb`, and in that folder run:",
            f"```\n{TRAINING['yolo-obb']}\n```",
        ]
    lines += [
        "## Splits",
        "By recording, or by stretches of time where there are fewer than three. Near-twins share a split.",
        table(["Split", "Frames"], [[split, frames[split]] for split in splits]),
    ]
    if synthetic := sum(item.shot.synthetic for item in outgoing.items):
        lines.append(f"{synthetic} frames are synthetic. They are all in `train`.")
    if outgoing.cannot_be_validated:
        lines.append("No real frame is set aside, so no score means anything. Collect some into the dataset.")
    elif "train" in splits and "val" not in splits:
        lines.append("There are too few unlike frames to set any aside, so a validation score will flatter.")
    lines += ["## Labels", table(["Origin", "Labels"], [[ORIGINS[each], origins[each]] for each in origins])]
    if format != "crops":
        lines.append(
            "A label is of the whole card, also where it is covered, as far as it is in the picture."
            " `labels.json` has each one's confidence, covered share and origin."
        )
    if boxes := sum(label.box_only for _, label in labels):
        lines.append(
            f"{boxes} labels were imported as upright boxes, and do not have the card's own corners."
        )
    lines += [f"Left out: {count} {why}." for why, count in left_out.items()]
    rows = [
        [n, plain(name), *(counts[split, n] for split in splits)] for n, name in enumerate(outgoing.classes)
    ]
    lines += ["## Classes", table(["Number", "Name", *splits], rows)]
    if dataset.credits:
        lines += ["## Imported from", "\n".join(f"- {plain(credit)}" for credit in dataset.credits)]
    return "\n\n".join(lines) + "\n"


def table(heads: list[str], rows: list[list[object]]) -> str:
    lines: list[Sequence[object]] = [heads, ["---"] * len(heads), *rows]
    return "\n".join(f"| {' | '.join(map(str, line))} |" for line in lines)


def plain(text: str) -> str:
    """Users' text stays text in Markdown."""
    return re.sub(r"[\\`*_<>\[\]|#&]", r"\\\g<0>", " ".join(text.split()))
