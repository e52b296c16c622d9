import pytest

from tests.telegram_bot.mini_app.site import open_site


@pytest.fixture
async def site(world):
    async with open_site(world) as site:
        yield site
