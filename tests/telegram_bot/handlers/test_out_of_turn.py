"""Bombs, presets in advance and a give taken back, at a real table with its clocks."""

from core.records import Record
from tests.harness.match import Match
from tests.harness.player import from_bot
from tests.telegram_bot.handlers.party import live_message, offers, tap

HANDS = (
    "MAH 2g 3g 4k 5g 6g Tg Jk Qg Ag Ak DRG 2k 3k",
    "7g 7k 7b 7r 2b 3b 4g 5k 6k Tk Jg DOG Qk Kg",
    "8g 8k 8b 8r 2r 3r 4b 5b 6b Tb Jb PHX Qb Kk",
    "9g 9k 4r 5r 6r Tr Jr Qr Kb Ab Ar 9b 9r Kr",
)
# Ann leads her Dragon. Bo and Cy hold bombs, and Di, who gave two 9s away, none.
OPENING = (
    f"* deal {' / '.join(HANDS)}",
    *(f"{seat} draw" for seat in range(4)),
    "0 give DRG 2k 3k",
    "1 give Qk Kg DOG",
    "2 give Kk PHX Qb",
    "3 give 9b 9r Kr",
    "0 play Ag",
)


async def trick(world, pace="live", until=None):
    """Ann has led an Ace. Bo holds four 7s and Cy four 8s; Di cannot play."""
    record = Record(game="tichu", players=("Ann", "Bo", "Cy", "Di"), moves=OPENING)
    match = await Match(world, record).begin(pace)
    await match.play(until)
    await world.settle()
    return match.group, *match.players


async def since_the_lead(world):
    return [move.split()[:3] for move in (await world.moves())[len(OPENING) :]]


def bomb_of(player):
    return next(
        b.callback_data for b in live_message(player.private).keyboard.buttons if "💣" in b.text
    )


async def test_two_bombs_at_the_same_moment_are_both_judged_in_order(world):
    _, _, bo, cy, _ = await trick(world)
    bo.tap("💣")
    await tap(world, cy, "💣")
    assert [(seat, cards[0]) for seat, _, cards in await since_the_lead(world)] == [
        ("1", "7"),
        ("2", "8"),
    ]


async def test_the_lower_of_two_bombs_at_the_same_moment_is_told_why_not(world):
    _, _, bo, cy, _ = await trick(world)
    cy.tap("💣")
    assert "on the table" in await tap(world, bo, "💣")
    assert len(await since_the_lead(world)) == 1


async def test_the_window_is_three_seconds_and_a_late_bomb_misses_the_next_trick(world):
    _, ann, bo, cy, di = await trick(world)
    late = bomb_of(cy)
    await tap(world, bo, "Pass")
    await tap(world, cy, "Pass")
    await world.answer(di.tap("Pass"))
    await world.wait(2.7)
    assert (await world.moves())[-1] == "3 pass"
    await world.wait(0.6)
    assert (await world.moves())[-1] == "* collect"
    await world.wait(3)
    ann.say("4")
    await world.settle()
    made = await world.moves()
    assert made[-1] == "0 play 4k"
    assert "did nothing" in await world.answer(cy.press(live_message(cy.private), late))
    assert await world.moves() == made


async def test_a_pass_in_advance_takes_a_moment_rings_nobody_and_is_remembered(world):
    group, ann, bo, cy, di = await trick(world)
    await tap(world, bo, "Pass")
    await tap(world, cy, "Pass")
    await tap(world, di, "Yes, always")
    await world.wait(10)
    ann.say("a")
    await world.settle()
    await tap(world, bo, "Pass")
    heard = [message for message in from_bot(di.private) if not message.silent]
    await world.answer(cy.tap("Pass"))
    await world.wait(0.9)
    assert (await world.moves())[-1] == "2 pass"
    await world.wait(5.2)
    assert (await world.moves()).count("3 pass") == 2
    assert heard == [message for message in from_bot(di.private) if not message.silent]
    assert not offers(live_message(group), "Yes, always")

    di.say("/tichu")
    await world.settle()
    services = world.bot.services
    person = await world.ask(
        lambda: services.tables.people.meet(di.id, di.name, None, reached=True)
    )
    table = await world.ask(lambda: services.tables.look(2, person.id))
    assert table.presets == person.preferences != {}


async def test_a_bomb_set_at_a_slow_table_falls_after_the_last_pass(world):
    _, _, bo, cy, di = await trick(world, "slow")
    await tap(world, bo, "Bomb if")
    for player in bo, cy, di:
        await tap(world, player, "Pass")
    await world.wait(4)
    assert (await world.moves())[-2:] == ["3 pass", "1 play 7g 7k 7b 7r"]


async def test_a_give_that_was_taken_back_and_left_is_made_again_at_the_time_out(world):
    _, ann, *_ = await trick(world, until=OPENING.index("1 give Qk Kg DOG"))
    await tap(world, ann, "Take back")
    assert (await world.moves())[-1] == "0 retract"
    await world.wait(120)
    assert (await world.moves()).count("0 give DRG 2k 3k") == 2
