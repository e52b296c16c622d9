import json

import pytest

from telegram_bot.mini_app.init_data import LIFE, account_of, sign, verified
from tests.shared import shared_path

TOKEN, NOW = "42:TEST", 1_800_000_000
FIELDS = {"auth_date": str(NOW), "user": '{"id":7,"first_name":"민 + \\/ &"}'}


def test_the_published_vectors():
    vectors = json.loads(shared_path("telegram/init-data.json").read_text(encoding="utf-8"))
    cases = vectors["published"]["cases"] + vectors["ours"]["cases"]
    verdicts = [verified(case["init_data"], case["token"]) is not None for case in cases]
    assert verdicts == [case["valid"] for case in cases] and len(set(verdicts)) == 2


def test_it_names_its_user_for_a_day():
    signed = sign(FIELDS, TOKEN)
    ages = -3600, -60, 0, LIFE, LIFE + 1
    assert [account_of(signed, TOKEN, NOW + age) for age in ages] == [None, 7, 7, 7, None]


@pytest.mark.parametrize(
    "init_data",
    [
        sign(FIELDS, "43:OTHER"),
        sign(FIELDS, TOKEN).replace("%3A7", "%3A8"),
        sign(FIELDS, TOKEN) + "&user=%7B%22id%22%3A8%7D",
        sign(FIELDS, TOKEN) + "&hash=0",
        sign({"auth_date": str(NOW)}, TOKEN),
        sign({"user": FIELDS["user"]}, TOKEN),
        sign(FIELDS | {"user": '{"id":"7"}'}, TOKEN),
        sign(FIELDS | {"user": "{"}, TOKEN),
        sign(FIELDS | {"auth_date": "soon"}, TOKEN),
        "hash=é&user=%ff",
        "",
    ],
)
def test_anything_else_names_nobody(init_data):
    assert account_of(init_data, TOKEN, NOW) is None
