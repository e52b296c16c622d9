"""What players do besides moving. Each takes a table's scenario, and one of its players."""

from core.tables.actions.time_limits import DAY
from core.tables.public.settings import Pace
from core.tables.public.views import Stage

COMMANDS = "status", "back", "resume", "log", "watch", "menu", "withdraw", "tables", "stats", "tv"


async def go_idle(table, person):
    rng, clock = table.sim.rng, table.sim.clock
    longest = 2.5 * DAY if table.plan.pace == Pace.SLOW and rng.random() < 0.3 else 400
    table.users[person].away_until = clock.now() + clock.span(rng.uniform(0.1, 1) * longest)


async def pause(table, person):
    table.say(person, "pause")


async def any_command(table, person):
    table.say(person, table.sim.rng.choice(COMMANDS))


async def vote_for_a_stand_in(table, person):
    """Everyone votes the computer into an awaited seat."""
    table.say(person, "nudge")
    for seat in list(table.replica.game.asked)[:1]:
        for voter in table.seated:
            if screen := table.users[voter].screen:
                table.sim.press(voter, screen, f"c:skip #{table.id} {seat}")


async def change_pace(table, person):
    if table.plan.pace != Pace.SLOW and (screen := table.users[person].screen):
        pace = table.sim.rng.choice([Pace.LIVE, Pace.UNTIMED])
        table.sim.press(person, screen, f"c:set #{table.id} pace {pace}")


async def abandon(table, person):
    await table.sim.updates_consumed()
    if table.replica.settings.pace is Pace.LIVE and table.replica.stage is Stage.PLAYING:
        table.abandon()


async def vote_and_think_again(table, person):
    """The vote is withdrawn, or left to lapse."""
    hosting = table.replica.seat_state(person).person == table.replica.state.host
    if len(table.seated) > 1 and not hosting:
        table.say(person, "end", "yes")
        await table.sim.clock.sleep(20)
        if table.sim.rng.random() < 0.5:
            table.say(person, "withdraw")


async def concede(table, person):
    for loser in (person, table.sim.rng.choice(table.seated)):
        table.say(loser, "concede", "yes")


async def all_leave(table, person):
    for player in table.seated:
        table.say(player, "leave", "yes")


async def end(table, person):
    for voter in table.seated:
        table.say(voter, "end", "yes")


async def renew_anonymously(table, person):
    group = table.group
    admin = table.new_member()
    group.admins.add(admin)
    group.anonymous.add(admin)
    table.say(admin, "renew")


ANYWHERE = {go_idle: 10, pause: 2, any_command: 3, vote_for_a_stand_in: 2, change_pace: 1}
ANYWHERE |= {concede: 1.2, all_leave: 0.4, abandon: 0.4, end: 0.4}
IN_A_GROUP = {vote_and_think_again: 3, renew_anonymously: 1}
