"""Why a foul was called: the frames that led up to it, and the next likeliest reading of them."""

from math import exp

from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from referee.match import Judged
from referee.questions import Reason
from tableref.live.evidence import frames_of
from ui.window.language import tr
from ui.window.link import Link
from ui.window.picture import PictureView, trimmed
from ui.window.sheet import Sheet
from ui.window.widgets import label, row
from ui.window.wording import worded


def reason_words(reason: Reason) -> str:
    if reason.otherwise is None:
        return tr("No other reading of these frames came near.")
    return tr(
        "The next likeliest reading is “{reading}”. The call is about {count} times as likely.",
        reading=worded(reason.otherwise),
        count=round(float(f"{exp(reason.lead):.0e}")),  # The costs are good for one digit.
    )


class WhySheet(Sheet):
    def __init__(self, over: QWidget, link: Link, judged: Judged) -> None:
        super().__init__(over, tr("Why?"), large=True)
        album, reason = link.loop.match.album, link.snapshot.reasons.get(judged.id)
        self.frames = [_shown(jpeg) for jpeg in frames_of(album, judged.id)] if album else []
        self.reason = label(reason_words(reason) if reason else "", "lead", wrap=True)
        call = label(worded(judged.ruling.foul.message) if judged.ruling.foul else "", "heading", wrap=True)
        self.fill(row(*self.frames, spacing=8), call, self.reason)


def _shown(jpeg: bytes) -> PictureView:
    view, image = PictureView(), trimmed(QImage.fromData(jpeg))
    view.show_picture(lambda _: image)
    return view
