import pytest

from tests.core.tables.driver import open_driver


@pytest.fixture
async def driver(tmp_path):
    async with open_driver(tmp_path) as driver:
        yield driver
