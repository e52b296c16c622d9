"""What a seated player can ask for. Each answers with something to send as JSON."""

import re
from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta, Struct

from core.games import Move, Prompt, Refusal, Unreadable, game_played, rules_of
from core.games.sheet import SheetView
from core.tables.public.menu import menu_of
from core.tables.public.views import Draft, Stage, TableView
from core.tables.service import Actor, TableService
from core.text.sheet.form import with_pick
from telegram_bot.handlers.context import Services
from telegram_bot.mini_app import commands, controls_of
from telegram_bot.mini_app.commands import Command
from telegram_bot.mini_app.feed import Feed, Poll
from telegram_bot.mini_app.frames import draw, page_of, translator
from telegram_bot.mini_app.home import with_titles
from telegram_bot.mini_app.panels import QUESTIONS, Named, review_panel, rules_panel
from telegram_bot.screens.hints import hint_lines
from telegram_bot.screens.refused_taps import why_closed

_REVIEW = re.compile(r"review(?: ([0-9]{1,3}))?")
_AGAIN = re.compile(r"again [0-9]{1,7}")
"""Wherever there is a review, it may be asked of one round, and a move may be tried again."""


class Nothing(Struct):
    pass


class Choice(Struct):
    prompt: str
    move: str


class Picked(Choice):
    device: Annotated[str, Meta(pattern=r"\A[a-z0-9]{1,16}\Z")] = "app"


class Key(Struct):
    prompt: str
    word: Annotated[str, Meta(pattern=r"\A[-a-z0-9]{1,24}\Z")]


class Preset(Struct):
    prompt: str
    name: str
    value: Annotated[str, Meta(pattern=r"\A[a-z0-9]{0,8}\Z")]


@dataclass(frozen=True)
class Seated:
    """A person whose seat at this table has been checked."""

    services: Services
    feed: Feed
    prefix: str
    person: int
    table: TableView

    @property
    def tables(self) -> TableService:
        return self.services.tables

    async def seat(self, _: Nothing) -> object:
        table, view, rules = self.table, self.table.view, rules_of(self.table.game)
        moves = view.choices() if view and table.stage is Stage.PLAYING else ()
        assessed = [rules.assess(view, move) for move in moves if view]
        return {
            "seat": table.me,
            "over": not table.stage.is_open,
            "stage": table.stage,
            "moves": table.view.moves if table.view else 0,
            "choices": [Choice(str(each.prompt), str(each.move)) for each in assessed],
        }

    async def updates(self, poll: Poll) -> object:
        return await self.feed.poll(self.table.id, self.person, poll)

    async def panel(self, panel: Named) -> object:
        return {"html": await self._panel(panel.name)}

    async def _panel(self, name: str) -> str:
        table, page = self.table, page_of(self.table, self.prefix)
        if table.view and name in controls_of(table.game).panels(table):
            return draw("panel.html", page, panel=name)
        if name == "rules":
            return rules_panel(game_played(table.game), page.visitor)
        menu = menu_of(page.table, page.t)
        if name == "menu":
            table.stage.require(Stage.PLAYING, Stage.PAUSED)
            others = await self.feed.own_tables.of(self.person, but=table.id)
            return draw("menu.html", page, menu=menu, others=await with_titles(self.tables, others))
        if review := _REVIEW.fullmatch(name):
            if not menu.named("review"):
                raise Refusal("app-not-offered")
            round_ = int(review[1]) if review[1] else None
            return await review_panel(self.services, table, self.person, round_, self.prefix)
        if name not in QUESTIONS:
            raise Refusal("button-unknown")
        if not (items := menu.named(name)):
            raise Refusal("app-not-offered")
        return draw("question.html", page, item=items[0], text=QUESTIONS[name](page.table, page.t))

    async def command(self, command: Command) -> object:
        menu, line = menu_of(self.table, translator(self.table)), command.line
        of_a_review = menu.named("review") and (_REVIEW.fullmatch(line) or _AGAIN.fullmatch(line))
        if not (of_a_review or menu.offers(line)):
            raise Refusal("app-not-offered")
        person = await self.tables.people.with_id(self.person)
        return await commands.run(self.services, person, command.line, self.table)

    async def move(self, choice: Choice) -> object:
        move = self._own(choice.move)
        await self.tables.submit(self.table.id, self._actor, self._open(choice.prompt), move)
        return {}

    async def draft(self, choice: Picked) -> object:
        """What is picked, or nothing. The service decides whether a time-out may make it."""
        prompt = self._open(choice.prompt)
        draft = Draft(prompt, (), choice.move and str(self._own(choice.move)), choice.device)
        await self.tables.submit(self.table.id, self._actor, prompt, draft=draft)
        return {}

    async def pick(self, key: Key) -> object:
        """A key of a score sheet's form."""
        prompt, view, draft = self._open(key.prompt), self.table.view, self.table.draft
        if not isinstance(view, SheetView):
            raise Refusal("button-unknown")
        draft = Draft(prompt, with_pick(view, draft.words if draft else (), key.word))
        await self.tables.submit(self.table.id, self._actor, prompt, draft=draft)
        return {}

    async def preset(self, preset: Preset) -> object:
        if (lasting := controls_of(self.table.game).presets.get(preset.name)) is None:
            raise Refusal("button-unknown")
        given = {preset.name: preset.value}
        await self.tables.submit(
            self.table.id,
            self._actor,
            self._open(preset.prompt),
            draft=self.table.draft,
            presets=given,
            preferences=given if lasting else {},
        )
        return {}

    async def hint(self, _: Nothing) -> object:
        hint = await self.tables.hint(self.table.id, self.person)
        lines = hint_lines(self.table.game, translator(self.table), hint, self.table.view)
        return {"move": str(hint.move), "lines": lines}

    async def back(self, _: Nothing) -> object:
        await self.tables.come_back(self.table.id, self._actor)
        return {}

    async def resume(self, _: Nothing) -> object:
        await self.tables.resume(self.table.id, self._actor)
        return {}

    async def react(self, reaction: Named) -> object:
        self.feed.react(self.table, self.person, reaction.name)
        return {}

    def _own(self, text: str) -> Move:
        author = self.table.view.author if self.table.view else self.table.me
        if (move := Move.parse(text)).seat != author:
            raise Refusal("app-other-seat")
        return move

    def _open(self, text: str) -> Prompt:
        """The service checks again, but cannot say what became of a prompt that has closed."""
        table = self.table
        if not (prompt := Prompt.parse(text)):
            raise Unreadable("app-prompt-unreadable", text=text[:40])
        if table.stage is Stage.PLAYING and table.view and not table.view.is_open(prompt):
            raise Refusal("closed", why=why_closed(table, prompt, translator(table)))
        return prompt

    @property
    def _actor(self) -> Actor:
        return Actor(self.person)
