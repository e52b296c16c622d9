"""A view becomes text and buttons. Each game's package exports its `SCREENS`."""

from core.games import View, plugged_in
from telegram_bot.screens.protocol import GameScreens


def screens_of(game: str) -> GameScreens[View]:
    screens: GameScreens[View] = plugged_in("telegram_bot.screens", game, "SCREENS")
    return screens
