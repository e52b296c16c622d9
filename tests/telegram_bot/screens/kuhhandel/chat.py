"""Private chats around one game, with nothing between the screens and the rules."""

from core.games import Move, Refusal
from core.games.kuhhandel import RULES
from core.tables.actions.play import assessed
from core.text import Translator, explain
from telegram_bot.screens.kuhhandel import SCREENS
from telegram_bot.screens.protocol import CallbackData, ScreenContext
from tests.telegram_bot.screens.kuhhandel.find_button import next_step

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed")
TABLE = 999_999_999


class Chat:
    def __init__(self, game, language="en", names=NAMES):
        self.game = game
        self.language = language
        self.names = names
        self.drafts = {}
        self.made = []
        self.stand_in_moves = {}
        self.last_moves = {}

    def ctx(self, seat, **more):
        view, draft = self.game.view(seat), self.drafts.get(seat)
        draft = draft if draft and view.is_open(draft.prompt) else None
        tr = Translator(self.language, self.names, seat, self.stand_in_moves)
        return ScreenContext(TABLE, view, tr, draft, last_move=self.last_moves.get(seat, 0), **more)

    def screen(self, seat=None, **more):
        """A seat's private screen, or the board."""
        return (SCREENS.board if seat is None else SCREENS.hand)(self.ctx(seat, **more))

    def labels(self, seat=None):
        return [button.label for row in self.screen(seat).rows for button in row]

    def button(self, seat, label):
        return next(b for row in self.screen(seat).rows for b in row if b.label == label)

    def press(self, seat, button):
        """The toast, or why the tap was refused."""
        button = self.button(seat, button) if isinstance(button, str) else button
        ctx, callback = self.ctx(seat), CallbackData.parse(button.data)
        if not ctx.view.is_open(callback.prompt):
            return "closed"
        try:
            result = SCREENS.tap(ctx, callback)
            if result.move:
                self.made.append(self.game.apply(result.move))
                self.last_moves[seat] = self.game.moves
        except Refusal as refusal:
            return explain(refusal, ctx.tr, "kuhhandel")
        self.drafts[seat] = result.draft and assessed(result.draft, RULES, self.game.view(seat))
        return result.toast

    def type(self, seat, text):
        ctx = self.ctx(seat)
        try:
            (button,) = SCREENS.typed(ctx, text)
        except Refusal as refusal:
            return explain(refusal, ctx.tr, "kuhhandel")
        return self.press(seat, button)

    def play(self, move):
        """Make a move by its buttons. Returns the screens that were tapped."""
        move = Move.parse(str(move))
        if move.seat is None:
            self.made.append(self.game.apply(move))
            return []
        screens, moves = [], self.game.moves
        while self.game.moves == moves:
            assert len(screens) < 60, f"the buttons do not lead to {move}"
            ctx = self.ctx(move.seat)
            screens.append(SCREENS.hand(ctx))
            self.press(move.seat, next_step(move, ctx.view, ctx.draft, screens[-1]))
        return screens
