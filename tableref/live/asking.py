"""The open questions with their pictures, and what the table's answers have taught."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass

from referee.journal import Batch
from referee.questions import Question
from tableref.live.lookout import Lookout
from vision.decks import open_deck
from vision.decks.editing import AddedExample, add_example, forget_faces, remove_example
from vision.naming import Namer
from vision.types import Picture


@dataclass(slots=True)
class Lesson:
    """A card that the table has named. Its picture, if there is one, is one more example of the deck."""

    track: int
    card: str
    deck: str
    picture: Picture | None
    namer: Namer | None
    example: AddedExample | None = None
    _view: object = None

    def teach(self) -> None:
        if self.picture is not None and self.example is None:
            self.example = add_example(self.deck, self.card, self.picture)
            self._view = self.namer and self.namer.add(self.card, self.picture)

    def unteach(self) -> None:
        if self.example:
            remove_example(self.example)
            self.example = None
            if self.namer:
                self.namer.remove(self._view)


class Asking:
    def __init__(self) -> None:
        self.open: dict[str, Question] = {}
        self.pictures: dict[str, Picture] = {}  # Of the cards asked about, by question, also once answered.
        self.lessons: dict[int, Lesson] = {}  # By the answer's place in the journal.
        self.since = 0  # Answers from this place on are about the tracks of the present watcher.

    def follow(self, questions: Sequence[Question], lookout: Lookout | None) -> bool:
        """Whether they have changed."""
        before, self.open = list(self.open), {it.id: it for it in questions}
        for it in questions:
            # Taken now: by the time of the answer the watcher may have forgotten the card.
            is_wanted = it.track is not None and it.id not in self.pictures
            if is_wanted and lookout and (picture := lookout.watcher.picture_of(it.track or 0)) is not None:
                self.pictures[it.id] = picture
        return before != list(self.open)

    def names(self, acts: Container[int]) -> dict[int, str]:
        return {it.track: it.card for act, it in self.lessons.items() if act >= self.since and act in acts}

    def keep_deck_in_step(self, deck: str, before: Mapping[int, Batch], acts: Container[int]) -> None:
        """An answer that is undone takes its example with it, and one that is redone brings it back."""
        for act, lesson in self.lessons.items():
            lesson.teach() if act in acts else lesson.unteach()
        earlier = {it.example for act, it in before.items() if act not in acts and act not in self.lessons}
        if earlier - {None}:  # It was given before the match was resumed.
            forget_faces(
                deck, [it for it in open_deck(deck).stored if it.example and it.path.name in earlier]
            )
