"""One run of collecting, into one dataset."""

from collections.abc import Callable
from pathlib import Path

from tableref.datasets.comparing import Thumbnail
from tableref.datasets.counts import names_in
from tableref.datasets.cropping import Crop, cut, painted
from tableref.datasets.dataset import id_of, new_recording, open_or_begin
from tableref.datasets.labelling import Labeller, Labelling
from tableref.datasets.novelty import Novelty, View
from tableref.datasets.progress import GoOn
from tableref.datasets.rejects import Rejects
from tableref.datasets.shots import Reason, Shot
from tableref.datasets.twins import sketch_of
from tableref.datasets.unnamed import name_from_deck
from tableref.eyes import eyes
from vision.decks import open_deck
from vision.pictures import as_jpeg
from vision.types import Picture


class Recording:
    def __init__(
        self,
        name: str,
        deck: str | None,
        model: Path | None = None,
        crop: Crop = False,
        most: int | None = None,
    ) -> None:
        """With no deck it uses the dataset's own. It keeps at `most` so many frames."""
        self.labeller = Labeller(*eyes(deck, model))  # Before anything is written, since it may refuse.
        self.dataset = open_or_begin(name)
        if deck is None and self.dataset.deck is not None:
            deck = self.dataset.deck
            self.labeller = Labeller(*eyes(deck, model))
        if deck is not None:
            cards = open_deck(deck)
            self.dataset.describe(names_in(cards), deck=cards.name)
        self.deck, self._rejects = deck, Rejects(self.dataset, self.dataset.shots())
        self.id, self.kept = new_recording(), list[str]()
        self.listener: Callable[[Shot], None] = lambda _: None
        self._crop, self._most = crop, most
        self._photos = Novelty(photos=True)

    @property
    def saved(self) -> int:
        return len(self.kept)

    @property
    def full(self) -> bool:
        return self._most is not None and self.saved >= self._most

    def name_earlier_frames(self, go_on: GoOn | None = None) -> int:
        """Gives how many of their unnamed cards the deck names."""
        return (
            name_from_deck(self.dataset, open_deck(self.deck), self.labeller.namer, go_on) if self.deck else 0
        )

    def add_photo(self, picture: Picture, place: int) -> None:
        self.offer(picture, place, self.labeller.label(picture), self._photos)

    def offer(
        self,
        picture: Picture,
        t: float,
        labelling: Labelling,
        novelty: Novelty,
        hard: bool = False,
        corrected: bool = False,
    ) -> None:
        """Keeps the frame, cropped, if it adds something."""
        if isinstance(self._crop, tuple):
            if (part := cut(picture, labelling, self._crop)) is None:
                return
            picture, labelling = part
        labelling, box = self._rejects.taken_from(labelling, picture), None
        if self._crop in (True, "paint"):
            # In a film only a card that lies has a track: one that is held up before a face has none.
            lying = [it for it in labelling.labels if it.track is not None or novelty is self._photos]
            if not lying:
                return
            picture, labelling, around = painted(picture, labelling, lying)
            box = None if self._crop == "paint" else around
        admitted = novelty.admit(View(Thumbnail(picture), labelling, hard), corrected)
        kept = cut(picture, labelling, box) if box else (picture, labelling)
        if admitted and kept and not self.full:
            self._keep(*kept, t, *admitted)

    def _keep(self, picture: Picture, labelling: Labelling, t: float, reason: Reason, layout: int) -> None:
        if self.dataset.holds(id_of(content := as_jpeg(picture))):
            return
        height, width = picture.shape[:2]
        shot = Shot(
            "",
            self.id,
            round(t, 3),
            width,
            height,
            labelling.labels,
            labelling.patches,
            reason,
            layout=layout,
            sketch=sketch_of(picture),
        )
        shot = self.dataset.add(shot, content)
        self.kept.append(shot.id)
        self.listener(shot)
