"""Kuhhandel in the chat."""

from collections.abc import Sequence

from markupsafe import Markup

from core.games import Event, Refusal
from core.games.kuhhandel import SET, KuhhandelView
from core.games.kuhhandel.events import Completed
from core.text.kuhhandel import EMOJI, NARRATOR
from telegram_bot.screens.kuhhandel import bidding, picking, questions, table
from telegram_bot.screens.kuhhandel.table import KuhhandelScene
from telegram_bot.screens.parts import Button, Screen, lines, paragraphs
from telegram_bot.screens.scene import GameScreens, Meaning, Reaction


class KuhhandelScreens:
    def board(self, scene: KuhhandelScene) -> Screen:
        rows = bidding.shared_rows(scene) or questions.shared_rows(scene)
        return Screen(table.overview(scene), rows)

    def hand(self, scene: KuhhandelScene) -> Screen:
        question, rows = bidding.screen(scene) or picking.screen(scene) or questions.screen(scene)
        return Screen(
            paragraphs(table.overview(scene), lines(*table.secrets(scene), question)), rows
        )

    def peek(self, scene: KuhhandelScene) -> str:
        return "\n".join(table.secrets(scene))

    def news(self, scene: KuhhandelScene, event: Event) -> Markup:
        assert isinstance(event, Completed)
        return lines(EMOJI[event.animal] * SET, NARRATOR.tell(event, scene.tr))

    def standings(self, scene: KuhhandelScene) -> Markup:
        return table.standings(scene)

    def tap(self, scene: KuhhandelScene, meaning: Meaning) -> Reaction:
        for part in (bidding, picking, questions):
            reaction: Reaction | None = part.tap(scene, meaning)
            if reaction:
                return reaction
        raise Refusal("button-unknown")

    def typed(self, scene: KuhhandelScene, text: str) -> Sequence[Button]:
        if buttons := bidding.typed(scene, text) or picking.typed(scene, text):
            return buttons
        raise Refusal("kuhhandel-typed-unasked")


SCREENS: GameScreens[KuhhandelView] = KuhhandelScreens()
