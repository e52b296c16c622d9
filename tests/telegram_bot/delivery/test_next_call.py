"""Delivery's two decisions, which call is next and when to notify, as tables of cases."""

from types import SimpleNamespace

import pytest
from markupsafe import Markup

from telegram_bot.delivery.message_state import MessageState, digest_of
from telegram_bot.delivery.next_api_call import Action, next_call
from telegram_bot.delivery.notifications import notify_at
from telegram_bot.delivery.reader import Reader
from telegram_bot.screens.parts import Button, Screen
from telegram_bot.screens.table import Display, Notification

SAME = Display(Screen(Markup("Ann bids 10")), Notification(), told=1)
NEW_TEXT = SAME._replace(screen=Screen(Markup("Bo bids 20")))
NEW_BUTTON = SAME._replace(screen=Screen(SAME.screen.text, [[Button("Pass", "m:1")]]))
NEWS = NEW_TEXT._replace(told=2, news=(Markup("Round 2: 65 to 35"),))
UP_TO_DATE = {"message": 7, "digest": digest_of(SAME.screen), "news": 1}

CALLS = {
    # How the chat differs from UP_TO_DATE, what it should show, whether to notify, and the call.
    "nothing has changed": ({}, SAME, False, None),
    "the text has changed": ({}, NEW_TEXT, False, Action.EDIT),
    "only a button has changed": ({}, NEW_BUTTON, False, Action.EDIT),
    "what it says is not known": ({"digest": ""}, SAME, False, Action.EDIT),
    "there is no message": ({"message": 0}, SAME, False, Action.SEND),
    "it must move down": ({"needs_repost": True}, SAME, False, Action.SEND),
    "moving down spares an edit": ({"needs_repost": True}, NEW_TEXT, False, Action.SEND),
    "an edit cannot notify": ({}, NEW_TEXT, True, Action.NOTIFY),
    "a reminder needs no change": ({}, SAME, True, Action.NOTIFY),
    "a first message can notify": ({"message": 0}, SAME, True, Action.NOTIFY),
    "news goes above the screen": ({"needs_repost": True}, NEWS, True, Action.SEND_NEWS),
    "news is told once": ({"news": 2}, NEWS, False, Action.EDIT),
    "a newcomer gets no old news": ({"news": None, "message": 0}, NEWS, False, Action.SEND),
    "an old message is deleted": ({"to_delete": [3]}, SAME, False, Action.DELETE_OLD),
    "deleting waits for an edit": ({"to_delete": [3]}, NEW_TEXT, False, Action.EDIT),
    "the reader has left": ({"message": 0, "to_delete": [7]}, None, False, Action.DELETE_OLD),
    "and their message is gone": ({"message": 0}, None, False, None),
}


@pytest.mark.parametrize(("chat", "wanted", "notify", "call"), CALLS.values(), ids=CALLS)
def test_the_next_call(chat, wanted, notify, call):
    assert next_call(MessageState(**UP_TO_DATE | chat), wanted, notify=notify) is call


NOW, ASKED = 100, 98
BID, PAY = Notification("bid4", patient=True), Notification("pay6", patient=True)
HURRY = Notification("bid4", "!")

NOTIFICATIONS = {
    # What the reader has done, the notification that follows BID, and when it is sent.
    "nothing is asked": ({}, Notification(), None),
    "it was sent already": ({}, BID, None),
    "they never tapped": ({}, PAY, NOW),
    "they tapped long ago": ({"tapped_at": ASKED - 31}, PAY, NOW),
    "they may still be looking": ({"tapped_at": ASKED - 29}, PAY, ASKED + 8),
    "they have tapped since": ({"tapped_at": ASKED + 1}, PAY, None),
    "it cannot wait": ({"tapped_at": ASKED + 1}, PAY._replace(patient=False), NOW),
    "a warning": ({"notified_at": NOW - 9}, HURRY, NOW),
    "a warning just after its question": ({"notified_at": NOW - 7}, HURRY, None),
}


@pytest.mark.parametrize(("reader", "new", "at"), NOTIFICATIONS.values(), ids=NOTIFICATIONS)
def test_when_to_notify(reader, new, at):
    clock = SimpleNamespace(now=lambda: NOW, span=lambda seconds: seconds)
    assert notify_at(clock, Reader(coming_since=ASKED, **reader), new, BID) == at
