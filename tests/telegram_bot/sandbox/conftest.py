"""The sandbox on a virtual clock, with python-telegram-bot as its caller."""

import httpx
import pytest
from telegram import Bot
from telegram.request import HTTPXRequest

from telegram_bot.sandbox.server import bot_api
from telegram_bot.sandbox.state import Sandbox
from tests.harness import DirectTransport, Player, virtual_time
from tests.harness.faults import Faults


@pytest.fixture
async def sandbox():
    with virtual_time() as clock:
        sandbox = Sandbox(clock)
        yield sandbox
        await sandbox.updates.set_webhook(None)


@pytest.fixture
def faults(sandbox):
    return Faults(bot_api(sandbox), sandbox.clock)


@pytest.fixture
async def bot(sandbox, faults):
    request = HTTPXRequest(httpx_kwargs={"transport": DirectTransport(faults)})
    address = "http://127.0.0.1/bot"
    async with Bot(sandbox.token, address, request=request, get_updates_request=request) as bot:
        yield bot


@pytest.fixture
async def client(sandbox, faults):
    address = f"http://127.0.0.1/bot{sandbox.token}/"
    async with httpx.AsyncClient(transport=DirectTransport(faults), base_url=address) as client:
        yield client


@pytest.fixture
def ann(sandbox):
    """Someone who has opened the bot."""
    ann = Player(sandbox, "Ann")
    ann.say("/start")
    sandbox.updates.confirm()
    return ann


@pytest.fixture
def group(sandbox, ann):
    group = ann.create_group("Friday")
    sandbox.updates.confirm()
    return group
