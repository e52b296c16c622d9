"""The Bot API's methods that we call, each a struct of the parameters that it understands.

Telegram ignores a parameter that it does not know. Here that is refused, so that nothing seems to
work which was never tried.
"""

import re
from abc import abstractmethod
from typing import Annotated, Literal

from msgspec import Meta, Struct, field, to_builtins

from telegram_bot.sandbox.chats import BOT, Chat
from telegram_bot.sandbox.errors import ApiError, Json
from telegram_bot.sandbox.keyboards import (
    NO_KEYBOARD,
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    WebAppInfo,
    start_payload,
)
from telegram_bot.sandbox.markup import length, read_text
from telegram_bot.sandbox.people import Person
from telegram_bot.sandbox.state import Sandbox
from telegram_bot.sandbox.updates import Webhook

DELETABLE_FOR = 48 * 3600
ANSWERABLE_FOR = 15
"""Seconds. Telegram publishes no figure; its apps give up at about this one."""
MOST_IN_AN_ANSWER = 200


class Parameters(Struct, kw_only=True, forbid_unknown_fields=True):
    pass


METHODS: dict[str, type["Method"]] = {}


class Method(Parameters):
    def __init_subclass__(cls) -> None:
        """`SendMessage` is served as `sendMessage`. Private classes only share parameters."""
        if not (name := cls.__name__).startswith("_"):
            METHODS[name[0].lower() + name[1:]] = cls

    @abstractmethod
    async def run(self, sandbox: Sandbox) -> object:
        """Gives the answer's `result`, or raises an `ApiError`."""


class GetMe(Method):
    async def run(self, sandbox: Sandbox) -> Json:
        return BOT.as_json() | {"can_join_groups": True, "can_read_all_group_messages": False}


class GetChatMember(Method):
    chat_id: int
    user_id: int

    async def run(self, sandbox: Sandbox) -> Json:
        chat = sandbox.require_chat(self.chat_id)
        if chat.hides_members:
            raise ApiError(400, "CHAT_ADMIN_REQUIRED")
        if self.user_id not in sandbox.users:
            raise ApiError(400, "member not found")
        return chat.member_json(sandbox.users[self.user_id])


class GetChatAdministrators(Method):
    chat_id: int

    async def run(self, sandbox: Sandbox) -> list[Json]:
        chat = sandbox.require_chat(self.chat_id)
        if chat.type == "private":
            raise ApiError(400, "there are no administrators in the private chat")
        members = (chat.member_json(user) for user in chat.members if user not in chat.anonymous)
        return [member for member in members if member["status"] != "member"]


class _MessageMethod(Method, kw_only=True):
    chat_id: int
    text: str
    parse_mode: str = ""
    reply_markup: InlineKeyboardMarkup = NO_KEYBOARD
    link_preview_options: Json = field(default_factory=dict)

    def read(self, sandbox: Sandbox) -> tuple[Chat, tuple[str, list[Json], InlineKeyboardMarkup]]:
        """The chat, and what the message is to show there."""
        self.reply_markup.check()
        content = *read_text(self.text, self.parse_mode), self.reply_markup
        chat = sandbox.require_chat(self.chat_id)
        if chat.type != "private" and any(button.web_app for button in self.reply_markup.buttons):
            raise ApiError(400, "BUTTON_TYPE_INVALID")
        return chat, content


class SendMessage(_MessageMethod, kw_only=True):
    message_thread_id: int = 0
    disable_notification: bool = False

    async def run(self, sandbox: Sandbox) -> Json:
        chat, content = self.read(sandbox)
        if chat.muted:
            raise ApiError(400, "not enough rights to send text messages to the chat")
        topic = chat.topics.get(self.message_thread_id)
        if self.message_thread_id and not topic:
            raise ApiError(400, "message thread not found")
        if topic and topic.closed:
            raise ApiError(400, "TOPIC_CLOSED")
        sandbox.rate_limiter.count(chat.id)
        message = chat.add(BOT, sandbox.clock.now())
        message.text, message.entities, message.keyboard = content
        message.topic, message.silent = topic, self.disable_notification
        return message.as_json()


class EditMessageText(_MessageMethod, kw_only=True):
    message_id: int

    async def run(self, sandbox: Sandbox) -> Json:
        chat, content = self.read(sandbox)
        if chat.muted:
            raise ApiError(400, "have no write access to the chat")
        if not (message := chat.find(self.message_id)):
            raise ApiError(400, "message to edit not found")
        if message.author is not BOT:
            raise ApiError(400, "message can't be edited")
        if content == (message.text, message.entities, message.keyboard):
            raise ApiError(400, "message is not modified: its content is exactly the same")
        sandbox.rate_limiter.count(chat.id)
        message.text, message.entities, message.keyboard = content
        message.edited = sandbox.clock.now()
        return message.as_json()


class DeleteMessages(Method):
    chat_id: int
    message_ids: Annotated[set[int], Meta(min_length=1, max_length=100)]

    async def run(self, sandbox: Sandbox) -> bool:
        chat = sandbox.require_chat(self.chat_id)
        found = [message for number in self.message_ids if (message := chat.find(number))]
        for message in found:
            foreign = message.author is not BOT and chat.type != "private"
            if foreign or sandbox.clock.now() - message.date > DELETABLE_FOR:
                raise ApiError(400, "message can't be deleted")
        for message in found:
            chat.remove(message)
        return True


class AnswerCallbackQuery(Method):
    callback_query_id: str
    text: str = ""
    show_alert: bool = False
    url: str = ""

    async def run(self, sandbox: Sandbox) -> bool:
        query, now = sandbox.queries.get(self.callback_query_id), sandbox.clock.now()
        if not query or query.answered is not None or now - query.date > ANSWERABLE_FOR:
            reason = "query is too old and response timeout expired or query ID is invalid"
            raise ApiError(400, reason)
        if length(self.text) > MOST_IN_AN_ANSWER:
            raise ApiError(400, "MESSAGE_TOO_LONG")
        if self.url and not start_payload(self.url):
            raise ApiError(400, "URL_INVALID")
        query.answered, query.text, query.alert = now, self.text, self.show_alert
        query.url = self.url
        if isinstance(query.user, Person):
            query.user.follow(self.url)
        return True


class BotCommand(Parameters):
    command: Annotated[str, Meta(pattern=r"\A[a-z0-9_]{1,32}\Z")]
    description: Annotated[str, Meta(min_length=1, max_length=256)]


class BotCommandScope(Parameters):
    type: Literal["default", "all_private_chats", "all_group_chats", "all_chat_administrators"]


class _Menu(Method, kw_only=True):
    scope: BotCommandScope | None = None
    language_code: Annotated[str, Meta(pattern=r"\A([a-z]{2})?\Z")] = ""

    @property
    def key(self) -> tuple[str, str]:
        return self.scope.type if self.scope else "default", self.language_code


class SetMyCommands(_Menu):
    commands: Annotated[list[BotCommand], Meta(max_length=100)]

    async def run(self, sandbox: Sandbox) -> bool:
        sandbox.menus[self.key] = to_builtins(self.commands)
        return True


class GetMyCommands(_Menu):
    async def run(self, sandbox: Sandbox) -> list[Json]:
        return sandbox.menus.get(self.key, [])


class MenuButton(Parameters):
    type: Literal["default", "web_app"]
    text: str = ""
    web_app: WebAppInfo | None = None


class SetChatMenuButton(Method):
    menu_button: MenuButton

    async def run(self, sandbox: Sandbox) -> bool:
        sandbox.menu_button = None
        if app := self.menu_button.web_app:
            app.check()
            sandbox.menu_button = InlineKeyboardButton(self.menu_button.text, web_app=app)
        return True


class GetUpdates(Method):
    offset: int = 0
    limit: Annotated[int, Meta(ge=1, le=100)] = 100
    timeout: int = 0
    allowed_updates: list[str] | None = None

    async def run(self, sandbox: Sandbox) -> list[Json]:
        if self.allowed_updates is not None:
            sandbox.updates.allowed = self.allowed_updates
        return await sandbox.updates.poll(self.offset, self.limit, self.timeout)


class DeleteWebhook(Method):
    async def run(self, sandbox: Sandbox) -> bool:
        await sandbox.updates.set_webhook(None)
        return True


class SetWebhook(DeleteWebhook):
    """Takes plain HTTP too, as a Bot API server on one's own machine does."""

    url: str
    secret_token: str = ""
    allowed_updates: list[str] | None = None

    async def run(self, sandbox: Sandbox) -> bool:
        if not re.fullmatch(r"[A-Za-z0-9_-]{0,256}", self.secret_token):
            raise ApiError(400, "secret token contains unallowed characters")
        if not re.fullmatch(r"(https?://\S+)?", self.url):
            raise ApiError(400, "invalid webhook URL specified")
        await super().run(sandbox)
        if self.allowed_updates is not None:
            sandbox.updates.allowed = self.allowed_updates
        if self.url:
            await sandbox.updates.set_webhook(Webhook(self.url, self.secret_token))
        return True


class GetWebhookInfo(Method):
    async def run(self, sandbox: Sandbox) -> Json:
        updates = sandbox.updates
        return {
            "url": updates.webhook.url if updates.webhook else "",
            "has_custom_certificate": False,
            "pending_update_count": len(updates.pending),
        } | (updates.webhook_error if updates.webhook else {})
