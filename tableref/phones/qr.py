"""A page's address as a QR code."""

from io import StringIO

import segno

QUIET_MODULES = 4  # The white border that the standard asks for.


def modules(url: str) -> list[list[bool]]:
    """Row by row, True where it is dark, with its border."""
    return [[bool(dark) for dark in row] for row in segno.make_qr(url).matrix_iter(border=QUIET_MODULES)]


def as_text(url: str, coloured: bool) -> str:
    """Blocks stand for white. `coloured` makes them white on a light terminal too."""
    drawn = StringIO()
    segno.make_qr(url).terminal(drawn, border=QUIET_MODULES, compact=True)
    lines = drawn.getvalue().splitlines()
    return "\n".join(f"\x1b[97;40m{line}\x1b[0m" if coloured else line for line in lines)
