"""What is known of a frame or a label, in the user's language."""

from tableref.datasets.shots import Label, Origin, Shot
from ui.window.language import later, tr
from ui.window.wording import card_title

CONFIRMED = "✓"
ORIGINS = {
    Origin.MODEL: later("Read by the model, {sure}% sure."),
    Origin.TRACK: later("Carried over from another frame."),
    Origin.USER: later("Confirmed by you."),
    Origin.IMPORTED: later("Imported."),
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
    if shot.confirmed:
        return f"{tr('Checked')} {CONFIRMED}"
    if not shot.labels:
        return tr("No cards")
    return tr("{sure}% sure", sure=round(100 * min(label.confidence for label in shot.labels)))
