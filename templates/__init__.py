"""Jinja2 pages. A package, so that they are installed with the code.

A file of macros is imported without context, so a macro sees only its arguments and constants.
"""

import re

from jinja2 import Environment, PackageLoader, StrictUndefined


class _Environment(Environment):
    def join_path(self, template: str, parent: str) -> str:
        """All score sheets share one folder."""
        return re.sub(r"^\w+_sheet/", "sheet/", template)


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
