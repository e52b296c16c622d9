"""The screens around a game fit a phone, and Telegram's limits."""

from random import Random

import pytest

from core.tables.actions import lobby, takeovers
from core.tables.actions.play import advance
from core.tables.people.profiles import MOST_TABLES
from core.tables.public.option_words import with_words
from core.tables.public.settings import usual_settings
from core.tables.public.views import Person
from core.text import LANGUAGES
from telegram_bot.screens import attendance, menus
from telegram_bot.screens.controls import owned
from telegram_bot.screens.links import Links
from telegram_bot.screens.lobby import lobby as lobby_screen
from telegram_bot.screens.lobby import lobby_menu
from telegram_bot.screens.parts import units
from telegram_bot.screens.widths import fits

FIRST = 100_000_000
LINKS = Links("hanpan_bot", "https://example.org")


def person(number, name):
    return Person(FIRST + number, number + 1, name, "en", reachable=True)


def seated(command, people, name):
    game, *words = command.split()
    settings = with_words(game, usual_settings(game), words, "en")
    table = lobby.new_table(person(0, name), game, settings, group=1)
    table.id = FIRST
    for number in range(1, people):
        lobby.sit(table, person(number, name))
    return table


def start(table):
    rng = Random(1)
    lobby.start(table, FIRST, fill=True)
    advance(table, lambda game: game.deal(rng), rng)


def screens(table, language, name):
    view = table.view(FIRST)
    tr = view.translator(language)
    yield from (lobby_screen(table.view(), tr, LINKS, "Title"), lobby_menu(view, tr))
    yield from (menus.welcome(tr, private=False), menus.rules_page(tr, table.name, 99))
    if len(table.seats) > table.rules.seats(table.settings.options)[-1]:
        return
    start(table)
    table.amend(seat := table.seated(FIRST + 1), away=True)
    takeovers.claim(table, person(50, name), seat)
    table.state.host = FIRST + 1
    table.state.end_votes = [table.seated(FIRST)]
    view = table.view(FIRST)
    tr = view.translator(language)
    yield from (attendance.table_menu(view, tr), attendance.nudge(view, tr))
    yield attendance.which_seat(view, range(len(view.seats)), tr)
    yield attendance.claim_question(view, view.claims[0], tr)
    yield from (menus.which_table([view], tr, ["end"]), menus.my_tables([(view, "")] * 2, language))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("command", "people"),
    [("kuhhandel", 2), ("tichu 10000", 3), ("tichu", 5), ("tichu seigneur 20", 12)],
)
def test_no_label_is_cut_and_every_button_can_carry_its_owner(command, people, language):
    name = "김수한무거북이와두루미삼천갑자동방삭"
    for screen in screens(seated(command, people, name), language, name):
        assert [row for row in screen.rows if not fits(row)] == []
        buttons = [button for row in owned(screen, FIRST).rows for button in row]
        assert max(len(button.data.encode()) for button in buttons) <= 64


def test_a_list_of_the_fullest_tables_fits_one_message():
    name = "𝐖" * 64
    table = seated("tichu seigneur", 12, name)
    start(table)
    views = [table.view()] * MOST_TABLES
    which = menus.which_table(views, views[0].translator("en"), ["watch"])
    for screen in which, menus.my_tables([(view, name) for view in views], "en"):
        assert 2000 < units(screen.text.striptags()) <= 4096
