"""The baseline: a python-telegram-bot handler that only makes the calls that a file lists.

A tap's data is its number in the file. Its connection pool is the same as Hanpan's.
"""

import json
import os
import sys
from pathlib import Path

import httpx
from telegram import InlineKeyboardButton, InlineKeyboardMarkup, LinkPreviewOptions
from telegram.ext import ApplicationBuilder, CallbackQueryHandler
from telegram.request import HTTPXRequest

NO_PREVIEW = LinkPreviewOptions(is_disabled=True)


async def make(bot, method, call):
    if method == "deleteMessages":
        return await bot.delete_messages(**call)
    rows = call.pop("reply_markup", {}).get("inline_keyboard", [])
    keyboard = InlineKeyboardMarkup([[InlineKeyboardButton(**key) for key in row] for row in rows])
    call |= {"reply_markup": keyboard if rows else None, "link_preview_options": NO_PREVIEW}
    return await (bot.send_message if method == "sendMessage" else bot.edit_message_text)(**call)


async def tapped(update, context):
    for method, call in CALLS[int(update.callback_query.data)]:
        await make(context.bot, method, call)
    await update.callback_query.answer()


async def announce(application):
    print("running", flush=True)


if __name__ == "__main__":
    CALLS = json.loads(Path(sys.argv[1]).read_bytes())
    limits = httpx.Limits(max_connections=64, max_keepalive_connections=20)
    builder = ApplicationBuilder().token(os.environ["HANPAN_TOKEN"]).post_init(announce)
    builder.base_url(f"{os.environ['HANPAN_API_URL']}/bot").concurrent_updates(20).job_queue(None)
    application = builder.request(HTTPXRequest(httpx_kwargs={"limits": limits})).build()
    application.add_handler(CallbackQueryHandler(tapped))
    application.run_polling()
