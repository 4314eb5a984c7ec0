"""The choices that a table makes before a match."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from referee import values
from referee.errors import BadInput
from referee.names import Choices

Setting = bool | int | float | str

MAX_COUNT = 1_000_000  # Of rounds or cheeses.


@dataclass(frozen=True, slots=True)
class Option:
    name: str
    sentence: str
    default: Setting | None  # Its type is the option's. None: a count, which is the number of players.
    choices: Mapping[str, str] = field(default_factory=dict)  # A sentence for each word allowed.
    least: int = 1  # Of a count.

    def read(self, value: object) -> Setting:
        if self.choices:
            return Choices("choice", self.choices).pick(values.name(value))
        if isinstance(self.default, bool):
            return values.flag(value)
        if isinstance(self.default, float):
            if not values.seconds(value):
                raise BadInput("must be more than 0 seconds")
            return values.seconds(value)
        return values.whole_number(value, self.least, MAX_COUNT)


@dataclass(frozen=True, slots=True)
class Preset:
    name: str
    title: str
    sentence: str
    options: Mapping[str, Setting]
