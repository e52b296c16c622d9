import asyncio

import pytest
from telegram import InlineKeyboardButton as Button
from telegram import InlineKeyboardMarkup as Keyboard
from telegram.error import BadRequest

from tests.harness import Player


async def test_html_becomes_entities_counted_in_utf16(bot, ann):
    sent = await bot.send_message(
        ann.id,
        f'🐄 <b>A &amp; <i>B</i></b> <a href="tg://user?id={ann.id}">&lt;Ann&#39;s&gt;</a> '
        '<tg-time unix="1800000090" format="r">soon</tg-time> <code>&nbsp;</code>',
        parse_mode="HTML",
    )
    assert sent.text == "🐄 A & B <Ann's> soon &nbsp;"
    assert [(entity.type, text) for entity, text in sent.parse_entities().items()] == [
        ("bold", "A & B"),
        ("italic", "B"),
        ("text_link", "<Ann's>"),
        ("date_time", "soon"),
        ("code", "&nbsp;"),
    ]


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("1 < 2", "unsupported start tag"),
        ("I <3 cows", "unsupported start tag"),
        ("a<br>b", 'unsupported start tag "br"'),
        ("<b>open", "can't find end tag"),
        ("<b><i>x</b></i>", "unmatched end tag"),
        ('<tg-time unix="1" format="rt">x</tg-time>', "date format"),
        ("<b> </b>", "text is empty"),
        ("x" * 4097, "too long"),
    ],
    ids=lambda value: value[:20],
)
async def test_bad_text_fails_the_whole_message(bot, ann, text, why):
    with pytest.raises(BadRequest, match=f"(?i){why}"):
        await bot.send_message(ann.id, text, parse_mode="HTML")
    assert len(ann.private.messages) == 1


async def test_the_largest_message_passes(bot, ann):
    rows = [[Button("x", callback_data="소" * 21 + "x")] * size for size in [8] * 12 + [4]]
    await bot.send_message(ann.id, f"<b>{'x' * 4096}</b>", "HTML", reply_markup=Keyboard(rows))
    assert len(ann.private.messages[-1].keyboard.buttons) == 100


@pytest.mark.parametrize(
    ("rows", "why"),
    [
        ([[Button("x", callback_data="소" * 22)]], "data_invalid"),
        ([[Button("x", callback_data="x")] * 9], "too long"),
        ([[Button("x", callback_data="x")]] * 101, "too long"),
        ([[Button("x")]], "text buttons"),
        ([[Button("x", url="http://localhost:8080/t/x")]], "wrong http url"),
        ([[Button("x", url="http://127.0.0.1:8080/t/x")]], "wrong http url"),
        ([[Button("x", callback_data="x", style="pink")]], "pink"),
    ],
)
async def test_a_bad_button_fails_the_whole_message(bot, ann, rows, why):
    with pytest.raises(BadRequest, match=f"(?i){why}"):
        await bot.send_message(ann.id, "hello", reply_markup=Keyboard(rows))


async def test_an_edit_must_change_something_that_is_still_there(bot, ann):
    keyboard = Keyboard([[Button("Pass", callback_data="m:pass")]])
    sent = await bot.send_message(ann.id, "Your bid?", reply_markup=keyboard)
    with pytest.raises(BadRequest, match="not modified"):
        await sent.edit_text("Your bid? ", reply_markup=keyboard)
    await sent.edit_text("Your bid?")
    assert not ann.private.messages[-1].keyboard.buttons
    ann.delete(ann.private.messages[-1])
    with pytest.raises(BadRequest, match="to edit not found"):
        await sent.edit_text("Sold")


async def test_a_bot_deletes_only_its_own_and_only_for_two_days(bot, ann, group):
    old, new = [(await bot.send_message(group.id, text)).id for text in ("old", "new")]
    await bot.delete_messages(group.id, [new, 99])
    assert group.messages[-1].text == "old"
    with pytest.raises(BadRequest, match="can't be deleted"):
        await bot.delete_messages(group.id, [ann.say("mine", group).id])
    await asyncio.sleep(49 * 3600)
    with pytest.raises(BadRequest, match="can't be deleted"):
        await bot.delete_messages(group.id, [old])


async def test_a_tap_is_answered_once_briefly_and_soon(bot, ann):
    first, second = [ann.press(ann.private.messages[0], "x") for _ in range(2)]
    with pytest.raises(BadRequest, match="too_long"):
        await bot.answer_callback_query(first.id, "x" * 201)
    await bot.answer_callback_query(first.id, "120", show_alert=True)
    assert (first.text, first.alert) == ("120", True)
    with pytest.raises(BadRequest, match="too old"):
        await bot.answer_callback_query(first.id)
    await asyncio.sleep(16)
    with pytest.raises(BadRequest, match="too old"):
        await bot.answer_callback_query(second.id)


async def test_an_answer_may_open_only_a_deep_link_to_the_bot(sandbox, bot, group):
    bo = Player(sandbox, "Bo")
    query = bo.press(group.messages[0], "join")
    for url in ("https://example.org", f"{bot.link}?start=a.b", f"{bot.link}?start={'a' * 65}"):
        with pytest.raises(BadRequest, match="Url_invalid"):
            await bot.answer_callback_query(query.id, url=url)
    await bot.answer_callback_query(query.id, url=f"{bot.link}?start=join-7")
    assert [message.text for message in bo.private.messages] == ["/start join-7"]


async def test_json_and_query_strings_work_and_mistakes_are_logged(sandbox, client, ann):
    assert (await client.post("sendMessage", json={"chat_id": ann.id, "text": "1"})).is_success
    assert (await client.get("sendMessage", params={"chat_id": ann.id, "text": "2"})).is_success
    await client.post("sendMessage", data={"chat_id": ann.id})
    await client.post("sendMessage", data={"chat_id": "{", "text": "3"})
    await client.post("sendDice")
    await client.post("http://127.0.0.1/bot1:revoked/getMe")
    assert [message.text for message in ann.private.messages] == ["/start", "1", "2"]
    assert [call.refusal.code for call in sandbox.refusals] == [400, 400, 404, 401]
