"""People try for seats, rightly and wrongly. Each takes a table's scenario, and a player."""

from core.tables.public.views import Stage


async def leave(table, person):
    """A newcomer, or the same person, then asks for a seat."""
    if len(table.seated) > 1:
        table.say(person, "leave", "yes")
        await table.sim.settle()
    if table.sim.rng.random() < 0.7:
        person = await table.new_player()
    await _ask_for_a_seat(table, person)


async def forget_and_come_back(table, person):
    """As a stranger, who may ask for a seat other than the one whose hand they know."""
    if len(table.seated) > 1 and person not in table.sim.at_two_tables:
        person.say("/forget yes")
        await table.sim.settle()
        await table.sim.start_private_chat(person)
        await _ask_for_a_seat(table, person)


async def ask_for_an_absent_players_seat(table, person):
    """They hand their turn to the computer, and stay away for a while."""
    user, clock = table.users[person], table.sim.clock
    if len(table.seated) < 2 or not user.screen:
        return
    seat, user.away_until = table.replica.seats[person.id], clock.now() + clock.span(120)
    for _ in range(20):
        if table.replica.seat_states[seat][1].away:
            await _ask_for_a_seat(table, await table.new_player(), seat)
            return
        if seat in table.replica.game.asked:
            table.sim.press(person, user.screen, f"c:skip #{table.id} {seat}")
        await clock.sleep(3)


async def follow_the_link_late(table, person):
    newcomer = await table.new_player()
    newcomer.say(f"/start join-{table.key}")
    await table.sim.settle()
    if offers := _buttons(newcomer.private, f"c:sit #{table.id} "):
        newcomer.press(*table.sim.rng.choice(offers))
        await _answer_claims(table)


async def outsider_tries(table, person):
    """With a page's key and every command, while the players would agree to anything."""
    outsider = table.sim.new_person(table.language)
    table.sim.oracle.outsiders.add(outsider.id)
    message = outsider.say(f"/start join-{table.key}")
    seat = _free_seat(table)
    for line in f"join #{table.id} {seat + 1}", f"status #{table.id}", f"log #{table.id}":
        outsider.say(f"/{line}")
    table.sim.press(outsider, message, f"c:join #{table.id} {seat}")
    await _answer_claims(table, ["agree"])


async def ask_and_leave_the_group(table, person):
    member = table.new_member()
    table.say(member, "join", _free_seat(table) + 1)
    await table.sim.settle()
    await _leave_the_group(table, member)
    member.say(f"/start join-{table.key}")
    await _answer_claims(table, ["agree"])


async def another_bot_joins(table, person):
    bot = table.sim.world.other_bot()
    table.sim.oracle.outsiders.add(bot.id)
    bot.join(table.group)
    table.say(bot, "join", _free_seat(table) + 1)
    await _answer_claims(table, ["agree"])


async def forward_a_forget(table, person):
    person.forward(table.new_member().say("/forget yes"))
    await _must_keep_their_seats(table, [person], "a forwarded /forget")


async def tap_anothers_question(table, person):
    if others := [other for other in table.seated if other is not person]:
        table.say(person, "leave")
        await table.sim.settle()
        mark = f"@{table.replica.seat_state(person).person}"
        for message, data in _buttons(table.group, f"c:leave #{table.id} YES")[-1:]:
            if mark in data.split() or "@" not in data:
                others[0].press(message, data)
        await _must_keep_their_seats(table, [person, others[0]], "another's Leave button")


async def try_to_peek(table, person):
    """A bystander taps a player's button, and both ask to see their hand."""
    if board := table.board:
        bystander, screen = table.new_member(), table.users[person].screen
        for button in screen.keyboard.buttons[:1] if screen else ():
            bystander.press(board, button.callback_data)
        for asker in (person, bystander):
            table.sim.press(asker, board, f"c:peek #{table.id}")


async def tap_the_welcome_eight_times(table, person):
    sim, member = table.sim, table.new_member()
    for _ in range(8 if table.board else 0):
        table.sim.press(member, table.board, "c:lobby tichu")
    await sim.settle()
    if len(lobbies := sim.oracle.tables_of(member)) > 1:
        sim.oracle.report("doubled", f"one button opened the lobbies {lobbies}")
    for lobby in lobbies:
        await sim.close_table(lobby, member, table.where)


async def join_and_never_open_the_bot(table, host):
    """They hold the lobby up, until they leave the group or the host frees their seat."""
    sim, ghost = table.sim, table.new_member(started=False)
    table.say(ghost, "join")
    await sim.settle()
    if not table.replica.seat_state(ghost):
        return
    table.say(host, "begin")
    gone = sim.rng.random() < 0.5 and await _leave_the_group(table, ghost)
    if gone and table.replica.seat_state(ghost):
        sim.oracle.report("outsider", f"{ghost.id} left the group, and not lobby {table.id}")

    def kick():
        accounts = [account for account, _ in table.replica.seat_states]
        number, person = accounts.index(ghost.id) + 1, table.replica.seat_state(ghost).person
        if sim.rng.random() < 0.5:
            table.say(host, "kick", number)
        else:
            table.sim.press(host, table.board, f"c:kick #{table.id} {number} {person} YES")

    await sim.retry_until(kick, lambda: not table.replica.seat_state(ghost), table.group)


async def rematch_twice(table, person):
    """The second time by the button, once the first has been closed."""
    sim = table.sim
    for ask in (
        lambda: table.say(person, "rematch"),
        lambda: table.sim.press(person, table.users[person].screen, f"c:rematch #{table.id}"),
    ):
        (again,) = await sim.retry_until(ask, lambda: sim.oracle.rematches(table.id), table.group)
        await sim.close_table(again, person, table.where)


def _free_seat(table):
    seats = enumerate(table.replica.seat_states)
    return table.sim.rng.choice([seat for seat, (_, state) in seats if not state.present] or [0])


def _buttons(chat, start):
    return [
        (message, button.callback_data)
        for message in chat.messages
        for button in message.keyboard.buttons
        if button.callback_data.startswith(start)
    ]


async def _ask_for_a_seat(table, person, seat=None):
    table.say(person, "join", 1 + (_free_seat(table) if seat is None else seat))
    await _answer_claims(table)


async def _answer_claims(table, answers=("agree", "agree", "agree", "agree", "decline", None)):
    """Each player agrees, declines, or lets it lapse."""
    await table.sim.settle()
    for newcomer, claim in table.replica.state.claims.items():
        for voter in table.seated:
            if (answer := table.sim.rng.choice(answers)) and (screen := table.users[voter].screen):
                if answer == "agree":
                    table.replica.seat_checks.note_agreement(voter.id, newcomer, claim.seat)
                table.sim.press(voter, screen, f"c:{answer} #{table.id} {claim.seat} {newcomer}")
    await table.sim.settle()


async def _leave_the_group(table, member):
    """Gives whether the bot was told."""
    told = table.group.bot_status == "member"
    member.leave(table.group)
    await table.sim.settle()
    if told:
        table.sim.oracle.outsiders.add(member.id)
    return told


async def _must_keep_their_seats(table, people, after):
    await table.sim.settle()
    if table.replica.stage is not Stage.FINISHED and not set(people) <= set(table.seated):
        table.sim.oracle.report("unagreed", f"a seat of table {table.id} was lost to {after}")


IN_A_LOBBY = [join_and_never_open_the_bot, outsider_tries, another_bot_joins]
IN_A_GROUP = {leave: 4, forget_and_come_back: 5, ask_for_an_absent_players_seat: 5}
IN_A_GROUP |= {follow_the_link_late: 2, outsider_tries: 3, ask_and_leave_the_group: 2}
IN_A_GROUP |= {another_bot_joins: 1, forward_a_forget: 1, tap_anothers_question: 3}
IN_A_GROUP |= {try_to_peek: 3, tap_the_welcome_eight_times: 1}
