import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.tables.public.names import LONGEST, legible
from core.tables.public.seats import Person, SeatView, named


def seated(names):
    """What a table calls people with these names. `None` is a computer player."""
    people = (
        None if name is None else Person(n, n, name, "en", True) for n, name in enumerate(names)
    )
    seats = tuple(SeatView("", person, None, False, False) for person in people)
    return tuple(seat.name for seat in named(seats))


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("  Ann \n Lee ", "Ann Lee"),
        ("\u202eAnn\u200f", "Ann"),
        ("\u3164\u2800\u200b\ufe0f", ""),
        ("👩‍🌾", "👩‍🌾"),
        ("x" + "\u0336" * 50, "x\u0336\u0336"),
        ("a" * 40, "a" * (LONGEST - 1) + "…"),
        ("שרה", "\u2068שרה\u2069"),
    ],
)
def test_a_name_is_made_legible(name, shown):
    assert legible(name) == shown


def test_names_that_look_alike_are_numbered():
    assert seated(["Bo", "bo", "Ｂｏ", "Bo (2)"]) == ("Bo", "bo (2)", "Ｂｏ (3)", "Bo (2) (2)")


def test_a_person_cannot_pass_for_a_computer_at_the_same_table():
    assert seated([None, "🤖Bori", ""]) == ("🤖Bori", "🤖Bori (2)", "#3")


@settings(derandomize=True, database=None, deadline=None)
@given(st.lists(st.none() | st.text(), max_size=12))
def test_any_names_come_out_visible_and_different(names):
    shown = seated(names)
    assert len(set(shown)) == len(names)
    assert all(name.strip() and "\n" not in name for name in shown)
