"""One phone: whose it is, what is on its screen, and what each button does."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from referee.journal import Stand, Undo
from referee.questions import Question
from tableref.live.match import LiveMatch
from tableref.live.snapshot import Snapshot
from ui.window.boards.remote import Challenge, RemoteMove
from ui.window.language import tr
from ui.window.play.call_bar import is_open_foul, worth_showing
from ui.window.play.photo_finish import latest_finish
from ui.window.play.remotes import news
from ui.window.play.remotes.buttons import Buttons, Json, group
from ui.window.play.remotes.dialogue import Dialogue
from ui.window.play.remotes.session import Basis, Command, Session, Waiting, answering
from ui.window.scripts import Asking, Line, pick_card
from ui.window.wording import PRESETS, worded

Outcome = list[Line] | Challenge | Command
RAPID = "rapid"  # The place of all rapid moves.


@dataclass(frozen=True, slots=True)
class Offer:
    """Something that changes the match, and so needs a ticket."""

    key: str
    basis: Basis
    place: str = ""  # Shared by offers that follow each other in one place on the screen.


class Remote:
    """`show` and `tap` are called in the phone's language."""

    def __init__(self) -> None:
        self.seat: str | None = None  # None speaks for the whole table.
        self.has_chosen = False
        self.refusals = 0  # Taps that came too late. The match's thread counts them too.
        self.buttons = Buttons()
        self._session: Session | None = None
        self._dialogue: Dialogue | None = None
        self._replay: str | None = None
        self._skipped: set[str] = set()

    def tap(self, button: str, numbers: Sequence[int]) -> None:
        if act := self.buttons.taps.get(button):
            act(numbers)
        else:
            self._refuse()

    def show(self, session: Session | None) -> Json:
        if session is not self._session:
            self._session, self._dialogue, self._replay = session, None, None
        self.buttons = Buttons(session.deck if session else None)
        screen: Json
        if session is None:
            screen = {"title": "Table Referee", "call": {"lines": [tr("Waiting for a match to begin.")]}}
        else:
            header = session.link.snapshot.table.header
            self.has_chosen &= self.seat in (None, *header.players)
            screen = {"title": tr(header.game.title), **(self._match() if self.has_chosen else self._seats())}
        note = {"count": self.refusals, "words": tr("Too late: the table has moved on.")}
        return {"controls": [], **screen, "note": note}

    @property
    def session(self) -> Session:
        assert self._session
        return self._session

    def _seats(self) -> Json:
        def sit(seat: str | None) -> None:
            self.seat, self.has_chosen = seat, True

        players = self.session.link.snapshot.table.header.players
        names = [self.buttons.add(f"seat {it}", it, partial(sit, it)) for it in players]
        table = self.buttons.add("table", tr("The whole table"), partial(sit, None), role="quiet")
        return {"controls": [group(names, tr("Who are you?")), group([table])]}

    def _match(self) -> Json:
        session, snapshot = self.session, self.session.link.snapshot
        # Made even when something covers them, to learn whether a dialogue's ticket is still good.
        controls = [*self._tools(), *self._question(), *self._moves()]
        dialogue = self._dialogue if self._dialogue and self._dialogue.step else None
        if dialogue and not any(tap.startswith(dialogue.ticket) for tap in self.buttons.taps):
            dialogue = self._dialogue = None
            self._refuse()
        screen: Json
        if dialogue:
            self.buttons = Buttons(session.deck)
            screen = {"controls": dialogue.show(self.buttons)}
        elif self._replay and (finish := snapshot.finishes.get(self._replay)):
            back = self.buttons.add("back", tr("Back"), partial(self._watch, None))
            screen = {"finish": news.replay(self._replay, finish, self.buttons), "controls": [group([back])]}
        else:
            call = None if session.waiting else news.call(snapshot, session.board)
            screen = {"scores": news.scores(session.board), "call": call, "controls": controls}
        return screen | {"seat": self.buttons.add("get up", self.seat or tr("The whole table"), self._get_up)}

    def _tools(self) -> Iterator[Json]:
        snapshot = self.session.link.snapshot
        tools = [self._offer(Offer("undo", lambda it: it.timeline), tr("Undo"), correcting(Undo()), "quiet")]
        if not snapshot.can_undo:
            tools[0]["tap"] = None
        if finish := latest_finish(snapshot):
            tools.append(self.buttons.add("replay", tr("Photo finish"), partial(self._watch, finish)))
        if foul := open_foul(snapshot):
            tools.append(self._offer(Offer("stand", open_foul), tr("Let it stand"), correcting(Stand(foul))))
        yield group(tools)

    def _question(self) -> Iterator[Json]:
        snapshot = self.session.link.snapshot
        if question := next((it for it in snapshot.questions if it.id not in self._skipped), None):
            yield self._ask(question)
        elif preset := snapshot.better_preset:
            offer = Offer("preset", lambda it: it.better_preset)
            answers = [
                self._offer(offer, title, partial(LiveMatch.settle_preset, preset=chosen))
                for title, chosen in ((tr("Switch and judge again"), preset), (tr("Keep ours"), None))
            ]
            words = tr("Those fouls are allowed by the “{preset}” rules. Switch?", preset=tr(PRESETS[preset]))
            yield group(answers, words, role="asking")

    def _ask(self, question: Question) -> Json:
        def another() -> Asking[Command]:
            card = yield pick_card(tr("Which card?"), self.session.board.cards())
            return lambda match: match.name_card(question.id, card)

        def labels(snapshot: Snapshot) -> object:
            return [
                answer.label for it in snapshot.questions if it.id == question.id for answer in it.answers
            ]

        offer = Offer(f"answer {question.id}", labels, place="answer")
        answers = [
            self._offer(offer, worded(it.label), answering(question.id, index), card=it.card)
            for index, it in enumerate(question.answers)
        ]
        if question.track is not None:
            answers.append(self._script(offer, tr("Another…"), another))
        answers.append(
            self.buttons.add("skip", tr("Skip"), partial(self._skipped.add, question.id), role="quiet")
        )
        asking = group(answers, worded(question.message), role="asking")
        if (picture := self.session.link.snapshot.question_pictures.get(question.id)) is not None:
            asking["picture"] = self.buttons.picture(question.id, lambda: picture)
        return asking

    def _moves(self) -> Iterator[Json]:
        if waiting := self.session.waiting:
            yield self._challenge(waiting)
        elif not self.session.link.snapshot.state.winners:
            yield group([self._move(move) for move in self.session.board.remote_moves(self.seat)])

    def _move(self, move: RemoteMove) -> Json:
        place = RAPID if move.is_rapid else ""
        offer = Offer(move.key, lambda it: (move.basis(it.timeline), it.state.winners), place)
        return self._script(offer, move.title, move.script, "primary" if move.is_main else "")

    def _challenge(self, waiting: Waiting) -> Json:
        """Whoever is challenged replies. If they have no phone, anyone may for them."""
        challenge, offer, made = waiting.challenge, Offer("reply", waiting.basis), []
        if self.seat in (challenge.player, None) or challenge.player not in self.session.seated:
            made = [self._offer(offer, title, [line]) for title, line in challenge.replies()]
        if self.seat != challenge.player:
            withdraw = self.session.withdraw
            made.append(
                self.buttons.add("withdraw", tr("Take it back"), withdraw, self._ticket(offer), "quiet")
            )
        return group(made, challenge.words(), role="asking")

    def _offer(
        self, offer: Offer, title: str, outcome: Outcome, role: str = "", card: str | None = None
    ) -> Json:
        make = partial(self._make, offer, outcome)
        return self.buttons.add(f"{offer.key} {title}", title, make, self._ticket(offer), role, card)

    def _script(
        self, offer: Offer, title: str, script: Callable[[], Asking[Outcome]], role: str = ""
    ) -> Json:
        def begin() -> None:
            self._dialogue = Dialogue(ticket or "", script(), partial(self._make, offer))

        return self.buttons.add(offer.key, title, begin, ticket := self._ticket(offer), role)

    def _ticket(self, offer: Offer) -> str | None:
        basis, to = offer.basis(self.session.link.snapshot), self if offer.place == RAPID else None
        return self.session.tickets.issue(offer.key, basis, offer.place, to)

    def _make(self, offer: Offer, outcome: Outcome) -> None:
        self.session.tickets.spend(offer.key, offer.place, self)
        if isinstance(outcome, Challenge):
            self.session.challenge(outcome, offer.basis)
        else:
            command = (lambda match: match.press(*outcome)) if isinstance(outcome, list) else outcome
            self.session.commit(offer.basis, command, self._refuse)

    def _get_up(self) -> None:
        self.has_chosen, self._dialogue, self._replay = False, None, None

    def _watch(self, finish: str | None) -> None:
        self._replay = finish

    def _refuse(self) -> None:
        self.refusals += 1


def correcting(change: Stand | Undo) -> Command:
    return lambda match: match.correct(change)


def open_foul(snapshot: Snapshot) -> str | None:
    latest = worth_showing(snapshot)
    return latest.id if latest and is_open_foul(latest, snapshot) else None
