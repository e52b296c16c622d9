"""Everything that a game can say, it can say in both languages."""

import re

from core.games import rules_of
from core.players import STAND_IN, has_computers
from core.text import LANGUAGES, Translator, narrator_of
from core.text.advice import why
from tests.contract.positions import decision_of, every_game, every_setup, positions_of

HANGUL = re.compile("[가-힣]")
UNFILLED = re.compile(r"[{}$]|\bNone\b")


def assert_worded(english, korean):
    assert english and korean
    assert not HANGUL.search(english)
    assert not UNFILLED.search(english + korean)


@every_setup
def test_every_event_and_highlight_has_words_for_every_reader(setup):
    narrator, translated = narrator_of(setup.game), set()
    for position in positions_of(setup):
        game = position.game()
        for viewer in position.viewers():
            view = game.view(viewer)
            events = [*view.events[-6:], *view.news[-1:]]
            if viewer is None:
                events += [*game.cards_up().events[-6:], *game.highlights(False)]
                events += game.highlights(True)
            for event in events:
                english, korean = (narrator.tell(event, v) for v in position.translators(viewer))
                assert_worded(english, korean)
                translated.add(english != korean)
    assert translated == {True}


@every_setup
def test_every_move_and_every_reason_for_one_has_words(setup):
    narrator = narrator_of(setup.game)
    for position in positions_of(setup):
        game = position.game()
        for seat in position.viewers()[1:]:
            view, translators = game.view(seat), position.translators(seat)
            for move in {(m.verb, len(m.words)): m for m in view.choices()}.values():
                assert_worded(*(narrator.phrase(move, tr) for tr in translators))
            for level in ("normal", STAND_IN) if has_computers(setup.game) else ():
                decision = decision_of(setup.game, level, view)
                assert decision or not view.question
                if decision and decision.reason:
                    assert_worded(*(why(decision.reason, tr) for tr in translators))


@every_game
def test_a_game_and_its_options_have_names(name):
    english, korean = map(Translator, LANGUAGES)
    keys = [f"{name}-{part}" for part in ("name", "icon", "command", "rules-1")]
    for option in rules_of(name).options:
        title = f"{name}-option-{option.name}"
        labels = ["number"] if option.numbers else option.choices
        keys += [title, *(f"{title}-{label}".lower() for label in labels)]
    for option in rules_of(name).display_options:
        keys += [f"{name}-option-{option.name}-{on}" for on in ("true", "false")]
    for key in keys:
        assert_worded(english(key, value=3), korean(key, value=3))
