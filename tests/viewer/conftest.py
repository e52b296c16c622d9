import pytest

from tests.harness import virtual_time
from tests.harness.databases import database_in
from tests.viewer.site import Site
from viewer.app import Viewer


@pytest.fixture
async def site(tmp_path):
    """The viewer and an empty database, on a virtual clock."""
    with virtual_time() as clock:
        async with database_in(tmp_path):
            yield Site(Viewer(clock=clock))
