"""Prompts as the app's requests name them: `play41`."""

import re

from core.games import Prompt, Unreadable

_PROMPT = re.compile(r"([a-z]+)([0-9]{1,7})")


def write_prompt(prompt: Prompt) -> str:
    return f"{prompt.kind}{prompt.since}"


def read_prompt(text: str) -> Prompt:
    if not (match := _PROMPT.fullmatch(text)):
        raise Unreadable("app-prompt-unreadable", text=text[:40])
    return Prompt(match[1], int(match[2]))
