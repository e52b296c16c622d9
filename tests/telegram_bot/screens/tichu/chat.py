"""A game of Tichu played through its screens, with no Telegram and no table around it."""

import html
import re
from collections import defaultdict

from core.games import Move, new_game
from core.text import Translator
from telegram_bot.screens.scene import Meaning, Scene
from telegram_bot.screens.tichu import SCREENS
from tests.contract.playing import NAMES
from tests.telegram_bot.screens.tichu.finger import next_step

LONGEST_TABLE_ID = 999_999_999


class Chat:
    def __init__(self, game, language="en", names=NAMES):
        self.game, self.language, self.names = game, language, names
        self.drafts, self.orders = {}, defaultdict(dict)

    @classmethod
    def of(cls, record, **how):
        return cls(new_game("tichu", len(record.players), record.options), **how)

    def scene(self, seat):
        view, draft = self.game.view(seat), self.drafts.get(seat)
        draft = draft if draft and view.is_open(draft.prompt) else None
        tr = Translator(self.language, self.names, seat)
        return Scene(LONGEST_TABLE_ID, view, tr, draft, self.orders[seat])

    def screen(self, seat):
        return (SCREENS.board if seat is None else SCREENS.hand)(self.scene(seat))

    def text(self, seat):
        return html.unescape(re.sub("<.*?>", "", self.screen(seat).text))

    def rows(self, seat):
        return [[button.label for button in row] for row in self.screen(seat).rows]

    def button(self, seat, label):
        return next(key for row in self.screen(seat).rows for key in row if key.label == label)

    def press(self, seat, button, scene=None):
        scene, meaning = scene or self.scene(seat), Meaning.parse(button.data)
        assert scene.view.is_open(meaning.prompt)
        reaction = SCREENS.tap(scene, meaning)
        if reaction.move:
            self.game.apply(reaction.move)
        self.drafts[seat] = reaction.draft
        self.orders[seat] |= {**reaction.orders, **reaction.habits}
        return reaction

    def tap(self, seat, *labels):
        """Press the buttons with these labels; the last one's reaction."""
        return [self.press(seat, self.button(seat, label)) for label in labels][-1]

    def typed(self, seat, text):
        return SCREENS.typed(self.scene(seat), text)

    def make(self, text, watch=lambda screen: None):
        """Make a move of the notation by buttons, showing `watch` each screen on the way."""
        move = Move.parse(text)
        if move.seat is None:
            return self.game.apply(move)
        for _ in range(25):
            scene = self.scene(move.seat)
            watch(screen := SCREENS.hand(scene))
            button = next_step(move, scene.view, scene.draft, screen)
            if made := self.press(move.seat, button, scene).move:
                return made
        raise AssertionError(f"the buttons never made {move}")
