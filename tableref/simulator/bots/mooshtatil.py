"""Bots that play a short match of Mooshtatil. The deck is stacked, so that fours come quickly."""

from collections import Counter

from referee.errors import BadInput
from referee.games.mooshtatil.state import HAND
from tableref.simulator.bots.nest import Nest, Swapped
from tableref.simulator.bots.play import Misdeal, Play
from tableref.simulator.hand import Hand
from tableref.simulator.stage import BACK, CARD_WIDTH, UPRIGHT, Card, Lying, Stage
from vision.decks import Deck

BLOCK = 2
COPIES = 6  # Of each kind, where the deck has fewer than a hand.
DRAW_PILE = 58
QUIET_SECONDS = 4.5  # A little over what a referee waits before it takes a side as done.
SWAP_SECONDS = 4.6  # A little over what it allows for a swap.
LONGEST_SECONDS = 400.0
WORTH_WATCHING_SECONDS = (60.0, 116.0)


class MooshtatilPlay(Play):
    game = "mooshtatil"
    usual_players = (4, 4, 6)
    busy_players = (4, 4, 6, 6, 8, 10)

    def __init__(self, stage: Stage, deck: Deck) -> None:
        super().__init__(stage, deck, {"block": BLOCK})
        pack = deck.pack()
        copies = Counter(map(self._kind, pack))
        self.stock = [name for name in pack for _ in range(1 if copies[self._kind(name)] >= HAND else COPIES)]
        if len(self.stock) < HAND * (len(self.players) + 2):
            raise BadInput(f"deck {deck.name}: too few cards to deal to {len(self.players)} players")
        self.random.shuffle(self.stock)
        self.nest = Nest(stage)
        self.draw_pile = stage.stack(self.nest.draw_spot, DRAW_PILE)
        self.face_down: dict[str, Lying] = {}
        self.goals: dict[str, str] = {}
        self.hands: dict[str, list[str]] = {}
        for seat in self.players:
            self._new_hand(seat)

    def play(self) -> None:
        dealer = self.random.choice(self.players)
        if self.busy:
            self.t = self.bustle.deal(dealer, self.t)
        self._deal(Hand(self.stage, dealer, self.t))
        while not self.state.winners:
            side = self._next_side
            self._swap_until_done(side)
            if not self.stage.middle_only and self.chance(0, busy=0.08):
                self.pause(0.5, 1.0)
                self._burn(early=True)
                continue
            quiet = self.t + QUIET_SECONDS
            self._lay_down(side)
            self.t = max(self.t, quiet - 1.0)
            self._accusations()
            if not self.state.winners:
                self.t = max(self.t, quiet)
                self._pass_or_burn()

    def is_worth_watching(self) -> bool:
        least, most = WORTH_WATCHING_SECONDS
        return least < self.t < most and self.count("burn") > 0 and bool(self.fouls)

    @property
    def _waiting(self) -> list[str]:
        return [
            seat for seat in self.players if seat not in self.state.turn and not self.state.sits_out(seat)
        ]

    @property
    def _next_side(self) -> list[str]:
        return self._waiting if self.state.all_done else list(self.state.turn)

    def _swap_until_done(self, side: list[str]) -> None:
        # A swap for a card that is not wanted throws rivals off the scent.
        unfinished = [seat for seat in side if not self._has_four(seat)] or side[:1]
        bluffs = self.random.sample(unfinished, min(len(unfinished), self.random.randint(1, 2)))
        first = True
        while keen := [seat for seat in side if self._wanted(seat) or seat in bluffs]:
            if self.t > LONGEST_SECONDS:
                raise Misdeal
            seats = self.random.sample(keen, 2 if len(keen) > 1 and self.chance(0, busy=0.6) else 1)
            bluffs = [seat for seat in bluffs if seat not in seats]
            if not first and self.chance(0.14, busy=0.22):
                self._foul(side)
            elif self.chance(0, busy=0.08):
                self.t = self.bustle.nudge(self.random.choice(self.nest.cards), self.t)
            else:
                self.t = self.bustle.meddle(self.t, self.nest.middle)
            self._swap_at_once(seats)
            first = False

    def _swap_at_once(self, seats: list[str]) -> None:
        swaps: list[Swapped] = []
        snatched = len(seats) > 1 and self.chance(0.25)  # The second grabs the first's card as it lands.
        for seat in seats:
            lying = [each for each in self.nest.cards if not any(each in swap.put for swap in swaps)]
            take = self.random.choice([each for each in self._wanted(seat) if each in lying] or lying)
            start = self.t + self.random.uniform(0, 0.5) * len(swaps)
            if snatched and swaps:
                take, start = swaps[0].put[0], swaps[0].t - 0.45
            if swaps:
                self.stage.note(start, "card snatched" if snatched else "swaps at once")
            swaps.append(self.nest.swap(seat, start, [take], self._spare(seat, 1, take), in_turn=snatched))
        for swap in sorted(swaps, key=lambda swap: swap.t):
            self._record(swap)
        self.t = max(swap.home for swap in swaps)
        self._pick_up([seat for seat in self.face_down if seat in self.state.turn or self.chance(0.7)])
        self.pause(0.0, 0.5)

    def _foul(self, side: list[str]) -> None:
        """Out of turn, two at a time, or taking without putting."""
        seats, taken, given = self.random.choice(
            ((self._waiting, 1, 1), (self._waiting, 1, 1), (side, 2, 2), (side, 1, 0))
        )
        seat = self.random.choice(seats)
        self._pick_up([seat] * (seat in self.face_down))
        take = self.random.sample(self.nest.cards, taken)
        swap = self.nest.swap(seat, self.t, take, self._spare(seat, given, *take))
        stands = bool(given) and self.ignores_the_call()
        self._record(swap, foul=not stands, stands=stands)
        self.t = swap.home + (0.0 if given else SWAP_SECONDS)
        self.pause(0.9, 1.3)
        if not stands:
            self.t = self.nest.swap(seat, self.t, swap.put, swap.took).home + 0.3

    def _record(self, swap: Swapped, foul: bool = False, stands: bool = False) -> None:
        put = [lying.card.name for lying in swap.put]
        self.record(swap.t, "swap", stands, player=swap.seat, took=list(swap.took), put=put)
        if not foul:
            self.hands[swap.seat] += swap.took
            for name in put:
                self.hands[swap.seat].remove(name)

    def _lay_down(self, side: list[str]) -> None:
        """M4."""
        start, moments = self.t, {}
        for seat in side:
            moments[seat] = start + self.random.uniform(0.2, 1.2)
            if not self.stage.middle_only and seat not in self.face_down:
                hand = Hand(self.stage, seat, moments[seat], BACK)
                self.face_down[seat] = hand.put(self.stage.near(self.stage.before(seat), 0.2, 0.06))
                moments[seat] = hand.t
                self.t = max(self.t, hand.leave())
        for seat in sorted(moments, key=moments.__getitem__):
            self.record(moments[seat], "done", player=seat)
        self.t = max(self.t, *moments.values())

    def _pick_up(self, seats: list[str], lead: float = 0.0) -> None:
        for seat in seats:
            hand = Hand(self.stage, seat, self.t - lead + self.random.uniform(0, 0.2))
            hand.take(self.face_down.pop(seat))
            hand.leave()

    def _accusations(self) -> None:
        playing = [seat for seat in self.players if not self.state.sits_out(seat)]
        fours = [seat for seat in playing if self._has_four(seat)]
        if not fours and not self.chance(0.2):
            return
        target = self.random.choice(fours or playing)
        team = self.state.teams[self.state.team_of(target)]
        partners, rivals = (
            [seat for seat in team if seat != target],
            [seat for seat in playing if seat not in team],
        )
        accuser = self.random.choice(partners if self.chance(0.85 if fours else 0.2) else rivals)
        shown = []
        if fours:
            self._pick_up([target] * (target in self.face_down))
            shown = self._show(target) if self.busy else []
        self.press("accuse", player=accuser, target=target, right=bool(fours))
        if fours and not self.state.winners:  # M13
            hand = Hand(self.stage, target, self.t, None if shown else BACK)
            for lying in shown:
                hand.take(lying)
            self.nest.discard(hand)
            hand.draw(self.stocked(self.draw_pile))
            self.t = hand.leave()
            burnt = self.hands[target]
            self._new_hand(target)
            self.stock += burnt

    def _show(self, seat: str) -> list[Lying]:
        """M9: the four are laid face up, if there is room for them in view."""
        middle = self.stage.before(seat).moved(0, -1.3)
        spots = [
            middle._replace(x=middle.x + (place - 1.5) * (CARD_WIDTH + 0.8), angle=UPRIGHT)
            for place in range(HAND)
        ]
        hand = Hand(self.stage, seat, self.t + 0.4)
        if not all(self.stage.in_view(spot, 0) and self.stage.is_clear(spot, hand.t + 1) for spot in spots):
            return []
        shown = []
        for name, spot in zip(self.hands[seat], spots, strict=True):
            hand.produce(Card(name))
            shown.append(hand.put(spot))
        self.stage.note(hand.t, "four shown")
        self.t = hand.leave()
        return shown

    def _pass_or_burn(self) -> None:
        waiting = self._waiting
        if any(map(self._wanted, waiting)) or self.chance(0.3):
            self._pick_up([seat for seat in waiting if seat in self.face_down], lead=1.0)
            if self.chance(0.3):
                self.t -= 0.7
                self.press("pass")
        else:
            self._burn()

    def _burn(self, early: bool = False) -> None:
        """M6. Nobody digs the cards out again, so an early one stands."""
        hand = Hand(self.stage, self.random.choice(self.players), self.t)
        self.stock += [lying.card.name for lying in self.nest.cards]
        self.record(self.nest.burn(hand), "burn", early)
        self._deal(hand)

    def _deal(self, hand: Hand) -> None:
        needed = [self.goals[seat] for seat in self.random.sample(self.players, 3) if self.chance(0.8)]
        names = [self._from_stock(goal) for goal in needed]
        names += [self._from_stock(None) for _ in range(HAND - len(names))]
        self.random.shuffle(names)
        self.stocked(self.draw_pile[HAND:])
        self.nest.deal(hand, self.draw_pile, names)
        self.record(hand.t, "nest", cards=names)
        self.t = hand.leave()
        self._pick_up([seat for seat in self.face_down if seat in self.state.turn], lead=0.6)
        self.pause(0.4, 0.8)

    def _new_hand(self, seat: str) -> None:
        left = Counter(map(self._kind, self.stock))
        self.goals[seat] = max(left, key=lambda kind: (kind not in self.goals.values(), left[kind]))
        alike = self.random.choice((2, 2, 3))
        self.hands[seat] = [
            self._from_stock(self.goals[seat] if place < alike else None) for place in range(HAND)
        ]

    def _from_stock(self, kind: str | None) -> str:
        """A card of this kind, or else one that nobody collects, or else any."""
        of_kind = (name for name in self.stock if self._kind(name) == kind)
        unwanted = (name for name in self.stock if self._kind(name) not in self.goals.values())
        name = next(of_kind, None) or next(unwanted, self.stock[0])
        self.stock.remove(name)
        return name

    def _has_four(self, seat: str) -> bool:
        return len(set(map(self._kind, self.hands[seat]))) == 1

    def _wanted(self, seat: str) -> list[Lying]:
        if self._has_four(seat):
            return []
        return [lying for lying in self.nest.cards if self._kind(lying.card.name) == self.goals[seat]]

    def _spare(self, seat: str, count: int, *taken: Lying) -> list[str]:
        """The cards that it misses least. Swapping a card for its twin would be no use."""
        twins = [lying.card.name for lying in taken]
        return sorted(
            self.hands[seat], key=lambda name: (self._kind(name) == self.goals[seat], name in twins)
        )[:count]

    def _kind(self, name: str) -> str:
        return self.header.card(name).kind


PLAY = MooshtatilPlay
