"""What every game's screens promise, whatever is tapped or typed."""

import re
from dataclasses import replace
from html import unescape
from random import Random

from core.games import Refusal, complete, rules_of
from core.text import Translator
from telegram_bot.screens import screens_of
from telegram_bot.screens.parts import units
from telegram_bot.screens.protocol import CallbackData, ScreenContext
from tests.contract.playing import harness_of
from tests.contract.positions import all_shown, every_setup, positions_of

TABLE = 999_999_999
TAG = re.compile(r"</?(?:b|i|u|s|code|pre|blockquote)(?: expandable)?>")
JUNK = ("x", "-1", "-10", "15", "99", "0", "9" * 20, "1e3", "=", "<b>", "{", "%s")
TYPED = ("", " ", "abc", "-10", "15", "9" * 4096, "²", "１２０", "1,2,3", "8 8", "<b>", "🐄", "\0")

# The table adds its title, clock and menu around what a game shows.
MOST_TEXT, MOST_BUTTONS, MOST_IN_A_ROW, MOST_POPUP = 4096 - 500, 100 - 10, 8, 200


def screen_context(position, game, viewer):
    """With names that are long and full of markup, and in each language by turns."""
    names = [f"<x>&{'W' * 12}{seat}" for seat in position.seats]
    language = position.translators()[game.moves % 2].language
    tr = Translator(language, tuple(names), viewer)
    return ScreenContext(TABLE, game.view(viewer), tr, last_move=game.moves)


def assert_sendable(text):
    plain = TAG.sub("", str(text))
    assert not re.search("[<>]|&(?!#?\\w+;)", plain), "players' text is not escaped"
    assert 0 < units(unescape(plain).strip()) <= MOST_TEXT


def callbacks_on(screen, view):
    """Holds the screen to Telegram's limits, and gives what its buttons mean."""
    assert_sendable(screen.text)
    assert all(0 < len(row) <= MOST_IN_A_ROW for row in screen.rows)
    buttons = [button for row in screen.rows for button in row]
    assert len(buttons) <= MOST_BUTTONS
    return [callback_of(button, view) for button in buttons if button.data.startswith("m:")]


def callback_of(button, view):
    assert button.label.strip() and len(button.data.encode()) <= 64
    callback = CallbackData.parse(button.data)
    assert callback.table == TABLE
    assert callback.prompt in (*view.asked.values(), *view.chances)
    return callback


def tap(position, ctx, callback, forged=False):
    """The result and, if it made a move, the game after it. A refusal must have words."""
    try:
        result = screens_of(position.record.game).tap(ctx, callback)
        assert units(result.toast) <= MOST_POPUP
        if not result.move:
            return result, None
        assert result.move.seat == ctx.view.seat
        game = position.game()
        game.apply(result.move)
    except Refusal as refusal:
        position.assert_worded(refusal)
        assert forged or refusal.reason != "button-unknown", callback
        return None, None
    harness_of(position.record.game).check(game)
    return result, game


def tap_randomly(position, ctx, rng, forge=None):
    """Tap about in the private chat. Yields each button tapped, and the game if it moved."""
    for _ in range(12):
        screen = screens_of(position.record.game).hand(ctx)
        if not (callbacks := callbacks_on(screen, ctx.view)):
            return
        callback = rng.choice(callbacks)
        callback = forge(callback) if forge else callback
        assert ctx.view.is_open(callback.prompt)
        result, game = tap(position, ctx, callback, forged=bool(forge))
        yield callback, game
        if result:
            presets = {**ctx.presets, **result.presets, **result.preferences}
            ctx = replace(ctx, draft=None if game else result.draft, presets=presets)


def seated_contexts(setup):
    for position in positions_of(setup):
        for seat in position.viewers()[1:]:
            yield position, screen_context(position, position.game(), seat)


@every_setup
def test_messages_and_pop_ups_stay_within_telegrams_limits(setup):
    screens, rules = screens_of(setup.game), rules_of(setup.game)
    teams = rules.teams(complete(rules.options, setup.options), setup.seats)
    for position in positions_of(setup):
        game = position.game()
        public, *seated = (screen_context(position, game, viewer) for viewer in position.viewers())
        callbacks_on(screens.board(replace(public, last_call=True)), public.view)
        for ctx in (public, *seated):
            assert_sendable(screens.standings(replace(ctx, places=range(len(teams)))))
            for event in ctx.view.news[-1:] if screens.news else ():
                assert_sendable(screens.news(ctx, event))
        for ctx in seated:
            assert 0 < units(screens.peek(ctx)) <= MOST_POPUP
            # Somebody who has yet to move has the most to catch up on.
            assert_sendable(screens.hand(replace(ctx, last_move=0, display=all_shown(setup))).text)


@every_setup
def test_a_seat_that_is_asked_has_buttons_for_its_question(setup):
    for _, ctx in seated_contexts(setup):
        callbacks = callbacks_on(screens_of(setup.game).hand(ctx), ctx.view)
        assert callbacks or not ctx.view.question


@every_setup
def test_a_button_is_accepted_or_refused_in_words_and_never_moves_twice(setup):
    rng, moves = Random(0), 0
    for position, ctx in seated_contexts(setup):
        for callback, game in tap_randomly(position, ctx, rng):
            if game:
                moves += 1
                assert not moves_again(setup, game, ctx, callback)
                if others_move(game, ctx.view.seat, rng):
                    assert not moves_again(setup, game, ctx, callback)
    assert moves > 10


def others_move(game, seat, rng):
    """Until the seat is asked again, since a second tap may arrive late. False if it is not."""
    for _ in range(6):
        if seat in game.asked or not game.asked:
            break
        game.apply(rng.choice(game.view(min(game.asked)).choices()[:2]))
    return seat in game.asked


def moves_again(setup, game, ctx, callback):
    view = game.view(ctx.view.seat)
    if not view.is_open(callback.prompt):
        return False
    try:
        move = screens_of(setup.game).tap(replace(ctx, view=view, draft=None), callback).move
        return bool(move and game.apply(move))
    except Refusal:
        return False


@every_setup
def test_the_boards_buttons_are_accepted_or_refused_in_words(setup):
    for position, ctx in seated_contexts(setup):
        public = screen_context(position, position.game(), None)
        for callback in callbacks_on(screens_of(setup.game).board(public), public.view):
            if ctx.view.is_open(callback.prompt):
                tap(position, ctx, callback)


@every_setup
def test_forged_buttons_are_refused_in_words_or_do_what_the_rules_allow(setup):
    rng, seen = Random(0), [("x",)]

    def forge(callback):
        seen.append(words := callback.words)
        at = rng.randrange(len(words))
        forgeries = [
            words,
            rng.choice(seen),
            words[: at + 1],
            words + words[-1:],
            (*words[:at], rng.choice(JUNK), *words[at + 1 :]),
            (rng.choice(seen)[0], *words[1:]),
        ]
        return callback._replace(words=rng.choice(forgeries))

    for position, ctx in seated_contexts(setup):
        tapped = [callback for callback, _ in tap_randomly(position, ctx, rng, forge)]
        assert tapped or not ctx.view.question
        for prompt in filter(None, (ctx.view.question, *ctx.view.chances)):
            tap(position, ctx, CallbackData(TABLE, prompt, rng.choice(seen)), forged=True)


@every_setup
def test_typed_text_stands_for_buttons_or_is_refused_in_words(setup):
    moves = 0
    for position, ctx in seated_contexts(setup):
        likely = [" ".join(move.words) or move.verb for move in ctx.view.choices()[-2:]]
        for text in (*TYPED, *likely):
            try:
                buttons = screens_of(setup.game).typed(ctx, text)
            except Refusal as refusal:
                position.assert_worded(refusal)
                continue
            for button in buttons[:2]:
                _, game = tap(position, ctx, callback_of(button, ctx.view))
                moves += bool(game)
    assert moves
