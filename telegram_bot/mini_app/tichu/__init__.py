"""Tichu in the Mini App."""

from telegram_bot.mini_app import GameControls, GameSections
from telegram_bot.mini_app.tichu.controls import TichuControls
from telegram_bot.mini_app.tichu.sections import TichuSections

CONTROLS: GameControls = TichuControls()
SECTIONS: type[GameSections] = TichuSections
