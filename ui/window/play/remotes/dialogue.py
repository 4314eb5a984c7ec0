"""Plays a script on a phone, as the picker does in the window."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from ui.window.language import tr
from ui.window.play.remotes.buttons import Buttons, Json, group
from ui.window.scripts import Asking, Numbers, Pick


class Dialogue:
    def __init__(self, ticket: str, script: Asking[Any], done: Callable[[Any], object]) -> None:
        """`ticket` is that of the button that began it. `done` is given what the script returns."""
        self.ticket, self._script, self._done = ticket, script, done
        self.step: Pick | Numbers | None = None  # None once it is over.
        self._picked: list[Any] = []
        self._taps = 0  # So that a tap that is sent twice counts once.
        self._go_on(None)

    def show(self, buttons: Buttons) -> list[Json]:
        assert self.step
        step, ticket = self.step, f"{self.ticket} {self._taps} "
        foot = [buttons.add("cancel", tr("Cancel"), self._cancel, role="quiet")]
        if isinstance(step, Numbers) or step.several:
            foot.append(
                buttons.add("done", tr("Done"), partial(self._go_on, self._picked), ticket, "primary")
            )
        if isinstance(step, Numbers):
            buttons.taps[foot[-1]["tap"]] = partial(self._count, step)
            return [group([], step.question), *counters(step), group(foot)]
        # A phone is narrower than the window, so rows with no title of their own flow together.
        rows = step.rows if step.row_titles else [[choice for row in step.rows for choice in row]]
        groups = []
        for title, choices in zip(step.row_titles or [""], rows, strict=True):
            made = [
                buttons.add(
                    f"{title} {index}", it.title, partial(self._pick, step, it.value), ticket, card=it.card
                )
                for index, it in enumerate(choices)
            ]
            groups.append(group(made, title, role="minor"))
        return [group([], step.question), *groups, group(foot)]

    def _cancel(self) -> None:
        self.step = None

    def _pick(self, step: Pick, value: object) -> None:
        self._picked.append(value)
        self._taps += 1
        if len(self._picked) >= step.several:
            self._go_on(self._picked if step.several else value)

    def _count(self, step: Numbers, numbers: Sequence[int]) -> None:
        width = len(step.column_titles)
        if len(numbers) == width * len(step.given) and all(step.least <= it <= step.most for it in numbers):
            self._go_on([list(numbers[at : at + width]) for at in range(0, len(numbers), width)])

    def _go_on(self, answer: object) -> None:
        self._picked, self._taps = [], self._taps + 1
        try:
            self.step = self._script.send(answer)
        except StopIteration as end:
            self.step = None
            self._done(end.value)


def counters(step: Numbers) -> list[Json]:
    def counter(title: str, value: int) -> Json:
        return {"title": title, "value": value, "least": step.least, "most": step.most}

    return [
        group([], title, role="minor", counters=list(map(counter, step.column_titles, given)))
        for title, given in zip(step.row_titles, step.given, strict=True)
    ]
