"""Jinja2 pages. A package, so that they are installed with the code.

A file of macros is imported plainly, so Jinja builds it once, and its macros see the variables of
whichever page is being drawn. Importing `with context` would build it again for every page.
"""

import contextvars
from collections.abc import Callable, Mapping
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined, Template
from jinja2.environment import TemplateModule
from jinja2.runtime import Context
from jinja2.utils import missing

_page = contextvars.ContextVar[Mapping[str, object]]("page")


class _Context(Context):
    def resolve_or_missing(self, key: str) -> Any:
        if key in self.vars:
            return self.vars[key]
        return self.parent[key] if key in self.parent else _page.get({}).get(key, missing)

    def call(self, function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        """None of our functions takes Jinja's context, and asking each one is a fifth of a page."""
        kwargs.pop("_loop_vars", None)
        kwargs.pop("_block_vars", None)
        return function(*args, **kwargs)


class _Template(Template):
    def render(self, *args: Any, **kwargs: Any) -> str:
        token = _page.set(variables := dict(*args, **kwargs))
        try:
            return super().render(variables)
        finally:
            _page.reset(token)

    def make_module(self, *args: Any, **kwargs: Any) -> TemplateModule:
        """The module outlives the page, so its top level must not see one player's variables."""
        return contextvars.Context().run(super().make_module, *args, **kwargs)


class _Environment(Environment):
    context_class, template_class = _Context, _Template

    def make_globals(self, d: Mapping[str, Any] | None) -> dict[str, Any]:
        """Every import goes through them all, which is slow with Jinja's `ChainMap`."""
        return {**self.globals, **(d or {})}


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
