"""What holds the parts apart, beyond the imports that import-linter checks."""

import ast
import re
import subprocess
import sys
from pathlib import Path

import pytest

from core.games import GAMES

ROOT = Path(__file__).parents[2]
PACKAGES = ("core", "telegram_bot", "templates", "viewer")
A_GAME = re.compile("|".join(GAMES), re.IGNORECASE)


def sources(*suffixes):
    paths = (path for package in PACKAGES for path in (ROOT / package).rglob("*"))
    return sorted(path.relative_to(ROOT) for path in paths if path.suffix in suffixes)


def code_of(path):
    """A module without its comments and docstrings, which may speak of whatever they like."""
    tree = ast.parse((ROOT / path).read_text(encoding="utf-8"))
    for node in ast.walk(tree):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            node.value.value = ""
    return ast.unparse(tree)


def test_no_code_outside_a_games_own_packages_names_it():
    naming = []
    # A migration is about the games that its release had.
    for path in (path for path in sources(".py", ".js", ".html") if "migrations" not in path.parts):
        text = code_of(path) if path.suffix == ".py" else (ROOT / path).read_text(encoding="utf-8")
        naming += [(path, name) for name in A_GAME.findall(text) if name.lower() not in str(path)]
    assert naming == []


@pytest.mark.parametrize("layer", ["core/text", "telegram_bot/screens", "viewer", "templates"])
@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_one_name_in_each_layer_that_it_must_have(game, layer):
    assert list((ROOT / layer).glob(f"{game}*"))


def test_rules_have_no_input_no_clock_and_no_dice_of_their_own():
    impure = re.compile(
        r"^(import|from) (os|sys|time|datetime|secrets|asyncio|logging)\b|^import random"
        r"|^from random import (?!Random$)|\b(open|print|Random)\(",
        re.MULTILINE,
    )
    rules = [path for path in sources(".py") if path.parts[:2] == ("core", "games")]
    assert [path for path in rules if impure.search(code_of(path))] == []


def test_importing_the_core_loads_only_the_libraries_that_read_records():
    # Beautiful Soup comes first, since it loads whichever optional parsers are installed.
    script = (
        "import sys, bs4; before = set(sys.modules); import core;"
        "print(*{name.split('.')[0] for name in set(sys.modules) - before})"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    libraries = {name for name in loaded if "cython" not in name} - sys.stdlib_module_names
    assert libraries <= {"core", "msgspec", "typing_extensions"}
