"""Fixtures and hooks that all tests share."""

import gc
import logging
import os
import shutil

import pytest
from playwright.async_api import async_playwright, expect

from tests.shared import NOT_HERE, SHARED

pytest_plugins = ["tests.operations.fixtures"]

CHROMIUM_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]


def pytest_configure(config):
    # looptime's plugin leaks an event loop from plain tests. `virtual_time` does its job instead.
    config.pluginmanager.set_blocked("looptime_plugin")
    # At Python's default of 700, collecting garbage takes a fifth of a test that runs the bot.
    gc.set_threshold(50_000)
    # It is one setting for the whole process, so no test module may change it.
    expect.set_options(timeout=30_000)


@pytest.fixture
async def world(tmp_path, caplog):
    """The bot and the sandbox on a virtual clock; see `tests.harness`.

    A bug that the bot caught and logged fails the test, unless the test calls `caplog.clear()`.
    """
    from tests.harness import open_world  # The tests of the rules need not load the bot.

    async with open_world(tmp_path) as world:
        yield world
    logged = caplog.get_records("call")
    assert not [line.exc_text for line in logged if line.levelno >= logging.ERROR and line.exc_info]


@pytest.fixture
async def browser():
    """Chromium, through Playwright's async API, on the test's own event loop."""
    if not (chromium := shutil.which("chromium")):
        pytest.skip("the browser tests need `chromium` on PATH")
    async with (
        async_playwright() as playwright,
        await playwright.chromium.launch(executable_path=chromium, args=CHROMIUM_FLAGS) as browser,
    ):
        yield browser


@pytest.fixture
async def page(browser):
    """A tab in which a script error, or a breach of the page's security policy, fails the test."""
    page = await browser.new_page()
    errors = []
    page.on("pageerror", errors.append)
    page.on("console", lambda line: "Security Policy" in line.text and errors.append(line.text))
    yield page
    assert not errors


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _forbid_skip((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _forbid_skip((yield))


def _forbid_skip(report):
    """Under .ci/run, a test may skip only for outside data, and only where there is none at all."""
    excused = NOT_HERE in str(report.longrepr) and not SHARED.exists()
    if report.skipped and not excused and os.environ.get("HANPAN_TEST_NO_SKIPS") == "1":
        report.outcome = "failed"
        report.longrepr = f"HANPAN_TEST_NO_SKIPS=1 allows no skip: {report.longrepr}"
    return report
