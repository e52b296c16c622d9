"""Fixtures for the tests of storage, of the commands and of running them.

They import the harness late, since the tests of the rules need not load the bot.
"""

import os

import pytest


@pytest.fixture(scope="session")
def postgres_server():
    from tests.operations.servers import running_postgres

    with running_postgres() as server:
        yield server


@pytest.fixture
def postgres(postgres_server, monkeypatch):
    """A server that a test may stop, if it starts it again. The harness's databases go there."""
    monkeypatch.setenv("HANPAN_TEST_DATABASE_URL", postgres_server.url)
    return postgres_server


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.long)])
def engine(request, monkeypatch):
    """Runs a test twice, with the harness's databases on each engine."""
    monkeypatch.delenv("HANPAN_TEST_DATABASE_URL", raising=False)
    if request.param == "postgres":
        request.getfixturevalue("postgres")
    return request.param


@pytest.fixture
async def database_url(engine, tmp_path):
    """The address of a database that is not made yet, on each engine."""
    from tests.harness.databases import scratch_database

    async with scratch_database(tmp_path) as url:
        yield url


@pytest.fixture
def settings(tmp_path, monkeypatch):
    """An empty working folder and no settings, but a Bot API address where nothing listens.

    Call it to set more: `settings(port=8000)`.
    """
    from tests.harness.transports import free_port

    def set_(**values):
        for name, value in values.items():
            monkeypatch.setenv(f"HANPAN_{name.upper()}", str(value))

    for name in list(os.environ):
        if name.startswith("HANPAN_") and not name.startswith("HANPAN_TEST_"):
            monkeypatch.delenv(name)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    set_(api_url=f"http://127.0.0.1:{free_port()}", database_url=f"sqlite://{tmp_path}/hanpan.db")
    return set_
