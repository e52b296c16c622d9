"""What the sandbox takes and gives, held to the Bot API's machine-readable specification."""

import json

import msgspec
import pytest
from msgspec import inspect

from telegram_bot.sandbox.methods import METHODS
from tests.harness import Player
from tests.shared import shared_path

PLAIN = {"Integer": int, "String": str, "Boolean": bool}


@pytest.fixture(scope="module")
def api():
    return json.loads(shared_path("telegram/api.json").read_text(encoding="utf-8"))


def fields_of(entry):
    return {field["name"]: field for field in entry.get("fields", [])}


def conforms(api, value, kind):
    if kind in PLAIN:
        return type(value) is PLAIN[kind]
    if kind.startswith("Array of "):
        return type(value) is list and all(conforms(api, each, kind[9:]) for each in value)
    if subtypes := api["types"][kind].get("subtypes"):
        return any(conforms(api, value, subtype) for subtype in subtypes)
    fields = fields_of(api["types"][kind])
    required = {name for name, field in fields.items() if field["required"]}
    return (
        type(value) is dict
        and required <= value.keys() <= fields.keys()
        and all(any(conforms(api, value[key], k) for k in fields[key]["types"]) for key in value)
    )


def check_parameters(api, model, kinds):
    """`model`, a type that the sandbox accepts, is one of the specification's `kinds`."""
    match model:
        case inspect.UnionType(types=(inner, inspect.NoneType())):
            check_parameters(api, inner, kinds)
        case inspect.CollectionType(item_type=inner):
            check_parameters(api, inner, [k[9:] for k in kinds if k.startswith("Array of ")])
        case inspect.StructType(cls=cls):
            assert cls.__name__ in kinds
            entry = api["types"][cls.__name__]
            first, *others = (api["types"][name] for name in entry.get("subtypes", [cls.__name__]))
            extra = [f | {"required": False} for other in others for f in other.get("fields", [])]
            check_fields(api, model, {"fields": [*extra, *first["fields"]]})
        case inspect.DictType():
            assert set(kinds) <= api["types"].keys()
        case _:
            names = {inspect.IntType: "Integer", inspect.BoolType: "Boolean"}
            assert names.get(type(model), "String") in kinds


def check_fields(api, struct, entry):
    theirs = fields_of(entry)
    required = {name for name, field in theirs.items() if field["required"]}
    assert required <= {field.name for field in struct.fields if field.required}
    for field in struct.fields:
        check_parameters(api, field.type, theirs[field.name]["types"])


def test_every_parameter_is_telegrams(api):
    for name, method in METHODS.items():
        check_fields(api, msgspec.inspect.type_info(method), api["methods"][name])


async def test_every_answer_and_update_has_telegrams_shape(api, sandbox, client, ann):
    async def call(method, **params):
        result = (await client.post(method, json=params)).json()["result"]
        assert any(conforms(api, result, kind) for kind in api["methods"][method]["returns"])
        return result

    bo, cy = Player(sandbox, "보", "ko", "bo"), Player(sandbox, "Cy")
    group, forum = ann.create_group("Friday", bo, cy), ann.create_group("Club", forum=True)
    group.admins.add(bo), group.anonymous.add(bo)
    topic = ann.open_topic(forum, "Games")
    content = {
        "chat_id": forum.id,
        "parse_mode": "HTML",
        "reply_markup": {"inline_keyboard": [[{"text": "Go", "callback_data": "go"}]]},
    }
    text = '<b>b</b> <a href="tg://user?id=1">a</a> <tg-time unix="1" format="t">t</tg-time>'
    sent = await call("sendMessage", text=text, message_thread_id=topic.id, **content)
    board = topic.messages[-1]
    await call("editMessageText", text=f"{text}!", message_id=sent["message_id"], **content)
    await call("answerCallbackQuery", callback_query_id=ann.press(board, "go").id)
    ann.edit(ann.say("120", topic, reply_to=board), "130")
    await call("deleteMessages", chat_id=forum.id, message_ids=[board.id])
    ann.press(board, "go"), bo.say("/end", group), ann.upgrade(group)
    ann.close_topic(topic), ann.reopen_topic(topic), ann.block(), ann.unblock()
    for user in sandbox.users:
        await call("getChatMember", chat_id=group.id, user_id=user)
    await call("getChatAdministrators", chat_id=group.id)
    await call("setMyCommands", commands=[{"command": "help", "description": "Help"}])
    await call("setChatMenuButton", menu_button={"type": "default"})
    assert len(await call("getUpdates")) > 15
    await call("setWebhook", url="http://127.0.0.1/hook")
    for method in ("getMe", "getMyCommands", "getWebhookInfo", "deleteWebhook"):
        await call(method)
    assert {logged.method for logged in sandbox.calls} == METHODS.keys()
    assert not conforms(api, sent | {"colour": "red"}, "Message")
