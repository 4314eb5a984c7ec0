"""What the teaching dialog says of how to lay cards, and of what it cut out."""

from tableref.teaching.gathering import Gathered
from tableref.teaching.order import Misfit
from tableref.teaching.tray import Tray
from ui.teaching.lists import some_of
from ui.window.language import named, tr
from ui.window.wording import card_title
from vision.decks import Deck


def how_to_lay(tray: Tray, deck: Deck | None, in_order: bool) -> str:
    if not tray.choices:
        return tr("Lay one card of each kind face up, a little apart, and take your hands away.")
    if not in_order or not (row := tray.next_row(deck)):
        return tr("Lay about a dozen cards face up, a little apart, and take your hands away.")
    cards = first = card_title(row.names[0])
    if len(row.names) > 1:
        cards = tr("{first} to {last}", first=first, last=card_title(row.names[-1]))
    return tr("Lay rows in the buttons' order, each from the picture's left. Top row: {cards}.", cards=cards)


def out_of_order(misfit: Misfit) -> str:
    return tr(
        "Row {row} has {count} different cards, not {wanted}: mend it and cut again, or click the names.",
        row=misfit.number,
        count=misfit.faces,
        wanted=len(misfit.wanted.names),
    )


def what_was_cut(gathered: Gathered, left_lying: int, misfit: Misfit | None) -> tuple[str, str]:
    """The sentences, and the role of the label that shows them."""
    found, faults = sum(map(len, gathered.cuts)), []
    said = [tr("Cards cut out: {count}.", count=found - left_lying) if found else tr("No card was found.")]
    if left_lying:
        said.append(tr("Still lying there, and not counted again: {count}.", count=left_lying))
    if gathered.covered:
        faults.append(tr("Partly hidden, so left out: {count}. Lay them apart.", count=gathered.covered))
    if gathered.cardless:
        faults.append(tr("No card in {files}.", files=some_of([named(it.name) for it in gathered.cardless])))
    if gathered.unreadable:
        files = some_of([named(it.name) for it in gathered.unreadable])
        faults.append(tr("Cannot read {files}.", files=files))
    if misfit:
        return " ".join([*said, *faults, out_of_order(misfit)]), "foul" if faults else "muted"
    return " ".join(said + faults), "good" if found and not faults else "foul"
