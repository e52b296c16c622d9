import pytest

from telegram_bot.sandbox.chats import BOT, Chat
from telegram_bot.sandbox.demo.message_html import formatted
from telegram_bot.sandbox.markup import read_text


def drawn(html):
    message = Chat(1, "private", "Ann", []).add(BOT, 0)
    message.text, message.entities = read_text(html, "HTML")
    return formatted(message)


@pytest.mark.parametrize(
    "html",
    [
        "🐄 <b>소 <i>🐖</i></b><i>x</i> y",
        "<b><i>both</i></b>",
        "&lt;script&gt;alert(1)&lt;/script&gt; &amp; 10/20 and/or",
    ],
)
def test_formatting_is_kept_and_text_stays_text(html):
    assert drawn(html) == html


def test_commands_and_addresses_can_be_tapped():
    html = drawn("See http://127.0.0.1:8080/t/ab, or /help@hanpan_bot.")
    assert '<a href="http://127.0.0.1:8080/t/ab"' in html
    assert 'data-say="/help@hanpan_bot"' in html


def test_only_a_web_address_becomes_a_link():
    assert drawn('<a href="javascript:x">/Ann</a>') == '<span class="link">/Ann</span>'
    assert "data-follow" in drawn('<a href="https://t.me/hanpan_bot?start=x">Join</a>')
