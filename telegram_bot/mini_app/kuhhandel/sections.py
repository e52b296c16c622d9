"""Which macros make a seat's frame of Kuhhandel. Each is given only what it shows."""

from collections.abc import Iterator
from dataclasses import replace

from core.games.kuhhandel import KuhhandelView
from telegram_bot.mini_app.kuhhandel.controls import KuhhandelControls
from telegram_bot.mini_app.parts import Parts, Sections, joined, macros
from viewer.geometry import others
from viewer.kuhhandel.layout import KuhhandelLayout
from viewer.table_page import TablePage

controls, layout = KuhhandelControls(), KuhhandelLayout()


class KuhhandelSections:
    def __init__(self, page: TablePage, parts: Parts) -> None:
        assert isinstance(page.view, KuhhandelView)
        assert page.table.me is not None
        self.page, self.part, self.html = page, parts.draw, macros("kuhhandel/seat.html")
        self.t, self.view, self.me = page.t, page.view, page.table.me
        self.bidding, self.picking = controls.bidding(self.view), controls.picking(self.view)
        self.turned_over = layout.turned_over(self.view)

    def draw(self) -> Sections:
        t, view, html = self.t, self.view, self.html
        return Sections(
            self.part("standing", html.totals, t, view.scores[self.me], sum(view.money)),
            joined(self.part("worths", html.worths, t), *self._players(), self._middle()),
            self._question(),
            self._tray(),
            self.part("hand", html.purse, t, view.money, self.picking),
            self._keys(),
            self._dialogs(),
        )

    def _players(self) -> Iterator[str]:
        view, html, onlooker = self.view, self.html, replace(self.t, me=None)
        rows, answers = controls.rows(view), layout.answers(view)
        auctioneer, leader = (view.turn, view.auction.leader) if view.auction else (None, None)
        for seat in *others(layout.order(view), self.me), self.me:
            t = self.t if seat == self.me else onlooker
            away, awaited = self.page.table.seats[seat].away, seat in self.page.awaited
            owned = self.part(f"holdings-{seat}", html.holdings, t, seat, away, rows[seat])
            badges = awaited, seat == auctioneer, seat == leader, answers.get(seat, "")
            yield self.part(f"seat-{seat}", html.player, t, seat, owned, *badges)

    def _middle(self) -> str:
        t, view, html, shared = self.t, self.view, self.html, macros("kuhhandel/table.html")
        dealing = view.auction, view.trade, self.turned_over
        market = self.part("market", shared.market, t, view.turn, view.left, view.sealed, *dealing)
        news = self.part("news", html.news, t, self.turned_over, controls.latest(view))
        return self.part("middle", html.middle, t, market, news)

    def _question(self) -> str:
        t, view = self.t, self.view
        if not (view.question or self.bidding):
            return t("app-waiting", names=self.page.listed(view.asked)) if view.asked else ""
        question = controls.question(view, t)
        if not (view.sealed and view.bids):
            return question
        bidders = others(layout.order(view), view.turn)
        return joined(question, self.part("ties", self.html.ties, t, bidders))

    def _tray(self) -> str:
        t, view, html = self.t, self.view, self.html
        if self.bidding and view.auction:
            likely, price = controls.likely_bids(view), view.auction.price
            return self.part("tray", html.bids, t, self.bidding, likely, price, view.money)
        if self.picking:
            return self.part("tray", html.picked, t, controls.challenges(view), view.money)
        return self.part("tray", html.aside, t, self.turned_over, view.next_payout)

    def _keys(self) -> str:
        view = self.view
        price = view.auction.price if view.auction and view.question else 0
        shown = view.question, view.left > 0, price, view.money, self.picking, bool(self.bidding)
        return self.part("keys", self.html.buttons, self.t, *shown)

    def _dialogs(self) -> str:
        view = self.view
        bids = self.bidding, view.bids, sum(view.money), controls.bluffs(view)
        return self.part("dialogs", self.html.drawers, self.t, *bids, controls.empty_offer(view))
