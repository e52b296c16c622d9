"""Messages by name, from every `*.en.ftl` and `*.ko.ftl` under this package."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from fluent.runtime import FluentBundle, FluentResource

from core.games import Seat
from core.text.korean import with_particle

LANGUAGES = ("en", "ko")


def language_for(tag: str | None) -> str:
    """The language that we speak to someone whose app says `tag`, such as `ko-KR`."""
    code = (tag or "")[:2].lower()
    return code if code in LANGUAGES else LANGUAGES[0]


def _josa(word: object, particle: str) -> str:
    return with_particle(f"{word:,}" if isinstance(word, int) else str(word), particle)


@cache
def _bundle(language: str) -> FluentBundle:
    functions: dict[str, Any] = {"JOSA": _josa}
    bundle = FluentBundle([language], functions=functions, use_isolating=False)
    for path in sorted(Path(__file__).parent.rglob(f"*.{language}.ftl")):
        bundle.add_resource(FluentResource(path.read_text(encoding="utf-8")))
    return bundle


# Fluent is slow, and every screen of a table repeats most of the last one's lines.
@lru_cache(maxsize=8192)
def _format(language: str, key: str, arguments: tuple[tuple[str, object], ...]) -> str:
    bundle = _bundle(language)
    pattern = bundle.get_message(key).value
    assert pattern is not None
    text, errors = bundle.format_pattern(pattern, dict(arguments))
    if errors:
        raise LookupError(f"{language} message {key}: {errors[0]!r}")
    return str(text)


@dataclass(frozen=True)
class Translator:
    """Speaks one language to one reader. All that it says is plain text, still to be escaped."""

    language: str
    names: Sequence[str] = ()
    """The players, by seat."""
    me: Seat | None = None

    def __call__(self, key: str, /, **arguments: object) -> str:
        return _format(self.language, key, tuple(arguments.items()))

    def knows(self, key: str) -> bool:
        return _bundle(self.language).has_message(key)
