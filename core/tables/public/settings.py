"""What a table's host chooses: the game's options, and the table's own."""

from collections.abc import Collection, Mapping, Sequence
from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from core.games import Option, Seat, Value, complete, is_sheet, rules_of
from core.players import LEVELS, has_computers, require_computers


class Pace(StrEnum):
    LIVE = "live"
    SLOW = "slow"
    UNTIMED = "untimed"


class Settings(Struct, frozen=True):
    options: dict[str, Value]
    pace: Pace = Pace.LIVE
    turn: int = 90
    """The seconds that a turn lasts at the live pace."""
    level: str = "normal"
    """How well the computer players play."""
    draw: bool = True
    """Seats are drawn at the start."""
    reveal: bool = True
    """Secrets come out once they no longer matter."""
    hints: bool = False
    rated: bool = True
    """The host wants it rated. `rated.is_rated` says whether it is."""
    display: dict[str, Value] = {}
    """The game's display options."""
    display_chosen: frozenset[str] = frozenset()
    """Those of them that the host has set. The rest follow the pace and the number of people."""
    displaced: dict[str, Value] = {}
    """What the slow pace's own suggestions replaced. It comes back with another pace."""


PACE = Option("pace", tuple(pace.value for pace in Pace), Pace.LIVE.value)
TURN = Option("turn", (30, 60, 90, 180), 90)
LEVEL = Option("level", LEVELS, "normal")
DRAW = Option("draw", (True, False), True)
REVEAL = Option("reveal", (True, False), True)
HINTS = Option("hints", (True, False), False)
RATED = Option("rated", (True, False), True)
TABLE_OPTIONS = (PACE, TURN, LEVEL, DRAW, REVEAL, HINTS, RATED)
_WITH_COMPUTERS = (PACE, TURN, LEVEL, HINTS)
"""The pace is among them because a computer decides for whoever runs out of time."""


def table_options(game: str) -> list[Option]:
    """What the host of this game can choose beside its rules."""
    if is_sheet(game):  # Its players have real seats and real cards.
        return [RATED]
    own = [o for o in TABLE_OPTIONS if o not in _WITH_COMPUTERS or has_computers(game)]
    return [*own, *rules_of(game).display_options]


def usual_settings(game: str, *, alone: bool = False) -> Settings:
    """Someone who plays alone keeps nobody waiting, and may want to learn."""
    declared = rules_of(game).options
    usual = {option.name: option.usual for option in declared if option.usual is not None}
    options = _fit(declared, usual, {})
    if not has_computers(game):
        return Settings(options, Pace.UNTIMED, draw=not is_sheet(game))
    return Settings(options, Pace.UNTIMED, hints=True) if alone else Settings(options)


def with_choices(game: str, settings: Settings, choices: Mapping[str, Value]) -> Settings:
    """Change some options, of the table's or of the game's."""
    if any(option.name in choices for option in _WITH_COMPUTERS):
        require_computers(game)
    declared = rules_of(game).options
    kept = {option.name: value_of(settings, option) for option in TABLE_OPTIONS} | settings.options
    pace = Pace(str(complete([PACE], kept | dict(choices))[PACE.name]))
    displaced = settings.displaced
    if pace is not Pace.SLOW:
        kept, displaced = kept | displaced, {}
    elif settings.pace is not Pace.SLOW:
        suggested = {o.name: o.brief for o in declared if o.brief is not None}
        displaced = {name: kept[name] for name in suggested if name in kept}
        kept |= suggested
    own = complete(TABLE_OPTIONS, kept | dict(choices)) | {PACE.name: pace}
    shown = complete([o for o in rules_of(game).display_options if o.name in choices], choices)
    return replace(
        settings,
        options=_fit(declared, kept, choices),
        display=settings.display | shown,
        display_chosen=settings.display_chosen.union(shown),
        displaced={name: value for name, value in displaced.items() if name not in choices},
        **own,
    )


def with_display_defaults(game: str, settings: Settings, alone: bool) -> Settings:
    """Set each display option that the host has not. `alone` is one person with computers."""
    relaxed = settings.pace is not Pace.LIVE or alone
    defaults = {
        option.name: option.relaxed if relaxed and option.relaxed is not None else option.default
        for option in rules_of(game).display_options
        if option.name not in settings.display_chosen
    }
    return replace(settings, display=settings.display | defaults)


def value_of(settings: Settings, option: Option) -> Value:
    if option not in TABLE_OPTIONS:
        return (settings.options | settings.display).get(option.name, option.default)
    value: Value = getattr(settings, option.name)
    return value.value if isinstance(value, Pace) else value


def other_sizes(game: str, settings: Settings) -> list[tuple[Option, Value, range]]:
    """The choices that would change how many can play, such as a variant."""
    rules = rules_of(game)
    sizes = [
        (option, choice, rules.seats(with_choices(game, settings, {option.name: choice}).options))
        for option in rules.options
        if option.applies(settings.options)
        for choice in option.choices
    ]
    return [size for size in sizes if size[2] != rules.seats(settings.options)]


def teams_on_offer(game: str, settings: Settings, seated: int) -> Sequence[Sequence[Seat]]:
    """The teams that players may choose between; none, where each plays alone."""
    rules = rules_of(game)
    sizes = rules.seats(settings.options)
    teams = rules.teams(settings.options, min(max(seated, sizes[0]), sizes[-1]))
    return teams if len(teams[0]) > 1 else ()


def can_concede(game: str, settings: Settings, seats: int) -> bool:
    """On a sheet of more than two sides, it would leave the others' places unknown."""
    return not is_sheet(game) or len(rules_of(game).teams(settings.options, seats)) == 2


def plays_on_without(
    game: str, side: Sequence[Seat], standing: Sequence[Sequence[Seat]], people: Collection[Seat]
) -> bool:
    """Whether a game goes on once this side concedes. The `standing` sides have not conceded.

    Other people must be left with somebody to play against, and a computer must take the seats.
    """
    others = [team for team in standing if team[0] not in side]
    return len(others) > 1 and not set(people) <= set(side) and has_computers(game)


def seat_order(game: str, settings: Settings, wishes: Sequence[int | None]) -> list[int]:
    """For each seat, whose it is, given the team that each player has asked for.

    Those who chose a team get its seats, and the others fill the rest in order.

    >>> seat_order("tichu", usual_settings("tichu"), [None, 0, None, 0])
    [1, 0, 3, 2]
    """
    placed: dict[Seat, int] = {}
    for team, seats in enumerate(teams_on_offer(game, settings, len(wishes))):
        placed |= zip(seats, (n for n, wish in enumerate(wishes) if wish == team), strict=False)
    rest = (n for n in range(len(wishes)) if n not in placed.values())
    return [placed[seat] if seat in placed else next(rest) for seat in range(len(wishes))]


def _fit(
    declared: Sequence[Option], kept: Mapping[str, Value], chosen: Mapping[str, Value]
) -> dict[str, Value]:
    """A kept value lapses when its option does. A chosen one that does not apply is refused."""
    merged = {option.name: option.default for option in declared} | {**kept, **chosen}
    applying = {option.name: merged[option.name] for option in declared if option.applies(merged)}
    return complete(declared, applying | dict(chosen))
