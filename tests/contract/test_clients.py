"""The chat and the app, driven through the same positions, ask, warn and time out alike.

Each game that has an app supplies `tests/contract/clients/<game>.py`, with:

- `Chat`: its private chats around one game, whose `press` taps a button.
- `CHOICES`: the messages that ask for what a move leaves to be chosen.
- `rare()`: games in positions that random play seldom reaches.
- `picks(view, rng)`: moves that a player could put together, not all of them legal.
- `pick(chat, move)` and `send(chat, move)`: the taps that put one together, and the last tap.
- `make(chat, move, watch)`: makes a move by the buttons, and shows `watch` each screen.

`clients/app.js` runs the app's own scripts on the same picks.
"""

import json
import re
import shutil
import subprocess
from copy import deepcopy
from html import unescape
from importlib import import_module
from pathlib import Path
from random import Random
from typing import NamedTuple

import pytest

from core.games import GAMES, Move, Prompt, Refusal, has_package, rules_of
from core.records import Record
from core.tables.actions import play
from core.tables.public.views import Draft
from core.text import Translator, explain
from telegram_bot.mini_app.frames import Frames
from tests.contract.playing import NAMES, setups
from tests.contract.positions import records_of
from tests.core.text.test_messages import messages
from tests.telegram_bot.mini_app.test_frames import A_MOVE, table_of

pytestmark = pytest.mark.skipif(not shutil.which("node"), reason="the app's scripts need `node`")

ANYTHING = dict.fromkeys(("bombs", "stake", "cash"), "§")


class Outcome(NamedTuple):
    asked: frozenset
    """The warnings and the choices between the last tap and the move."""
    at_time_out: str
    refused: bool


class Position:
    def __init__(self, record, game, seat, language):
        self.name, self.game, self.seat = record.game, game, seat
        self.driver = import_module(f"tests.contract.clients.{self.name}")
        self.table = table_of(record, game, language)
        shown = self.table.view(seat + 1)
        self.view, self.tr = shown.view, shown.translator(language)
        self.frame = json.loads(bytes(Frames("").of(shown).frame))
        self.picks = [*self.driver.picks(self.view, Random(game.moves))]

    def chat(self):
        return self.driver.Chat(deepcopy(self.game), self.tr.language, self.tr.names)

    def asked(self, markup):
        """The lines of it that are warnings or choices."""
        keys = [*warning_keys(self.name), *self.driver.CHOICES]
        pattern = "|".join(re.escape(self.tr(key, **ANYTHING)).replace("§", ".+") for key in keys)
        return frozenset(line for line in plain(markup) if re.fullmatch(pattern, line))

    def dialogs(self, names):
        found = (re.search(rf'(?s)id="ask-{n}".*?</dialog>', self.frame["html"]) for n in names)
        return "".join(dialog[0] for dialog in found)

    def held_by_the_service(self, draft):
        if not draft:
            return ""
        play.submit(self.table, self.seat + 1, draft.prompt, None, draft, {})
        return self.table.seats[self.seat].draft.move

    def in_chat(self, move):
        chat = self.chat()
        self.driver.pick(chat, move)
        at_time_out = self.held_by_the_service(chat.drafts.get(self.seat))
        try:
            self.driver.send(chat, move)
        except Refusal as refusal:
            assert explain(refusal, self.tr, self.name)
            return Outcome(frozenset(), at_time_out, True)
        made = chat.game.moves > self.game.moves
        return Outcome(self.asked("" if made else chat.screen(self.seat).text), at_time_out, False)

    def in_app(self, choice):
        if not choice:
            return Outcome(frozenset(), "", True)
        shown = self.dialogs(choice["dialogs"])
        # A dialog's button for the same move may bring further dialogs.
        for _, move, then in A_MOVE.findall(shown):
            shown += self.dialogs(then.split()) if move == choice["move"] else ""
        draft = self.view.question and Draft(self.view.question, (), choice["move"])
        return Outcome(self.asked(shown), self.held_by_the_service(draft), False)


def plain(markup):
    return [line.strip() for line in unescape(re.sub("<.*?>", "\n", str(markup))).splitlines()]


def warning_keys(name):
    return [key for key in messages("en") if key.startswith(f"{name}-warn-")]


def situation(name, view):
    assessed = [rules_of(name).assess(view, move) for move in view.choices()]
    asked = {what for a in assessed for what in (*a.to_choose, *(w.reason for w in a.warnings))}
    return view.question and view.question.kind, *sorted(asked)


def positions(name):
    """One of each situation in each set-up's seeded games, and the rare ones."""
    found, rng = [], Random(0)
    for setup in (setup for setup in setups(name) if setup.seats <= 7):
        seen = set()
        for record in records_of(setup):
            for game in record.steps():
                for seat in [*game.asked][:1] if rng.random() < 0.3 else ():
                    if (kind := situation(name, game.view(seat))) not in seen:
                        seen.add(kind)
                        found.append((record, deepcopy(game), seat))
    for game, options, seat in import_module(f"tests.contract.clients.{name}").rare():
        players = NAMES[: len(game.view(None).scores)]
        found.append((Record(game=name, options=options, players=players, moves=()), game, seat))
    return [Position(*where, ("en", "ko")[n % 2]) for n, where in enumerate(found)]


def run_scripts(name, everywhere):
    """For each position, what the app's main button holds after each pick."""
    tasks = [{"frame": at.frame, "picks": [*map(str, at.picks)]} for at in everywhere]
    command = ["node", Path(__file__).parent / "clients" / "app.js", name]
    return json.loads(subprocess.check_output(command, input=json.dumps(tasks), text=True))


@pytest.mark.parametrize("name", [g for g in GAMES if has_package("telegram_bot.mini_app", g)])
def test_both_clients_ask_warn_and_time_out_alike(name):
    everywhere, outcomes, said = positions(name), [], set()
    for at, choices in zip(everywhere, run_scripts(name, everywhere), strict=True):
        where = at.view.moves, at.frame["turn"]
        if at.view.question:
            headline = re.search(r'(?s)<p class="question">(.*?)<(small|/p)', at.frame["html"])
            assert unescape(headline[1]).strip() in plain(at.chat().screen(at.seat).text), where
        for move, choice in zip(at.picks, choices, strict=True):
            outcomes.append(outcome := at.in_chat(move))
            assert at.in_app(choice) == outcome, (where, str(move))
            said |= {(at.tr.language, line) for line in outcome.asked}
        for prompt, text, then in A_MOVE.findall(at.frame["html"]):
            assert at.view.is_open(Prompt.parse(prompt))
            chat, screens = at.chat(), []
            at.driver.make(chat, Move.parse(text), screens.append)
            choices = {at.tr(key) for key in at.driver.CHOICES}
            warned = at.asked("\n".join(screen.text for screen in screens)) - choices
            if "partner" not in then:
                assert at.asked(at.dialogs(then.split())) - choices == warned, (where, text)
            said |= {(at.tr.language, line) for line in warned}

    # The positions must have brought up all that can be asked, and every kind of outcome.
    for key in [*warning_keys(name), *everywhere[0].driver.CHOICES]:
        start = {(lang, Translator(lang)(key, **ANYTHING).split("§")[0]) for lang in ("en", "ko")}
        assert any(one == two and line.startswith(s) for one, line in said for two, s in start), key
    kinds = {(bool(o.asked), bool(o.at_time_out), o.refused) for o in outcomes}
    assert kinds >= {(0, 0, 1), (0, 1, 0), (0, 0, 0), (1, 0, 0)} and len(outcomes) > 100
