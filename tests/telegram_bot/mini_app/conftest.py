import pytest

from tests.telegram_bot.mini_app.phone import Phone
from tests.telegram_bot.mini_app.site import open_site


@pytest.fixture
async def site(world):
    async with open_site(world) as site:
        yield site


@pytest.fixture
async def phone(browser):
    return await Phone.in_browser(browser, reduced_motion="reduce")
