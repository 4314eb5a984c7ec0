"""Table Referee: a webcam referee for real card games.

The names in `__all__` are the public API. Sub-packages are the program's own, and may change.
"""

from referee.errors import BadInput
from tableref.api import RefereeWarning, detect, judge, sightings, watch

__all__ = ["BadInput", "RefereeWarning", "detect", "judge", "sightings", "watch"]
