"""A player misses nothing, can read every label, and never makes a move that they did not mean."""

from dataclasses import replace
from functools import cache
from html import unescape
from math import ceil, floor
from random import Random

from core.games import Move, Refusal
from core.text import LANGUAGES, Translator, narrator_of
from telegram_bot.screens import screens_of
from telegram_bot.screens.protocol import CallbackData, ScreenContext
from telegram_bot.screens.widths import fits
from tests.contract.playing import harness_of
from tests.contract.positions import all_shown, every_setup, positions_of, records_of

LONG_NAME = "김수한무거북이와두루미삼천갑"
WALK = 3
"""How many taps deep each position's screens are followed."""
PROMPTS = 50
"""How many of a game's prompts are read."""


def context(view, players, language, **more):
    names = [f"{LONG_NAME}{chr(ord('가') + seat)}" for seat in range(players)]
    return ScreenContext(
        1, view, Translator(language, tuple(names), view.seat), **{"last_move": view.moves, **more}
    )


def buttons_of(screen):
    return [button for row in screen.rows for button in row if button.data.startswith("m:")]


def tapped(screens, ctx, button):
    """What the tap comes to; `None` if it is refused."""
    try:
        return screens.tap(ctx, CallbackData.parse(button.data))
    except Refusal:
        return None


def after(ctx, result):
    return replace(
        ctx, draft=result.draft, presets={**ctx.presets, **result.presets, **result.preferences}
    )


def made(position, result):
    """The tap's move in its standard spelling, if it has one that the rules allow."""
    try:
        return position.game().apply(result.move) if result and result.move else None
    except Refusal:
        return None


@cache
def private_screens(setup):
    """Each position's screens and some that taps lead to, with what each button comes to."""
    screens, rng, found = screens_of(setup.game), Random(0), []
    for number, position in enumerate(positions_of(setup)):
        game = position.game()
        for seat in position.viewers()[1:]:
            ctx = context(
                game.view(seat), setup.seats, LANGUAGES[number % 2], display=all_shown(setup)
            )
            for _ in range(WALK):
                screen = screens.hand(ctx)
                results = {button: tapped(screens, ctx, button) for button in buttons_of(screen)}
                found.append((position, ctx, screen, results))
                if not (onward := [r for r in results.values() if r and not r.move]):
                    break
                ctx = after(ctx, rng.choice(onward))
    return found


@every_setup
def test_all_since_the_readers_last_move_is_on_their_prompt(setup):
    screens, must_show, shown = screens_of(setup.game), harness_of(setup.game).must_show, 0
    for record in records_of(setup):
        last_moves, every = {}, 1 + len(record.moves) // PROMPTS
        for text, game in zip(["* start", *record.moves], record.steps(), strict=True):
            last_moves[Move.parse(text).seat] = game.moves
            for seat in list(game.asked)[: game.moves % every == 0]:
                view, last = game.view(seat), last_moves.get(seat, 0)
                ctx = context(view, setup.seats, LANGUAGES[seat % 2], last_move=last)
                prompt = unescape(screens.hand(ctx).text)
                for event in (event for event in view.events if event.move > last):
                    for told in must_show(event, ctx.tr):
                        assert told in prompt
                        shown += 1
    assert shown > 10


@every_setup
def test_no_label_is_too_wide_for_a_phone(setup):
    screens = screens_of(setup.game)
    for _, ctx, _, _ in private_screens(setup):
        for language in LANGUAGES:
            screen = screens.hand(replace(ctx, tr=replace(ctx.tr, language=language)))
            assert [row for row in screen.rows if not fits(row)] == []
    for position in positions_of(setup):
        for language in LANGUAGES:
            board = screens.board(context(position.game().view(None), setup.seats, language))
            assert [row for row in board.rows if not fits(row)] == []


def assert_typed_gives(position, ctx, text, move):
    """That move, or a question on the way to it."""
    screens = screens_of(position.record.game)
    try:
        buttons = screens.typed(ctx, text)
    except Refusal as refusal:
        raise AssertionError(f"{text!r} for {move} was refused: {refusal.reason}") from None
    assert all(fits([button]) for button in buttons)
    results = [result for button in buttons if (result := tapped(screens, ctx, button))]
    picked_before = ctx.draft and ctx.draft.move  # It stays while a call is asked about.
    meant = [
        replace(result, move=Move.parse(result.draft.move))
        if result.draft and result.draft.move not in ("", picked_before) and not result.move
        else result
        for result in results
    ]
    assert any(not r.move or made(position, r) == move for r in meant), (text, move, buttons)


@every_setup
def test_a_moves_label_typed_gives_that_move_or_a_question(setup):
    typed = 0
    for position, ctx, _, results in private_screens(setup):
        for button, result in results.items():
            if move := made(position, result):
                assert_typed_gives(position, ctx, button.label, move)
                typed += 1
    assert typed > 10


@every_setup
def test_a_hint_typed_gives_its_move_or_a_question(setup):
    phrase, rng, typed = narrator_of(setup.game).phrase, Random(0), 0
    for position, ctx, _, _ in private_screens(setup):
        choices = ctx.view.choices() if ctx.view.question else ()
        for move in rng.sample(choices, min(3, len(choices))):
            hint = phrase(move, ctx.tr, ctx.view)
            assert_typed_gives(position, ctx, hint, position.game().apply(move))
            typed += 1
    assert typed > 10


def under(button, before, now):
    """The buttons that are now where that one was. A chat grows upwards, from its last row."""
    for old, new in zip(reversed(before.rows), reversed(now.rows), strict=False):
        if button in old:
            place, scale = old.index(button), len(new) / len(old)
            there = new[floor(place * scale) : ceil((place + 1) * scale)]
            return [other for other in there if other.data.startswith("m:")]
    return []


@every_setup
def test_a_second_tap_on_the_same_spot_makes_no_move_that_the_first_did_not(setup):
    """After a move any screen can follow, so delivery holds a new question back for a moment."""
    screens, tried = screens_of(setup.game), 0

    for position, ctx, screen, results in private_screens(setup):
        for first, result in results.items():
            if not result or result.move:
                continue
            then = after(ctx, result)
            for second in under(first, screen, screens.hand(then)):
                assert not made(position, tapped(screens, then, second)), (first, second)
                tried += 1
    assert tried > 10
