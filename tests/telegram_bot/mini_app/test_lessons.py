"""Each lesson by touch, from the app's home to a real game."""

import pytest

from core.lessons import LESSONS, lesson_of
from core.text import LANGUAGES
from tests.telegram_bot.mini_app.phone import Phone
from tests.telegram_bot.mini_app.site import open_real_site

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
