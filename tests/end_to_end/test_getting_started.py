from tests.harness import board


async def test_from_nothing_to_playing_in_three_taps(world):
    ann, bo = world.person("Ann"), world.person("Bo", started=False)
    group = ann.create_group("Friday", bo)
    ann.say("/kuhhandel", group)
    await world.settle()
    bo.tap("Join")
    await world.settle()
    assert "2. Bo" in board(group).text
    ann.tap("Start", group)
    await world.settle()
    assert await world.moves()
    assert "Kuhhandel" in bo.screen.text
    assert not world.sandbox.refusals
