"""What a database holds beside its tables, from 1.2.0 on."""

from core.club.evenings.views import load_evening
from core.club.leagues import Leagues
from core.storage.models import EveningRow, GroupRow, PersonRow, TableRow


async def club_facts():
    """As plain lists and dicts, which is how JSON gives them back."""
    practice = TableRow.exclude(practice="").order_by("id")
    return {
        "owners": [owner.name for owner in await PersonRow.filter(owner=True)],
        "groups": {group.key: await _group(group) for group in await GroupRow.all()},
        "evenings": {row.key: await _evening(row.id) for row in await EveningRow.all()},
        "practice": [table.key for table in await practice],
    }


async def _group(group):
    seasons = [
        {
            ladder.game: [[each.name, each.place, each.rating] for each in ladder.standings]
            for ladder in league.ladders
        }
        for league in await Leagues().seasons(group.id)
    ]
    return {"allowed": group.allowed, "television": group.television_key, "seasons": seasons}


async def _evening(number):
    evening = await load_evening(number)
    standings = [[evening.name(s.person, "en"), s.place, s.points] for s in evening.standings]
    here = [evening.name(person, "en") for person in evening.here]
    return {"stage": evening.stage, "here": here, "sets": len(evening.sets), "standings": standings}
