"""A game of Tichu played through its screens, with no Telegram and no table around it."""

import html
import re
from collections import defaultdict
from dataclasses import replace

from core.games import Move, new_game
from core.games.tichu import RULES
from core.tables.actions.play import assessed
from core.text import Translator
from telegram_bot.screens.protocol import CallbackData, ScreenContext
from telegram_bot.screens.tichu import SCREENS
from tests.contract.playing import NAMES
from tests.telegram_bot.screens.tichu.find_button import next_step

LONGEST_TABLE_ID = 999_999_999


class Chat:
    def __init__(self, game, language="en", names=NAMES, **table):
        self.game, self.language, self.names = game, language, names
        self.drafts, self.presets = {}, defaultdict(dict)
        self.table, self.last_moves, self.stand_in_moves = table, defaultdict(int), {}

    @classmethod
    def of(cls, record, **how):
        return cls(new_game("tichu", len(record.players), record.options), **how)

    def ctx(self, seat):
        view, draft = self.game.view(seat), self.drafts.get(seat)
        draft = draft if draft and view.is_open(draft.prompt) else None
        tr = Translator(self.language, self.names, seat, self.stand_in_moves)
        presets, last_move = self.presets[seat], self.last_moves[seat]
        return ScreenContext(
            LONGEST_TABLE_ID, view, tr, draft, presets, last_move=last_move, **self.table
        )

    def screen(self, seat):
        return (SCREENS.board if seat is None else SCREENS.hand)(self.ctx(seat))

    def text(self, seat):
        return html.unescape(re.sub("<.*?>", "", self.screen(seat).text))

    def rows(self, seat):
        return [[button.label for button in row] for row in self.screen(seat).rows]

    def button(self, seat, label):
        return next(key for row in self.screen(seat).rows for key in row if key.label == label)

    def press(self, seat, button, ctx=None):
        ctx, callback = ctx or self.ctx(seat), CallbackData.parse(button.data)
        assert ctx.view.is_open(callback.prompt)
        result = SCREENS.tap(ctx, callback)
        if result.move:
            self.game.apply(result.move)
            self.last_moves[seat] = self.game.moves
        kept = result.draft and assessed(result.draft, RULES, self.game.view(seat))
        self.drafts[seat] = kept
        self.presets[seat] |= {**result.presets, **result.preferences}
        return replace(result, draft=kept)

    def tap(self, seat, *labels):
        """Press the buttons with these labels; the last one's reaction."""
        return [self.press(seat, self.button(seat, label)) for label in labels][-1]

    def typed(self, seat, text):
        return SCREENS.typed(self.ctx(seat), text)

    def make(self, text, watch=lambda screen: None):
        """Make a move of the notation by buttons, showing `watch` each screen on the way."""
        move = Move.parse(text)
        if move.seat is None:
            return self.game.apply(move)
        for _ in range(25):
            ctx = self.ctx(move.seat)
            watch(screen := SCREENS.hand(ctx))
            button = next_step(move, ctx.view, ctx.draft, screen)
            if made := self.press(move.seat, button, ctx).move:
                return made
        raise AssertionError(f"the buttons never made {move}")
