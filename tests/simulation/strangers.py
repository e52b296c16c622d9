"""Strangers find a private bot, and try every way in."""

from core.tables.people.access import new_owner_code


async def claim(sim):
    """The bot gets an owner, whom strangers can then pester."""
    if not sim.oracle.rows("SELECT 1 FROM person WHERE owner"):
        sim.new_person("en").say(f"/start owner-{await sim.world.ask(new_owner_code)}")
        await sim.settle()


def allow_all_who_are_stored(sim):
    """As the upgrade to a release with owners does."""
    for table in "person", "player_group":
        sim.oracle.rows(f"UPDATE {table} SET allowed=1")


async def try_to_get_in(sim):
    strangers = sim.world.people("Stranger", "Strangers friend", started=False)
    first, second = strangers
    sim.oracle.outsiders |= {person.id for person in strangers}
    hello, group = first.say("/start"), first.create_group("Strangers club", second)
    tables = sim.oracle.rows("SELECT id, key FROM game_table ORDER BY stage='lobby', id")
    for table, key in tables[-1:]:
        second.say(f"/start join-{key}")
        second.say(f"/join #{table}")
        sim.press(first, hello, f"c:join #{table}")
    for line in "/tichu", "/learn", "/language ko", "/start owner-guess", "hello":
        first.say(line)
    for person, line in (first, "/kuhhandel"), (second, "/join"), (second, "/evening tichu"):
        person.say(line, group)
    await sim.settle()
    second.leave(group)
    first.kick_bot(first.private)
    await sim.settle()
    sim.oracle.counts["strangers turned away"] += len(strangers)
    _check_nothing_is_stored(sim.oracle, {first.id, second.id, group.id})


def _check_nothing_is_stored(oracle, ids):
    signs = ["Stranger", *(str(abs(number)) for number in ids)]
    for (table,) in oracle.rows("SELECT name FROM sqlite_master WHERE type='table'"):
        for row in oracle.rows(f'SELECT * FROM "{table}"'):
            # A time's digits could spell an id by chance.
            text = str([value for value in row if not isinstance(value, float)])
            if any(sign in text for sign in signs):
                oracle.report("stranger", f"{table} holds {row}")
