"""What each arm did between coming in and going back. A stop on a pile means little until that is known."""

from dataclasses import replace
from math import inf

from referee.desk import Desk, Memory
from referee.games.moth.cards import ANT, COCKROACH, MOSQUITO
from referee.games.moth.clues import Dropped, Race, Visit
from referee.games.moth.faces import Faces
from referee.games.moth.slaps import SLAP_SECONDS, slappers
from referee.games.moth.state import Action, Table
from referee.games.moth.stays import EARLY_SECONDS, IDLE_SECONDS, RACE_SECONDS, UNTIMED_SECONDS, Stay
from referee.glimpses import with_its_face
from referee.sightings import Glimpsed, Landed, Left, Touch, Withdrew

SAME_DRAW_SECONDS = 0.4  # A hand that feels for the top card may stop twice.
SWOOP_SECONDS = 0.15  # A quick hand is on the pile so long before it counts as having reached.
LINGER_SECONDS = 0.6  # A hand that has slapped stays for so long, waiting for the others.
LONE_LINGER_SECONDS = 0.3  # So long, when no others come.
LETTING_GO_SECONDS = 0.15  # A card is over the pile for so long before it has landed.
BRUSH_SECONDS = 0.12  # A hand that stops for less has only turned back over the pile.
NUDGE = 0.8  # Card widths by which a hand may shift the top card.
SLID = 0.25  # Card widths. In a race a card is turned over so late that no more of its way may show.
FROM_AFAR = 2.0  # Card widths. A card that came so far was not in the pile before.
REACTION_SECONDS = 1.5  # An arm that goes for a mosquito is in by then.


class Visits(Memory):
    def __init__(self, desk: Desk[Table]) -> None:
        self.desk = desk
        self.stays: list[Stay] = []
        self.shifted = -SLAP_SECONDS  # When the pile was last nudged or lifted from...
        self.slapped = -SLAP_SECONDS  # ...and was last slapped.
        self.handled = -SLAP_SECONDS  # When a card last came or went...
        self.last_handler: str | None = None  # ...and by whom, until they come in again.
        self.delivered: dict[str | None, float] = {}  # When each arm that is still in put its card.
        self.raced_for: Action | None = None
        self.faces = Faces()
        self._clues: list[Race | Visit] = []

    def clues(self) -> list[Race | Visit]:
        """Those that are new since this was last asked."""
        clues, self._clues = self._clues, []
        return clues

    def reach(self, seat: str, t: float) -> None:
        self.last_handler = None if seat == self.last_handler else self.last_handler
        down = (it for it in self.stays if it.seat == seat and it.touch and not it.ended)
        if any(t - it.began < SWOOP_SECONDS for it in down):
            return
        self.withdraw(Withdrew(t, seat))
        self.stays.append(Stay(seat, t, t))

    def withdraw(self, arm: Withdrew) -> None:
        """One that is learnt of late may have come in again since."""
        going = [it for it in self.stays if it.seat == arm.seat and not it.ended and it.began <= arm.t]
        put = self.delivered.pop(arm.seat, inf)
        empty = replace(arm, brought=None)  # What it came with has been on the pile since then.
        self.stays = [it.ending(empty if it.began > put else arm) if it in going else it for it in self.stays]

    def touch_discards(self, touch: Touch) -> None:
        stay = self._take(touch.seat, touch.t)
        is_stale = stay.raced or (stay.touch and self._mosquito and not stay.is_for(self._mosquito))
        hovered = (
            stay.touch
            and touch.struck
            and (not stay.touch.struck or (not stay.is_timed and touch.error < UNTIMED_SECONDS))
        )
        self.stays.append(replace(stay, touch=touch if is_stale or hovered else stay.touch or touch))

    def show_face(self, face: Glimpsed, at_discards: bool) -> None:
        self.faces.note(face, at_discards)
        if at_discards and face.seat:
            stay = self._take(face.seat, face.t)
            self.stays.append(stay.showing(face))

    def touch_draw_pile(self, hand: Touch | Left) -> None:
        t, stay = hand.t, self._take(hand.seat, hand.t)
        if isinstance(hand, Touch):
            brought = stay.brought if stay.draws else hand.brought or None
            stay = replace(stay, brought=brought, took=stay.took or hand.took or None)
            drew = stay.drew or (hand.stayed > 0 and hand.took and not hand.brought)
            stay = replace(stay, paused=stay.paused or hand.stayed > 0, drew=drew)
        else:
            stay = replace(stay, took=True, paused=True)
        is_new = not stay.draws or t - stay.draws[-1] > SAME_DRAW_SECONDS
        self.stays.append(replace(stay, draws=(*stay.draws, t)) if is_new else stay)

    def handle(self, seat: str | None, t: float, lifts: bool = False) -> None:
        """A card comes to the discards or leaves them: all that happened before it is closed."""
        self.handled, self.last_handler = t, seat
        thrown = [it for it in self.stays if it.seat == seat and it.ended and it.may_throw(t)]
        self.stays = [it for it in self.stays if it not in thrown[-1:]]
        stay = self._take(seat, t)
        if stay.has_drawn(t) and not lifts:
            self._clues.append(Visit(stay.draws[0], seat, len(stay.draws), brought=False, took=True))
        came = stay.face.t if stay.face else t - LETTING_GO_SECONDS
        only_lifted = lifts and (stay.only_lifted or not stay.handled)
        stay = replace(stay, handled=True, only_lifted=only_lifted)
        self.stays.append(replace(stay, touch=None, draws=(), raced=False, face=None))
        if (mosquito := self._mosquito) and any(it.is_for(mosquito) for it in self.stays):
            self._race_for(mosquito)
        drew = [it for it in self.stays if it.draws and not (it.raced or it.brought)]
        self._close([it for it in self.stays if it.ended or it in drew or self._threw(it, came)])

    def dated(self, card: Landed) -> Landed:
        """One that shows only as a heap of hands goes has lain there since its own hand came with it."""
        came, slapped = self.faces.showed(card), self._first_slap(self.stays)
        is_late = not card.came and slapped < card.t and 0 < slapped - came < REACTION_SECONDS
        return replace(card, t=came) if is_late else card

    def drop(self, card: Landed, sees_draws: bool, is_newest: bool) -> Dropped:
        """An arm brings one card. When two come close together, the camera may give both to the first."""
        free = [it for it in self.stays if it.seat and not (it.handled or it.raced)]
        free = [it for it in free if it.began <= card.t + EARLY_SECONDS / 2 and it.may_throw(card.t)]
        repeats = card.seat == self.last_handler and (card.t - self.handled < RACE_SECONDS or not card.came)
        stay = next((it for it in free if it.seat == card.seat), None)
        if free and not stay and (repeats or not card.seat):
            stay = free[0]
        if stay:
            brought = stay.began > max(self.shifted, self.slapped)
        else:
            is_calm = card.t - IDLE_SECONDS > max(self.shifted, self.slapped)
            brought = bool(card.seat) and card.came > 1 and not repeats and is_calm
        brought |= card.came > FROM_AFAR
        brought &= is_newest and not (card.already or card.again)
        faces = self.faces.at(card.t)
        is_chasing = card.t - self.handled < RACE_SECONDS and not repeats  # The other hand hides its way.
        has_come = bool(faces) or card.came > (0 if is_chasing else NUDGE)
        is_throw = card.card is not None and self.desk.state.is_throw(card.card)
        showed = is_chasing and card.card in self.faces.brought_by(card.seat, card.t)
        is_racing = is_throw and (showed or (is_chasing and card.came > SLID))
        showed |= is_racing
        if card.brought is False and not is_racing and (card.came < NUDGE or not card.card):
            brought = has_come = False
        elif (card.brought or showed) and stay and stay.seat == card.seat and is_newest and not card.already:
            card, brought, has_come = replace(card, again=False), True, True
        card = with_its_face(card, faces)
        flying = self.faces.land(card)
        self.handle(stay.seat if stay else card.seat, card.t)
        if stay and not stay.ended:
            self.delivered[stay.seat] = card.t
        arms = tuple(it.seat for it in free if it.seat and (it is stay or not it.on_errand))
        dropped = Dropped(card, arms, repeats, brought, sees_draws, has_come, flying)
        return replace(dropped, came_in=stay.began if stay else None)

    def run_errand(self, seat: str | None, t: float) -> None:
        self.stays.append(replace(self._take(seat, t), on_errand=True))

    def tick(self, ending: bool = False) -> None:
        if mosquito := self._mosquito:
            down = (it for it in self.stays if it.is_for(mosquito) and self._has_slapped(it))
            still_in = {it.seat for it in self.stays if not it.ended}
            touched = {it.seat for it in down if it.seat not in still_in or it.is_timed}
            in_time = self.desk.now <= (mosquito.t or 0) + SLAP_SECONDS
            if in_time and not ending and not touched.issuperset(slappers(self.desk.header, mosquito)):
                return
            self._race_for(mosquito)
        self._close([it for it in self.stays if ending or it.is_over(self.desk.now)])

    def _threw(self, stay: Stay, t: float) -> bool:
        """On a cockroach, the next card may come before this hand's has showed."""
        return bool(stay.face and stay.face.t < t and self.desk.state.is_throw(stay.face.likely[0]))

    @property
    def _mosquito(self) -> Action | None:
        mosquito = self.desk.state.awaits(MOSQUITO)
        return None if mosquito == self.raced_for else mosquito

    def _has_slapped(self, stay: Stay) -> bool:
        """A hand that came gently may yet come down: if it is still there, or went back before the race."""
        if stay.touch and stay.touch.struck:
            return True
        return stay.ended is not None and stay.ended > self._first_slap(self.stays)

    @staticmethod
    def _first_slap(stays: list[Stay]) -> float:
        return min((it.touch.t for it in stays if it.touch and it.touch.struck), default=inf)

    def _take(self, seat: str | None, t: float) -> Stay:
        """The stay that a sighting belongs to, out of the list."""
        going = [it for it in self.stays if not it.ended and it.seat and seat in (it.seat, None)]
        if len(going) != 1:
            return Stay(seat, t, t, ended=None if seat else t)
        self.stays.remove(going[0])
        return replace(going[0], latest=t)

    def _race_for(self, mosquito: Action) -> None:
        self.raced_for, played = mosquito, mosquito.t or 0.0
        last = max((it.touch.t for it in self.stays if it.touch), default=played + SLAP_SECONDS)
        going = [
            it
            for it in self.stays
            if it.is_for(mosquito)
            or (it.began <= played and (it.ended or inf) > played + LINGER_SECONDS)
            or (played - EARLY_SECONDS <= it.began and (it.began <= last + RACE_SECONDS or not it.draws))
            or it.seat == mosquito.player
        ]
        crowd = {it.seat for it in going if it.began - played < REACTION_SECONDS and not it.draws}
        if any(it.is_for(mosquito) for it in going) or len(crowd - {mosquito.player}) > 1:
            self._race([it if it.is_for(mosquito) else replace(it, touch=None) for it in going], played)
            self._mark_raced(going)

    def _race(self, racers: list[Stay], played: float = 0.0) -> None:
        firsts: dict[object, Touch] = {}
        first = self._first_slap(racers)
        came_again = {it.seat for it in racers if not it.touch and (it.ended or inf) > first}
        slapped = [it for it in racers if self._has_slapped(it) and not it.is_a_neighbours(racers)]
        touches = (it.touch for it in racers if it.touch and (it.seat not in came_again or it in slapped))
        for touch in sorted(
            touches, key=lambda it: (not it.struck, it.struck and it.error > UNTIMED_SECONDS, it.t)
        ):
            firsts.setdefault(touch.seat or touch, touch)
        untimed = {it.seat: max(it.began, played) for it in racers[::-1] if it.seat and it.seat not in firsts}
        t = max([*(touch.t for touch in firsts.values()), *untimed.values()])
        self._clues.append(Race(t, tuple(firsts.values()), untimed, tuple(self.faces.at(min(first, t)))))
        if len(racers) > 1:
            self.slapped = t

    def _mark_raced(self, racers: list[Stay]) -> None:
        self.stays = [replace(it, raced=True) if it in racers else it for it in self.stays]

    def _close(self, over: list[Stay]) -> None:
        for stay in sorted(over, key=lambda it: it.draws[0] if it.draws else it.latest):
            if stay in self.stays and not stay.raced and self.desk.state.playing:
                self._explain(stay)
            self.stays = [it for it in self.stays if (it.seat, it.began) != (stay.seat, stay.began)]

    def _explain(self, stay: Stay) -> None:
        touch = stay.touch
        racers = self._racers(touch) if touch else []
        if self._joined_race(stay):
            t = stay.face.t if stay.face else stay.latest
            visit = Visit(t, stay.seat, at_discards=True, face=stay.name, came_in=stay.began)
            self._clues.append(replace(visit, brought=stay.brought, took=stay.took))
        elif stay.face and self._threw(stay, inf):
            self._clues.append(Visit(stay.face.t, stay.seat, at_discards=True, face=stay.name))
        elif len({it.seat for it in racers if not it.handled}) > 1:
            self._race([it for it in self.stays if not it.raced and (it.touch or not it.ended)])
            self._mark_raced([it for it in self.stays if it.touch or not it.ended])
        elif touch and stay.draws and self._is_lone_slap(stay, touch):
            if stay.drew and stay.draws[0] < touch.t:  # Else it only hovered over the draw pile.
                self._clues.append(Visit(stay.draws[0], stay.seat, 1, brought=False, took=True))
            self._race([stay])
        elif stay.draws and not (stay.face and stay.brought and not stay.took):  # Else it threw from there.
            came_by = touch is not None and touch.t < stay.draws[0] and not (touch.brought and touch.took)
            from_discards = stay.handled or (came_by and not stay.took)
            in_passing = from_discards or stay.on_errand or stay.began < self.slapped + RACE_SECONDS
            visit = Visit(stay.draws[0], stay.seat, len(stay.draws), in_passing, paused=stay.paused)
            self._clues.append(replace(visit, brought=stay.brought, took=stay.took))
        elif stay.handled or stay.on_errand or not stay.seat:
            return
        elif touch and self._is_lone_slap(stay, touch):
            self._race([stay])
        elif touch and ((touch.struck and not stay.took) or stay.began < self.slapped + IDLE_SECONDS):
            self._clues.append(Visit(stay.latest, stay.seat, at_discards=True))  # Hands hid each other.
        elif touch:
            visit = Visit(stay.latest, stay.seat, at_discards=True, face=stay.name)
            brought = touch.brought or None if stay.brought is None else stay.brought
            if brought and not (touch.brought or stay.face) and touch.stayed > LINGER_SECONDS:
                brought = None  # It may only have squared the pile, while the other hand moved a fan.
            took = touch.took or None if stay.took is None else stay.took
            self._clues.append(replace(visit, brought=brought, took=took))
        else:
            visit = Visit(stay.latest, stay.seat, at_discards=bool(stay.face), face=stay.name)
            self._clues.append(replace(visit, brought=stay.brought, took=stay.took))

    def _racers(self, touch: Touch) -> list[Stay]:
        """The hands that were on the discards with this one. One that came gently may have gone before."""
        free = ((it, it.touch) for it in self.stays if it.touch and not (it.raced or it.brought))
        near = [(stay, it) for stay, it in free if abs(it.t - touch.t) <= RACE_SECONDS]
        first = min((it.t for _, it in near if it.struck), default=-inf)
        return [stay for stay, it in near if it.struck or it.stayed > max(BRUSH_SECONDS, first - it.t)]

    def _joined_race(self, stay: Stay) -> bool:
        """It went for a cockroach, and left a card there that another hand hid."""
        action = self.desk.state.action
        if not (action and action.kind == COCKROACH and stay.seat and stay.began > (action.t or 0)):
            return False
        came_empty = stay.brought is False and not (stay.face and stay.touch and stay.touch.brought)
        if stay.handled or stay.on_errand or stay.took or came_empty or not stay.ended:
            return False
        is_there = (stay.touch is not None and not stay.touch.struck) or stay.face is not None
        is_thrown_on = action.used or self.handled > stay.began
        has_rival = self.last_handler not in (None, stay.seat)
        is_racing = is_thrown_on and has_rival and abs(self.handled - stay.began) < RACE_SECONDS
        return [is_there, is_racing, bool(stay.brought)].count(True) > 1

    def _is_lone_slap(self, stay: Stay, touch: Touch) -> bool:
        """One hand on the pile is more often hovering, squaring it, or laying a twin on its twin."""
        action = self.desk.state.action
        is_race_on = (
            action and action.kind == COCKROACH and (not action.used or touch.t - self.handled < SLAP_SECONDS)
        )
        may_throw = is_race_on and stay.brought is not False
        is_owing = action and action.kind == ANT and action.player != stay.seat
        has_drawn = stay.took and not stay.draws and (is_owing or stay.seat in self.desk.state.turn)
        if not touch.struck or may_throw or has_drawn or self.handled > touch.t:
            return False
        if touch.error > UNTIMED_SECONDS and stay.brought is not False:  # It did not stop dead.
            return False
        return touch.stayed >= LONE_LINGER_SECONDS and touch.t - self.slapped > SLAP_SECONDS
