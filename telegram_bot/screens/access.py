"""What the bot says to its owner."""

import re
from collections.abc import Sequence

from core.games import Refusal
from core.text import Translator
from telegram_bot.screens import menus
from telegram_bot.screens.controls import cancel, command
from telegram_bot.screens.links import Links
from telegram_bot.screens.parts import Button, Screen, bold, lines, paragraphs

_OWNER = "owner-"


def owner_link(bot: str, code: str) -> str:
    return Links(bot, "").private_chat(_OWNER + code)


def owner_code(payload: str) -> str:
    """The code in what a link passed to /start, if it has one."""
    return payload.removeprefix(_OWNER) if payload.startswith(_OWNER) else ""


def owner_welcome(links: Links, tr: Translator) -> Screen:
    add = Button(tr("button-add-to-group"), url=links.add_to_group, style="success")
    text = paragraphs(bold(tr("owner-welcome")), tr("owner-next"))
    return Screen(text, [[add], *menus.welcome(tr, private=True).rows])


def request(chat: int, group: str, name: str, tr: Translator) -> Screen:
    allow = command(tr("button-allow"), "allow", chat, "yes", style="success")
    text = lines(tr("group-request", group=group, name=name), tr("group-request-means"))
    return Screen(text, [[allow, cancel(tr, "button-ignore")]])


def answered(chat: int, request: str, tr: Translator, *, allowed: bool) -> Screen:
    """The request again, with its answer. It has no Close: nothing else takes a permission back."""
    text = paragraphs(request, bold(tr("group-allowed" if allowed else "group-stopped")))
    # Each answer keeps its place, so that the second half of a double tap only repeats the first.
    answers = ("button-allow", "yes", allowed), ("button-stop-allowing", "no", not allowed)
    row = [command("✓ " * on + tr(key), "allow", chat, word) for key, word, on in answers]
    return Screen(text, [row])


def answer_of(words: Sequence[str]) -> tuple[int, bool]:
    """The chat that a request's button is about, and whether it allows it."""
    if not (match := re.fullmatch(r"(-[1-9][0-9]{0,17}) (yes|no)", " ".join(words))):
        raise Refusal("button-unknown")
    return int(match[1]), match[2] == "yes"
