"""The cards that lie on the table, as the sightings have it."""

from dataclasses import replace

from referee.sightings import Landed, Left, Moved, Named, Sighting


class Layout:
    def __init__(self) -> None:
        self.lying: dict[int, Landed] = {}  # By track, the lowest first, with the latest place and name.

    def follow(self, sighting: Sighting) -> None:
        match sighting:
            case Landed():
                self.lying[sighting.track] = sighting
            case Left():
                self.lying.pop(sighting.track, None)
            case Moved() if card := self.lying.get(sighting.track):
                self.lying[card.track] = replace(card, place=sighting.place)
            case Named() if card := self.lying.get(sighting.track):
                self.lying[card.track] = replace(card, card=sighting.card)

    def keep_under(self, tops: set[int]) -> None:
        """Forgets all but these cards and what they cover: the rest were in a view that is gone."""
        there: set[int | None] = {*tops}
        for card in reversed(self.lying.values()):
            if card.track in there:
                there.add(card.covers)
        self.lying = {track: card for track, card in self.lying.items() if track in there}
