import pytest


@pytest.fixture
async def world(world):
    """Here a test also fails if it leaves a tap unanswered."""
    yield world
    await world.settle()
    assert all(query.answered for query in world.sandbox.queries.values())
