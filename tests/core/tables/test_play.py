from core.games import Move
from core.tables.public.views import Draft
from tests.core.tables.driver import refused


async def test_a_move_sent_twice_is_made_once(driver):
    table, _, bo, _ = await driver.game()
    before = (await driver.look(table, bo)).view
    await driver.service.submit(table, bo, before.question, Move(1, "pass"))
    with refused("button-stale"):
        await driver.service.submit(table, bo, before.question, Move(1, "pass"))
    assert (await driver.look(table)).view.moves == before.moves + 1


async def test_nobody_moves_for_another_seat(driver):
    table, _, bo, _ = await driver.game()
    prompt = (await driver.look(table, bo)).view.question
    with refused("button-unknown"):
        await driver.service.submit(table, bo, prompt, Move(2, "pass"))
    with refused("not-seated"):
        await driver.service.submit(table, await driver.person("Zed"), prompt, Move(1, "pass"))


async def test_a_draft_is_its_owners_and_lasts_as_long_as_its_prompt(driver):
    table, _, bo, cy = await driver.game()
    prompt = (await driver.look(table, bo)).view.question
    await driver.service.submit(table, bo, prompt, draft=Draft(prompt, ("10",)))
    await driver.play(table, cy, "pass")
    drafts = [(await driver.look(table, reader)).draft for reader in (bo, cy, None)]
    assert drafts == [Draft(prompt, ("10",)), None, None]
    await driver.play(table, bo, "pass")
    assert (await driver.look(table, bo)).draft is None


async def test_a_preference_comes_along_to_the_next_table(driver):
    table, _, bo, _ = await driver.game()
    prompt = (await driver.look(table, bo)).view.question
    await driver.service.submit(
        table, bo, prompt, presets={"here": "1"}, preferences={"always": "1"}
    )
    assert (await driver.look(table, bo)).presets == {"here": "1", "always": "1"}
    assert (await driver.look(await driver.service.open(bo, "tichu"), bo)).presets == {
        "always": "1"
    }


async def test_a_hint_needs_the_tables_consent_and_a_question(driver):
    table, _, bo, _ = await driver.game()
    with refused("hints-off"):
        await driver.service.hint(table, bo.person)
    table, ann, bo, _ = await driver.game("kuhhandel hints")
    with refused("hint-not-asked"):
        await driver.service.hint(table, ann.person)
    hints = [await driver.service.hint(table, bo.person) for _ in range(3)]
    assert hints[0].move.seat == 1
    assert hints[0] is hints[1] is hints[2]
