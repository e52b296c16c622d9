"""Jinja2 pages. A package, so that they are installed with the code.

A file of macros is imported without context, so a macro sees only its arguments and constants.
"""

import re
from collections.abc import MutableMapping
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from jinja2.ext import Extension


class Unindented(Extension):
    """Indentation is a third of a board, and every watcher is sent one for every move."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        # One space stays, since it may be all that parts two words.
        return re.sub(r"(?m)^ +", " ", source)


class _Environment(Environment):
    def join_path(self, template: str, parent: str) -> str:
        """All score sheets share one folder."""
        return re.sub(r"^\w+_sheet/", "sheet/", template)

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Every render and import goes through them, which is slow in Jinja's own ChainMap."""
        return {**self.globals, **d} if d else self.globals


def environment(folder: str = "") -> Environment:
    """It escapes all that it is given, and fails on a name that it is not given."""
    return _Environment(
        loader=PackageLoader(__name__, folder),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
