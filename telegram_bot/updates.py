"""Reading Telegram's updates one by one, so that one which cannot be read stops no other."""

import logging
from typing import Any

from telegram import Bot, Update

log = logging.getLogger(__name__)


def parse_update(fields: dict[str, Any], bot: Bot) -> Update | None:
    """`None` if the library cannot read it. It holds people's words, so only its id is logged."""
    try:
        return Update.de_json(fields, bot)
    except Exception as error:
        kind = type(error).__name__
        log.warning("Update %d cannot be read (%s), and was skipped", fields["update_id"], kind)
        return None
