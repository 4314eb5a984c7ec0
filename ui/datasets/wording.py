"""What is known of a frame or a label, in the user's language."""

from tableref.datasets.formats.incoming import Remark
from tableref.datasets.importing import Imported
from tableref.datasets.shots import Label, Origin, Shot
from ui.window.language import later, named, tr
from ui.window.wording import card_title

CONFIRMED = "✓"
ORIGINS = {
    Origin.MODEL: later("Read by the model, {sure}% sure."),
    Origin.TRACK: later("Carried over from another frame."),
    Origin.USER: later("Confirmed by you."),
    Origin.IMPORTED: later("Imported."),
    Origin.SYNTHETIC: later("Drawn by the program."),
}
REMARKS = {
    Remark.HELD: later("Left out as already held: {count}."),
    Remark.COPY: later("Left out as copies of another picture: {count}."),
    Remark.UNLABELLED: later("Left out with no label file: {count}."),
    Remark.UNDECLARED: later("Left out as in none of the set's splits: {count}."),
    Remark.NO_PICTURE: later("Label files with no picture: {count}."),
    Remark.NO_SPLIT: later("Splits that the set names and does not hold: {count}."),
    Remark.UNREAD: later("Files in no format that is read: {count}."),
    Remark.STRAY: later("Labels left out as empty or double: {count}."),
    Remark.CORRECTED: later("Frames whose labels were replaced: {count}."),
    Remark.PREDICTED: later("Frames labelled by a model, to be checked: {count}."),
    Remark.CROWD: later("Frames with a crowd of cards, to be checked: {count}."),
    Remark.INDICES: later("Frames that box only corners, not whole cards, to be checked: {count}."),
}


def name_title(name: str | None) -> str:
    return tr("No name") if name is None else card_title(name)


def title_of(label: Label) -> str:
    return name_title(label.name) + (f" {CONFIRMED}" if label.confirmed and label.name else "")


def origin_of(label: Label) -> str:
    origin = tr(ORIGINS[label.origin], sure=round(100 * label.confidence))
    return f"{origin} {tr('Covered: {share}%.', share=round(100 * label.covered))}"


def verdict(shot: Shot) -> str:
    if shot.held:
        return tr("A card missed?")
    if shot.unnamed:
        return tr("A name is missing")
    if shot.synthetic:
        return tr("Synthetic")
    if shot.confirmed:
        return f"{tr('Checked')} {CONFIRMED}"
    if not shot.labels:
        return tr("No cards")
    return tr("{sure}% sure", sure=round(100 * min(label.confidence for label in shot.labels)))


def import_report(imported: Imported) -> str:
    labels = sum(len(shot.labels) for shot in imported.found)
    found = tr("Frames found: {frames}. Labels: {labels}.", frames=len(imported.found), labels=labels)
    remarks = (f"{tr(REMARKS[it], count=count)} ({named(file)})" for it, count, file in imported.remarks)
    return "\n".join(
        [f"{tr('Imported as {dataset}.', dataset=named(imported.dataset.name))} {found}", *remarks]
    )
