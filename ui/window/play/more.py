"""What is wanted less often during a match."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from tableref.live.match import LiveMatch
from tableref.live.reports import SUFFIX, write_report
from tableref.live.table import write_table
from ui.window.files import save_as
from ui.window.language import tr
from ui.window.link import Link
from ui.window.play.changes import SeatsSheet, choose_camera, choose_deck, end_now
from ui.window.settings import settings
from ui.window.sheet import Sheet
from ui.window.shell import Shell
from ui.window.widgets import STRETCH, Button, button, column, label, panel, row, shared, switch


def show_more(main: Shell, link: Link, refresh: Callable[[], object]) -> None:
    """`refresh` lays the match's screen out again."""
    sheet = Sheet(main, tr("More"))

    def closing(title: str, action: Callable[[], object], enabled: bool = True) -> Button:
        made = button(title, sheet.dismiss)
        made.clicked.connect(lambda: action())
        made.setEnabled(enabled)
        return made

    def show_picture(on: bool) -> None:
        main.preferences.picture = on
        main.preferences.save()
        refresh()

    def save_table() -> None:
        save_as(
            main, tr("Save the table…"), "table.toml", lambda path: write_table(link.snapshot.table, path)
        )

    is_real, sees = main.tour is None, not link.by_hand
    dropped = link.snapshot.dropped
    collect = switch(
        tr("Collect pictures for a dataset"), link.snapshot.collected is not None, link.loop.collect
    )
    collect.setEnabled(sees and is_real)
    is_on = is_real and not link.snapshot.state.winners
    table = column(
        label(tr("The table"), "heading"),
        closing(tr("Change the seats…"), partial(SeatsSheet, main, link), is_real),
        closing(tr("Change the deck…"), partial(choose_deck, main, link), is_real),
        closing(
            tr("Change the camera…") if sees else tr("Use a camera…"), partial(choose_camera, main), is_real
        ),
        *([closing(tr("Go on by hand"), partial(main.switch_to, None))] if sees else []),
        closing(tr("Save the table…"), save_table),
        closing(tr("End the match now…"), partial(end_now, main, link), is_on),
        STRETCH,
        margin=16,
    )
    match = column(
        label(tr("This match"), "heading"),
        closing(tr("Report a wrong call…"), lambda: report(main, link), link.loop.clip is not None and sees),
        label(tr("Its clip is blurred, all but the cards in play. Nothing is sent."), "muted", wrap=True),
        switch(tr("Show the picture"), main.preferences.picture, show_picture),
        collect,
        label(tr("They show only the cards, and stay on this computer."), "muted", wrap=True),
        *([label(tr("Frames dropped: {count}", count=dropped), "muted")] if dropped else []),
        STRETCH,
        margin=16,
    )
    looks = column(label(tr("Settings"), "heading"), settings(main), STRETCH, margin=16)
    sheet.paper.setMinimumWidth(1100)
    sheet.fill(shared(row(panel(table), panel(match), panel(looks), spacing=14), 1, 1, 1))


def report(main: Shell, link: Link) -> None:
    """The match is paused while the file is named, or the moment would slip out of the clip."""
    clip, was_paused = link.loop.clip, link.snapshot.paused

    def write(path: Path) -> None:
        def command(match: LiveMatch) -> None:
            assert clip
            write_report(match, clip, path)
            link.saved.emit(str(path))

        link.send(command)

    link.send(lambda match: match.pause(True))
    save_as(main, tr("Report a wrong call…"), f"wrong-call{SUFFIX}", write)
    link.send(lambda match: match.pause(was_paused))
