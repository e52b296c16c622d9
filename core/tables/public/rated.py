"""Which games are rated, and what a table says of it before and after."""

from core.tables.public.seats import part_of
from core.tables.public.settings import Settings, teams_on_offer
from core.tables.public.views import RatingChange, TableView
from core.text import Translator


def is_rated(settings: Settings, sides: int) -> bool:
    """For a group's game that had people on this many sides."""
    return settings.rated and not settings.hints and sides >= 2


def rating_note(table: TableView, tr: Translator) -> str:
    """Whether a lobby's game would be rated, if it began now. Only a group has ratings."""
    if not table.group:
        return ""
    people = [seat for seat in table.seats if seat.person]
    teams = teams_on_offer(table.game, table.settings, len(table.seats))
    chosen = {seat.team for seat in people if teams and seat.team is not None}
    undecided = sum(not teams or seat.team is None for seat in people)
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
