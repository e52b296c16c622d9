"""Kuhhandel in the Mini App."""

from telegram_bot.mini_app import GameControls
from telegram_bot.mini_app.kuhhandel.controls import KuhhandelControls

CONTROLS: GameControls = KuhhandelControls()
