"""A file of macros is built once, and serves every page."""

import pytest
from jinja2 import DictLoader, UndefinedError

from templates import environment


def page_with(macros):
    pages = environment()
    pages.loader = DictLoader(
        {"macros": macros, "page": '{% import "macros" as m %}{{ m.show() }}'}
    )
    return pages.get_template("page")


def test_a_macro_sees_the_page_that_is_being_drawn_and_no_earlier_one():
    page = page_with("{% macro show() %}{% for n in (1,) %}{{ name() }}{% endfor %}{% endmacro %}")
    assert [page.render(name=lambda n=n: n) for n in ("Ann", "<b>")] == ["Ann", "&lt;b&gt;"]
    with pytest.raises(UndefinedError):
        page.render()


def test_the_first_pages_variables_cannot_stay_behind_in_a_file_of_macros():
    page = page_with("{% set kept = hand %}{% macro show() %}{{ kept }}{% endmacro %}")
    with pytest.raises(UndefinedError):
        page.render(hand="the Dragon")
