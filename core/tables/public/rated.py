"""Which games are rated, and what a table says of it before and after."""

from core.games import is_sheet
from core.tables.public.seats import part_of
from core.tables.public.settings import Settings, seat_order, teams_on_offer
from core.tables.public.views import RatingChange, TableView
from core.text import Translator


def is_rated(settings: Settings, sides: int) -> bool:
    """For a group's game that had people on this many sides."""
    return settings.rated and not settings.hints and sides >= 2


def teams_chosen(table: TableView) -> list[int | None]:
    """Each lobby seat's team, if known. A sheet's seats are never drawn, so there all are known."""
    wishes = [seat.team for seat in table.seats]
    teams = teams_on_offer(table.game, table.settings, len(wishes))
    if not (teams and is_sheet(table.game)):
        return wishes
    empty = [None] * (sum(map(len, teams)) - len(wishes))
    order = seat_order(table.game, table.settings, [*wishes, *empty])
    team_of = {order[seat]: team for team, seats in enumerate(teams) for seat in seats}
    return [team_of[number] for number in range(len(wishes))]


def rating_note(table: TableView, tr: Translator) -> str:
    """Whether a lobby's game would be rated, if it began now. Only a group has ratings."""
    if not table.group:
        return ""
    people = [team for team, s in zip(teams_chosen(table), table.seats, strict=True) if s.person]
    teams = teams_on_offer(table.game, table.settings, len(table.seats))
    chosen = {team for team in people if teams and team is not None}
    undecided = sum(not teams or team is None for team in people)
    # Before the seats are drawn, only the fewest and the most sides with people are known.
    fewest = max(len(chosen), -(-len(people) // (len(teams[0]) if teams else 1)))
    if is_rated(table.settings, fewest):
        return tr("rated-yes")
    if is_rated(table.settings, len(chosen) + undecided):
        return tr("rated-if-apart")
    if not table.settings.rated:
        return tr("rated-turned-off")
    return tr("rated-hints" if table.settings.hints else "rated-one-side")


def rating_changes(table: TableView) -> list[tuple[str, RatingChange]]:
    """Each with its person's name, the greatest gain first."""
    changes = sorted(table.result.ratings if table.result else (), key=lambda c: -c.gain)
    return [(p.name, change) for change in changes if (p := part_of(table.seats, change.person))]
