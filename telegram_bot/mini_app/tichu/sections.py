"""Which macros make a seat's frame of Tichu. Each is given only what it shows."""

from dataclasses import replace

from core.games import Seat
from core.games.tichu import TichuView
from core.games.tichu.tricks import RoundStage
from core.tables.public.settings import Pace
from telegram_bot.mini_app.parts import Parts, Sections, joined, macros
from telegram_bot.mini_app.tichu.controls import TichuControls
from viewer.geometry import arc, others
from viewer.table_page import TablePage
from viewer.tichu.layout import TichuLayout

controls, layout = TichuControls(), TichuLayout()


class TichuSections:
    def __init__(self, page: TablePage, parts: Parts) -> None:
        assert isinstance(page.view, TichuView)
        assert page.table.me is not None
        self.page, self.part, self.html = page, parts.draw, macros("tichu/seat.html")
        self.t, self.table, self.view, self.me = page.t, page.table, page.view, page.table.me
        self.asked = self.view.question.kind if self.view.question else None
        self.bombs, self.calling = controls.bombs(self.view), controls.calling(self.view)

    def draw(self) -> Sections:
        return Sections(
            self._standing(),
            self._felt(),
            self._question(),
            self._tray(),
            self._hand(),
            self._keys(),
            self._dialogs(),
        )

    def _standing(self) -> str:
        view, seating = self.view, self.page.seating
        shown = view.scores, layout.settled_calls(view), view.target, view.round, view.rounds
        return self.part("standing", self.html.totals, self.t, seating, *shown)

    def _felt(self) -> str:
        t, view, html, players = self.t, self.view, self.html, self._players()
        flanks = {
            side: joined(*(players[seat] for seat in seats))
            for side, seats in arc(view.order, self.me).items()
        }
        call = self.part("call", html.call_button, t, self.calling) if view.rules.first_look else ""
        own = joined(call, players[self.me], self.part("arranging", html.arranging, t))
        return self.part("felt", html.felt, t, flanks, self._middle(), self._result(), own)

    def _players(self) -> dict[Seat, str]:
        view, page, onlooker = self.view, self.page, replace(self.t, me=None)
        passers, last_plays, awaited = layout.passers(view), layout.last_plays(view), page.awaited
        return {
            seat: self.part(
                f"seat-{seat}",
                self.html.player,
                self.t if seat == self.me else onlooker,
                page.seating,
                seat,
                self.table.seats[seat].away,
                seat in awaited,
                seat in passers,
                last_plays.get(seat),
                seat in last_plays and seat == view.trick[-1].seat,
                view.counts[seat],
                view.calls[seat],
                view.taken[seat],
                view.out,
                view.round,
                view.order,
            )
            for seat in view.order
        }

    def _middle(self) -> str:
        t, view, html, shared = self.t, self.view, self.html, macros("tichu/table.html")
        if view.stage is RoundStage.EXCHANGE and (view.question or view.may_retract):
            to = self.page.seating, view.recipients, view.partners
            return self.part("trick", html.parcels, t, *to, view.question)
        if view.stage is RoundStage.EXCHANGE:
            return self.part("trick", html.tributes, t, layout.tributes(view))
        counted = ""
        if self.table.settings.display.get("counting") and view.stage is not RoundStage.DRAW:
            counted = self.part("still-out", html.still_out, t, controls.high_cards_out(view))
        facts = view.round, view.rounds, view.pot, view.wish, counted
        trick = layout.shown_plays(view), layout.last_trick(view), layout.hands(view)
        return joined(
            self.part("facts", shared.facts, t, *facts), self.part("trick", shared.trick, t, *trick)
        )

    def _result(self) -> str:
        """Until this player's next move. From then on result.js keeps it, until it is dismissed."""
        view, over = self.view, self.view.stage is RoundStage.OVER
        if not (view.sheet and (over or self.table.last_move <= view.sheet[-1].move)):
            return ""
        page, tributes = self.page, () if over else layout.tributes(view)
        shown = page.seating, view.sheet[-1], tributes, over, page.can_ask_for_review
        return self.part("result", macros("tichu/result.html").result, self.t, *shown)

    def _question(self) -> str:
        t, view = self.t, self.view
        if view.question:
            return controls.question(view, t)
        if view.stage is RoundStage.OVER:
            return t("tichu-round-over", round=view.round)
        if view.stage is RoundStage.WINDOW:
            return t("tichu-page-window")
        if not view.asked:
            return ""
        return controls.tribute_paid(view, t) or t(
            "app-waiting", names=self.page.listed(view.asked)
        )

    def _tray(self) -> str:
        t, view, html, presets = self.t, self.view, self.html, self.table.presets
        if self.asked == "draw":
            return self.part("tray", html.grand_chip, t, view.question)
        if self.asked == "gift":
            rivals = [to for to in others(view.order, self.me)[::-1] if to in view.opponents]
            return self.part("tray", html.gifts, t, self.page.seating, view.question, rivals)
        if self.asked == "play" and view.plays():
            return self.part("tray", html.likely, t, view.question, controls.likely(view))
        if self.asked == "play" and controls.PASS_FORCED not in presets:
            return self.part("tray", html.auto_pass_chip, t, view.question)
        if self.bombs and self.table.settings.pace is not Pace.LIVE:
            is_set = controls.bomb_set(view, presets)
            return self.part("tray", html.bomb_chip, t, view.chance("trick"), is_set)
        return ""

    def _hand(self) -> str:
        hand, givers = self.view.hand, controls.givers(self.view)
        return self.part("hand", self.html.cards, self.t, self.page.seating, hand, givers)

    def _keys(self) -> str:
        t, view = self.t, self.view
        return self.part(
            "keys",
            self.html.buttons,
            t,
            view.stage,
            view.question,
            view.chance("trick"),
            view.chance("retract"),
            bool(view.hand),
            view.may_retract,
            view.may_pass,
            bool(view.plays()),
            controls.sits_out(view, self.table.presets),
            self.bombs,
            view.stage is RoundStage.DRAW and controls.draw_label(view, t),
        )

    def _dialogs(self) -> str:
        view = self.view
        return self.part(
            "dialogs",
            self.html.drawers,
            self.t,
            self.page.seating,
            self.calling and controls.stake(view, "tichu"),
            self.asked == "draw" and controls.stake(view, "grand"),
            self.asked,
            self.bombs,
            controls.dialogs(view),
        )
