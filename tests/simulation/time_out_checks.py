"""Checks that nobody is timed out early, or on a question that never reached them."""

from core.games import Timer
from core.tables.actions.time_limits import span_of

LONGEST_HOLD = 600
"""The bound that docs/playing.md states."""


class TimeOutChecks:
    def __init__(self, oracle, table):
        self._oracle, self._table, self._clock = oracle, table, oracle.clock
        self._asked_at, self._shown = {}, set()

    def note_questions(self, asked):
        now = self._clock.now()
        self._asked_at = {key: self._asked_at.get(key, now) for key in asked.items()}

    def note_restore(self, asked):
        """Their clocks go on from the backup, so there is no saying how long they have run."""
        self._asked_at = dict.fromkeys(asked.items())

    def note_buttons(self, account, buttons):
        """Those of a game carry the question that they answer."""
        data = (button.callback_data.split(":") for button in buttons)
        self._shown |= {(account, parts[2]) for parts in data if len(parts) > 2}

    def note_shown(self, account, question):
        self._shown.add((account, question))

    def check(self, account, view, settings, *, own_clock):
        """The clock has answered the view's question, for a person who was present."""
        seat, prompt = view.seat, view.question
        counts, asked_at = (
            self._oracle.counts,
            self._asked_at.get((seat, prompt._replace(stamp=""))),
        )
        if asked_at is None:
            return
        waited, span = self._clock.now() - asked_at, self._clock.span
        what = f"{account} at table {self._table}, {waited:.0f} s after {prompt}"
        counts["time-outs"] += 1
        if own_clock and waited < span(span_of(settings, Timer.TURN).length) - 1:
            self._oracle.report("timed out", f"{what}: too early")
        # An open auction's buttons answer the whole auction, and not one call for a bid.
        prompts = (prompt,) if own_clock else (prompt, *view.chances)
        if any((account, str(each)) in self._shown for each in prompts):
            return
        if self._oracle.blocked_until[account] >= asked_at:
            counts["time-outs unseen, with the bot blocked"] += 1
        elif waited >= span(LONGEST_HOLD):
            counts["time-outs unseen, after the longest hold"] += 1
        else:
            self._oracle.report("timed out", f"{what}, which they never got")
