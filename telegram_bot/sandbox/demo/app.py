"""The chat page and what can be done on it. The server draws it all; its script patches it in."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles

from core.club.evenings.lookups import evening_in_demo
from core.history.lookups import newest_demo_table
from core.text import LANGUAGES, Translator, language_for
from telegram_bot.sandbox.chats import BOT
from telegram_bot.sandbox.demo.friends import Friends
from telegram_bot.sandbox.demo.launch import launch_url
from telegram_bot.sandbox.demo.message_html import formatted, link
from telegram_bot.sandbox.demo.users import MOST_PEOPLE, DemoUsers
from telegram_bot.sandbox.markup import MOST_CHARACTERS
from telegram_bot.sandbox.methods import ANSWERABLE_FOR
from telegram_bot.sandbox.people import Person
from telegram_bot.sandbox.state import Sandbox
from templates import environment

LONG_POLL = 20
DEBOUNCE = 0.03
"""Seconds for which the calls that one tap causes are gathered into one redraw."""

AT_AN_EVENING = 9

_HEADERS = {"Content-Security-Policy": "default-src 'self'", "Cache-Control": "no-store"}
_PAGES = environment("sandbox")
_PAGES.globals.update(
    formatted=formatted, link=link, BOT=BOT, LANGUAGES=LANGUAGES, Translator=Translator
)


class Say(Struct, tag="say"):
    chat: str
    text: Annotated[str, Meta(min_length=1, max_length=MOST_CHARACTERS)]


class Press(Struct, tag="press"):
    chat: str
    message: int
    data: str


class Follow(Struct, tag="follow"):
    url: str


class Launch(Struct, tag="launch"):
    url: str
    dark: bool = False


class SetLanguage(Struct, tag="speak"):
    language: str


class Invite(Struct, tag="invite"):
    name: Annotated[str, Meta(min_length=1, max_length=64)]
    language: str


class InviteFriends(Struct, tag="friends"):
    pass


Action = Say | Press | Follow | Launch | SetLanguage | Invite | InviteFriends
_ACTIONS = msgspec.json.Decoder(Action)


class Demo:
    def __init__(self, sandbox: Sandbox) -> None:
        self._sandbox = sandbox
        self._first_language = LANGUAGES[0]
        self._closed = False
        self.friends = Friends()
        self.routes: list[BaseRoute] = [
            Route("/", self._show),
            Route("/demo/act", self._act, methods=["POST"]),
            Mount("/demo", StaticFiles(packages=[(__package__, "static")])),
            Mount("/viewer/static", StaticFiles(packages=[("viewer", "static")])),
        ]

    def close(self) -> None:
        """End the long polls."""
        self._closed = True
        self._sandbox.changed()

    @cached_property
    def _users(self) -> DemoUsers:
        """Made at the first visit, in that visitor's language."""
        return DemoUsers(self._sandbox, self._first_language)

    def _person(self, request: Request) -> Person:
        asked = request.query_params.get("lang") or request.headers.get("accept-language")
        self._first_language = language_for(asked)
        people = self._users.people
        wanted = request.query_params.get("person")
        return next((person for person in people if str(person.id) == wanted), people[0])

    async def _show(self, request: Request) -> Response:
        """The page; with `after`, as soon as it is newer than that revision."""
        me, users, sandbox = self._person(request), self._users, self._sandbox
        if (after := request.query_params.get("after")) == str(sandbox.revision):
            await self._wait(lambda: str(sandbox.revision) != after, LONG_POLL)
            await asyncio.sleep(DEBOUNCE)
        if await request.is_disconnected():
            return Response()
        self.friends.accounts.discard(me.id)
        table = await newest_demo_table(me.id)
        for name, chat in users.chats(me).items():
            if name in request.query_params.getlist("reading"):
                users.read(me, chat)
        page = _PAGES.get_template("app.html").render(
            t=Translator(me.language),
            me=me,
            users=users,
            sandbox=sandbox,
            table=table,
            evening=await evening_in_demo(),
        )
        return HTMLResponse(page, headers=_HEADERS)

    async def _act(self, request: Request) -> Response:
        # Another site's page cannot send this type without asking first.
        if request.headers.get("content-type") != "application/json":
            raise HTTPException(415, "Send application/json.")
        try:
            action = _ACTIONS.decode(await request.body())
        except (msgspec.DecodeError, UnicodeError) as error:
            raise HTTPException(400, str(error)) from error
        me = self._person(request)
        if isinstance(action, Say | Press) and action.chat not in self._users.chats(me):
            raise HTTPException(404, "There is no such chat.")
        return JSONResponse(await self._perform(me, action))

    async def _perform(self, me: Person, action: Action) -> dict[str, object]:
        """What the page does next: a toast or an alert, a chat or an app to open, a new person."""
        users = self._users
        match action:
            case Say():
                me.say(action.text, users.chats(me)[action.chat])
            case Press():
                return await self._press(me, action)
            case Follow():
                me.follow(action.url)
                return {"open": "private"}
            case Launch():
                return {"app": launch_url(me, action.url, dark=action.dark)}
            case SetLanguage():
                me.language = language_for(action.language)
                self._sandbox.changed()
            case Invite() if users.is_full:
                return {"toast": Translator(me.language)("demo-full", most=MOST_PEOPLE)}
            case Invite():
                person = users.add(action.name, language_for(action.language))
                return {"person": person.id, "open": "group"}
            case InviteFriends():
                self._invite_friends(me)
                return {"toast": Translator(me.language)("demo-friends"), "open": "group"}
        return {}

    def _invite_friends(self, me: Person) -> None:
        """If an evening is open already, the bot says so, and they join that one."""
        users = self._users
        me.say(Translator(me.language)("demo-evening-command"), users.group)
        while len(users.people) < AT_AN_EVENING:
            friend = users.add(users.unused_name(me.language), me.language)
            friend.say("/start")
            self.friends.accounts.add(friend.id)
        for friend in (person for person in users.people if person.id in self.friends.accounts):
            friend.say("/join", users.group)

    async def _press(self, me: Person, press: Press) -> dict[str, object]:
        if not (message := self._users.chats(me)[press.chat].find(press.message)):
            return {"toast": Translator(me.language)("demo-message-gone")}
        query = me.press(message, press.data)
        await self._wait(lambda: query.answered, ANSWERABLE_FOR)
        if not query.answered:
            return {"toast": Translator(me.language)("demo-no-answer")}
        return {"alert" if query.alert else "toast": query.text, "open": query.url and "private"}

    async def _wait(self, condition: Callable[[], object], seconds: float) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._sandbox.until(lambda: self._closed or condition())
