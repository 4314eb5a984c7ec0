"""One line of the speed table."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Row:
    what: str
    measured: str
    target: str = ""
    met: bool | None = None  # None where there is no target.

    @property
    def line(self) -> str:
        verdict = "" if self.met is None else "yes" if self.met else "no"
        return f"| {self.what} | {self.measured} | {self.target} | {verdict} |"


HEADING = "| | Measured | Target | Met |\n|---|---|---|---|"
