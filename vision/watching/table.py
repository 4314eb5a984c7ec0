"""One view of the table, from frame to frame: joins the cheap pass to the close looks."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import count
from math import inf

from referee.sightings import Settled, Sighting, Withdrew
from vision.finding import Finder
from vision.mirror import Mirror
from vision.watching.arms import Arms
from vision.watching.attention import Attention
from vision.watching.background import Background
from vision.watching.cards import Cards
from vision.watching.closing import Closing
from vision.watching.deeds import Deeds
from vision.watching.glance import Glance, Mask, area
from vision.watching.hindsight import Hindsight
from vision.watching.ledger import Ledger, with_names
from vision.watching.masker import Masker
from vision.watching.origins import Origins
from vision.watching.reaches import Reaches
from vision.watching.recall import Moment, Recall
from vision.watching.seats import Seats
from vision.watching.sight import Sight
from vision.watching.steadying import Steadier
from vision.watching.survey import Surveyor
from vision.watching.touches import Touches
from vision.watching.tracks import Layout
from vision.watching.unlanded import Unlanded

MOVING_SECONDS = 0.05
FOLLOW_SECONDS = 0.025  # Frames that come sooner are only recalled: a slap is timed from those.
HEAL_SECONDS = 20.0  # Between looks over the whole table, for what a look at one spot missed.
REREAD_SECONDS = 0.5
ENTERING_SECONDS = 0.3
ALONE_SECONDS = 1.0


class Table:
    def __init__(
        self,
        first: Glance,
        seats: Mapping[str, tuple[float, float]],
        finder: Finder,
        mirror: Mirror,
        numbers: "count[int]",
    ) -> None:
        shape = first.small.shape
        self.glance = first
        layout = self.layout = Layout(shape, numbers)
        background = self._background = Background(first, Masker())
        sight = self._sight = Sight(finder, mirror, shape)
        places = Seats(seats, shape)
        arms = self._arms = Arms(places, shape)
        recall = self._recall = Recall()
        deeds = Deeds(places, arms, recall)
        origins = Origins(arms, recall, deeds)
        self._steadier = Steadier()
        self._reaches = Reaches(places, shape)
        self._attention = Attention(background, layout, arms)
        self._surveyor = Surveyor(sight, background, layout, arms)
        self._ledger = Ledger(sight, background, layout, recall, deeds, origins)
        self._cards = Cards(sight, background, layout, origins, self._ledger)
        self._hindsight = Hindsight(sight, layout, arms, recall, deeds, self._ledger)
        touches, unlanded = Touches(layout, arms, recall, deeds), Unlanded(sight, layout, arms, recall, deeds)
        self._closing = Closing(first.t, layout, arms, self._attention, touches, unlanded)
        self._now = Moment(first.t, first.fine, arms.body, background.solid, arms.moving)
        self._healed_at = self._reread_at = -inf

    @property
    def is_quiet(self) -> bool:
        """Whether all that is on the table is known, and no hand but a resting one is over it."""
        doubted = any(track.doubted is not None for track in self.layout.in_view)
        arms = any(
            arm.has_travelled or self.glance.t - arm.path[0].t < ENTERING_SECONDS
            for arm in self._arms.present
        )
        return not (doubted or arms or self._attention.things or self._closing.is_waiting)

    def wait(self, t: float) -> list[Sighting]:
        """For a frame of a quiet table that is like the last."""
        self._recall.keep(replace(self._now, t=t))
        return self._closing.settle(t, [], self._sight.card)

    def step(self, raw: Glance, behind: bool) -> list[Sighting]:
        if raw.t - self._now.t < FOLLOW_SECONDS and raw.t > self._now.t:
            glance = self._steadier.steadied(raw, self._background.solid)
            self._recall.keep(replace(self._now, t=raw.t, fine=glance.fine))
            return []
        sightings = self._follow(raw)
        if behind:
            return sightings
        glance, card = self.glance, self._sight.card
        sightings += self._hindsight.review(self._now) + self._tend_gaps()
        for spot in self._attention.spots(glance, card):
            sightings += self._look(spot)
        sightings += self._heal()
        if self._attention.give_up(card):
            self._healed_at = -inf
        self._background.tend(card, self.layout.area)
        self._steadier.choose_landmarks(glance, self._background.changed, self._background.last_stirred)
        sightings += self._closing.close(glance.t, card)
        return sightings + self._closing.settle(glance.t, sightings, card)

    def finish(self) -> list[Sighting]:
        t = self.glance.t
        self._arms.finish()
        sightings = self._look(self._attention.loose, hurried=True) if self._attention.things else []
        sightings += self._closing.close(t, self._sight.card, finishing=True)
        return [*sightings, *self._reaches.finish(t), Settled(t)]

    def _follow(self, raw: Glance) -> list[Sighting]:
        """The cheap pass, which every frame gets."""
        glance = self.glance = self._steadier.steadied(raw, self._background.solid)
        background, arms, card = self._background, self._arms, self._sight.card
        news = background.see(glance)
        if news:
            arms.trace(background.arms, background.solid, 1 - background.still(MOVING_SECONDS), card)
            self._attention.update(card)
        arms.follow(glance.t, background.tones, card)
        fine = glance.fine if news or arms.present else self._now.fine
        self._now = Moment(glance.t, fine, arms.body, background.solid, arms.moving)
        self._recall.keep(self._now)
        self._hindsight.note(glance, self._now, self._attention.things)
        turns = self._reaches.follow(glance.t, arms.present)
        self._closing.follow(glance.t, turns)
        return [turn for turn in turns if not isinstance(turn, Withdrew)]

    def _tend_gaps(self) -> list[Sighting]:
        """Where several arms are about, whose hand took a card shows only as it is carried off."""
        now, gaps = self._now, self._ledger.gaps
        about = {arm.seat for arm in self._arms.recent if arm.moved(now.t - ALONE_SECONDS, now.t)}
        taken = self._ledger.take_from_gaps((now, it) for it in gaps.open_now(now)) if len(about) == 1 else []
        if gaps.close(now):
            self._attention.update(self._sight.card)
        return taken

    def _look(self, spot: Mask | None, hurried: bool = False) -> list[Sighting]:
        measured = self._sight.measured
        sightings = self._hindsight.review(self._now, spot)
        if spot is not None:
            sightings += self._ledger.take_from_gaps(self._ledger.gaps.at(spot, self._now))
        survey = self._surveyor.survey(self.glance, spot, hurried)
        sightings += self._cards.square(self.glance, self._now, spot, survey)
        self._attention.update(self._sight.card)
        self._attention.look_again(self.layout.mask(*survey.unread))
        if self._sight.measured and not measured:  # What was missed at a guessed size may be found now.
            self._healed_at = self.glance.t - 2 * HEAL_SECONDS
        return with_names(sightings)

    def _heal(self) -> list[Sighting]:
        t = self.glance.t
        quiet = not area(self._arms.body) and not self._attention.things
        overdue = t - self._healed_at > HEAL_SECONDS * (1 if quiet else 2)
        if overdue and self._background.last_stirred > self._healed_at:
            self._healed_at = t
            return self._look(None, hurried=True)
        if t - self._reread_at > REREAD_SECONDS:
            self._reread_at = t
            return self._ledger.reread(self.glance)
        return []
