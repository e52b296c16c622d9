"""Tichu in the Mini App."""

from telegram_bot.mini_app import GameControls
from telegram_bot.mini_app.tichu.controls import TichuControls

CONTROLS: GameControls = TichuControls()
