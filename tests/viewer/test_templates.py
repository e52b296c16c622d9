"""A macro sees only its arguments, which is why the Mini App may remember what one drew."""

import pytest
from jinja2 import meta, nodes
from markupsafe import Markup

from core.text import LANGUAGES, Translator
from telegram_bot.mini_app.frames import TEMPLATES
from telegram_bot.mini_app.parts import Parts


def parsed(name):
    return TEMPLATES.parse(TEMPLATES.loader.get_source(TEMPLATES, name)[0])


TREES = {name: parsed(name) for name in TEMPLATES.list_templates(["html"])}
FILES_OF_MACROS = [
    name
    for name, tree in TREES.items()
    if tree.find(nodes.Macro)
    and not name.startswith("sandbox/")
    and not any(isinstance(node, nodes.Output) and node.find(nodes.Name) for node in tree.body)
    and not tree.find(nodes.Extends)
]


@pytest.mark.parametrize("name", FILES_OF_MACROS)
def test_a_macro_is_given_all_that_it_shows_in_any_branch(name):
    outside = meta.find_undeclared_variables(TREES[name])
    for macro in TREES[name].find_all(nodes.Macro):
        names = [*macro.find_all(nodes.Name)]
        # Jinja counts a name that is set inside an `if` as undeclared too.
        read = {n.name for n in names} - {n.name for n in names if n.ctx != "load"}
        assert not read & outside, macro.name


def test_no_file_of_macros_is_imported_with_a_pages_variables():
    assert {"parts.html", "tichu/seat.html", "kuhhandel/seat.html"} <= {*FILES_OF_MACROS}
    for name, tree in TREES.items():
        imports = tree.find_all((nodes.Import, nodes.FromImport))
        assert not any(node.with_context for node in imports), name


def test_a_part_is_drawn_again_just_when_its_macro_or_an_argument_changes():
    parts, drawn, t = Parts(), [], Translator("en")
    first, second = (lambda t, value, n=n: drawn.append((n, value)) or repr(value) for n in (1, 2))
    for macro, value in (first, 0), (first, 0), (first, False), (first, "<"), (second, "<"):
        assert parts.draw("hand", macro, t, value) == repr(value)
    assert parts.draw("hand", second, t, Markup("<")) == "Markup('<')"
    assert drawn == [(1, 0), (1, False), (1, "<"), (2, "<"), (2, "<")]


def test_each_reader_keeps_their_own_part_until_a_name_changes():
    parts, drawn = Parts(), []

    def name(t):
        drawn.append(t.name(0))
        return drawn[-1]

    readers = [Translator(language, ["Ann"], me) for language in LANGUAGES for me in (0, None)]
    for t in *readers, *readers, Translator("en", ["Bo"]):
        assert parts.draw("name", name, t) == t.name(0)
    assert drawn == ["You", "Ann", "나", "Ann", "Bo"]
