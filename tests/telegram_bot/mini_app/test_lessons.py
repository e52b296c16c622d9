"""Each lesson, and another try at a decision, by touch."""

import pytest

from core.lessons import LESSONS, lesson_of
from core.text import LANGUAGES
from tests.contract.playing import random_game
from tests.telegram_bot.mini_app.phone import Phone
from tests.telegram_bot.mini_app.site import open_real_site
from tests.viewer.staging import moment, reviewed

CUT_OFF = "lesson.scrollHeight > lesson.clientHeight || lesson.offsetHeight > asking.offsetHeight"


@pytest.mark.long
@pytest.mark.parametrize("game", LESSONS)
@pytest.mark.parametrize("language", LANGUAGES)
async def test_a_lesson_is_taken_on_a_phone(browser, tmp_path, game, language):
    async with open_real_site(tmp_path) as site:
        ann, lesson = site.world.person("Ann", language), lesson_of(game)
        await site.world.settle()
        phone = await Phone.in_browser(browser)
        page = phone.page
        await phone.open(site.address(site.seat(ann, "home")))
        await phone.tap(f"[value='learn {game}']")
        for state in lesson.steps():
            if step := lesson.step(state.moves):
                await page.wait_for_selector(f"#lesson small:has-text(' {step.number}/')")
                await page.wait_for_timeout(1100)
                assert not await page.evaluate(CUT_OFF)
                await phone.make(step.move, state.view(lesson.seat))
        await page.wait_for_selector(".concluded")
        await page.wait_for_timeout(1100)
        assert await phone.problems() == []
        await phone.tap(".foot .main")
        await page.wait_for_selector("#hint")
        assert not await page.is_visible("#lesson")


@pytest.mark.long
async def test_a_rounds_result_leads_to_its_review_and_to_another_try(browser, tmp_path):
    record = random_game("tichu", 4, {"target": 500})
    async with open_real_site(tmp_path) as site:
        seat, *_ = await site.stage(record, moment(record, lambda view: view.round == 2), "ko")
        await site.world.ask(lambda: reviewed(site.table))
        phone = await Phone.in_browser(browser)
        await phone.open(site.address(seat))
        await phone.tap("#review-round")
        await phone.page.wait_for_selector(".decision")
        await phone.page.wait_for_timeout(1100)
        await phone.tap(".decision [value^=again]")
        await phone.page.wait_for_selector(".practising")
        assert await phone.problems() == []
        shown = await phone.page.inner_text("#seated")
        assert not [name for name in record.players[1:] if name in shown]
