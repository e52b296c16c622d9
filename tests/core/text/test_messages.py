"""The Fluent files, all together."""

import ast as python
import re
from collections import Counter, defaultdict
from functools import cache
from itertools import product
from pathlib import Path

import pytest
from fluent.syntax import ast, parse
from fluent.syntax.serializer import serialize_pattern
from fluent.syntax.visitor import Visitor

import core.text
from core.games import GAMES
from core.text import LANGUAGES

FOLDER = Path(core.text.__file__).parent

every_language = pytest.mark.parametrize("language", LANGUAGES)


@cache
def entries(language):
    paths = sorted(FOLDER.rglob(f"*.{language}.ftl"))
    return [entry for path in paths for entry in parse(path.read_text("utf-8")).body]


def messages(language):
    return {entry.id.name: entry for entry in entries(language) if isinstance(entry, ast.Message)}


class References(Visitor):
    def __init__(self, message):
        self.variables, self.messages, self.functions = set(), set(), set()
        self.visit(message)

    def visit_VariableReference(self, node):
        # English needs "a cow" and "two cows" where Korean has one word.
        self.variables.add(node.id.name.removesuffix("s"))

    def visit_MessageReference(self, node):
        self.messages.add(node.id.name)

    def visit_FunctionReference(self, node):
        self.functions.add(node.id.name)
        self.generic_visit(node)


def test_every_file_is_in_a_language_that_is_loaded():
    assert {path.suffixes[-2][1:] for path in FOLDER.rglob("*.ftl")} == set(LANGUAGES)


@every_language
def test_no_file_holds_anything_that_fluent_would_skip(language):
    assert [entry.content for entry in entries(language) if isinstance(entry, ast.Junk)] == []


@every_language
def test_no_message_is_defined_twice(language):
    names = Counter(entry.id.name for entry in entries(language) if hasattr(entry, "id"))
    assert [name for name, count in names.items() if count > 1] == []


@every_language
def test_a_message_refers_only_to_what_exists(language):
    known = messages(language)
    for name, message in known.items():
        used = References(message)
        assert used.messages <= known.keys() and used.functions <= {"JOSA", "CAP", "NUMBER"}, name


def test_both_languages_have_the_same_messages():
    english, korean = map(messages, LANGUAGES)
    assert english.keys() ^ korean.keys() == set()


@pytest.mark.parametrize("game", GAMES)
def test_nothing_is_worded_twice(game):
    """In both languages, among a game's messages and the common ones. Refer to the first."""
    known, others = [*map(messages, LANGUAGES)], tuple(f"{g}-" for g in GAMES if g != game)
    by_wording = defaultdict(list)
    for name in known[0]:
        wording = tuple(serialize_pattern(each[name].value).strip() for each in known)
        if not (name.startswith(others) or re.fullmatch(r"{ [\w$-]+ }", wording[0])):
            by_wording[wording].append(name)
    assert [names for names in by_wording.values() if names[1:]] == []


def sources(pattern):
    for folder in "core", "telegram_bot", "viewer", "templates":
        yield from (p.read_text("utf-8") for p in (FOLDER.parents[1] / folder).rglob(pattern))


def spellings(node):
    """Each string that an expression can be, as far as the source alone tells."""
    match node:
        case python.Constant(str(text)):
            return [text]
        case python.IfExp(_, one, other):
            return spellings(one) + spellings(other)
        case python.FormattedValue(value):
            return spellings(value)
        case python.JoinedStr(parts):
            return ["".join(each) for each in product(*map(spellings, parts))]
    return []


@cache
def calls():
    """Each message that Python asks for by name, and the names of its arguments."""
    wording = re.compile(r"(.*\.)?(\w+_tr|tr?)|Refusal|Unreadable|Unusable")
    return [
        (name, {keyword.arg for keyword in node.keywords})
        for source in sources("*.py")
        for node in python.walk(python.parse(source))
        if isinstance(node, python.Call) and node.args
        for name in spellings(node.args[0])
        if wording.fullmatch(python.unparse(node.func))
    ]


def test_every_message_that_the_source_names_exists():
    named = re.compile(r"""\btr?\(["']([\w-]+)["'][,)]""")
    in_templates = {name for source in sources("*.html") for name in named.findall(source)}
    in_python = {name for name, _ in calls()}
    assert len(in_templates) > 100 and len(in_python) > 200
    assert (in_templates | in_python) - messages("en").keys() == set()


class Shown(References):
    """Leaves out selectors: English chooses by number and person where Korean need not."""

    def visit_SelectExpression(self, node):
        self.visit(node.variants)


def variables_used(name, known):
    """By the message itself, and by those that it includes."""
    used = References(known[name])
    return used.variables.union(*(variables_used(other, known) for other in used.messages))


def test_what_one_language_shows_the_other_uses():
    english, korean = map(messages, LANGUAGES)
    dropped = {
        (name, variable)
        for name in english.keys() & korean.keys()
        for one, other in ((english, korean), (korean, english))
        for variable in Shown(one[name]).variables - variables_used(name, other)
    }
    assert not dropped, sorted(dropped)


@every_language
def test_a_message_is_given_all_that_it_shows(language):
    known = messages(language)
    missing = {
        (name, variable)
        for name, given in calls()
        if None not in given  # Which stands for `**facts`.
        for variable in Shown(known[name]).variables - {each.removesuffix("s") for each in given}
    }
    assert not missing, sorted(missing)
