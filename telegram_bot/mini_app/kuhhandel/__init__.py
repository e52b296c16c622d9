"""Kuhhandel in the Mini App."""

from telegram_bot.mini_app import GameControls, GameSections
from telegram_bot.mini_app.kuhhandel.controls import KuhhandelControls
from telegram_bot.mini_app.kuhhandel.sections import KuhhandelSections

CONTROLS: GameControls = KuhhandelControls()
SECTIONS: type[GameSections] = KuhhandelSections
