"""A game's options, declared once for records, commands and the lobby."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from core.games.errors import Unreadable

Value = bool | int | str
Options = Mapping[str, Value]


@dataclass(frozen=True)
class Option:
    name: str
    choices: tuple[Value, ...]
    """What the lobby offers."""
    default: Value
    """What a record means by leaving it out."""
    usual: Value | None = None
    """What a group's first table starts with, if not the default."""
    brief: Value | None = None
    """What a slow table starts with, so that it ends."""
    relaxed: Value | None = None
    """A display option's value at a slow table or with one person seated, until it is chosen."""
    numbers: range = range(0)
    """Numbers that it takes besides its choices."""
    only_with: tuple[str, tuple[Value, ...]] | None = None
    """An earlier option, and the values of it under which this one exists."""

    def applies(self, options: Options) -> bool:
        return self.only_with is None or options.get(self.only_with[0]) in self.only_with[1]

    def takes(self, value: object) -> bool:
        # By type too, because 1 == True.
        return type(value) is type(self.default) and (
            value in self.choices or value in self.numbers
        )

    @property
    def allowed(self) -> str:
        if self.numbers:
            return f"{self.numbers[0]}–{self.numbers[-1]}"
        return ", ".join(str(choice).lower() for choice in self.choices)


def complete(declared: Sequence[Option], given: Mapping[str, object]) -> dict[str, Value]:
    """Check `given` and fill in the defaults. Names that the game never has are ignored."""
    options: dict[str, Value] = {}
    for option in declared:
        if not option.applies(options):
            if option.name in given:
                others = ", ".join(other.name for other in declared if other.applies(options))
                raise Unreadable("option-absent", option=option.name, allowed=others)
            continue
        value = given.get(option.name, option.default)
        value = value.strip().lower() if isinstance(value, str) else value
        if not (isinstance(value, Value) and option.takes(value)):
            raise Unreadable(
                "option-value", option=option.name, value=str(value)[:40], allowed=option.allowed
            )
        options[option.name] = value
    return options
