"""The app in Chromium at a phone's size, and any move of any game made in it by touch."""

from axe_playwright_python.async_playwright import Axe

from core.games import Move
from core.games.tichu.notation import write_cards

SIZE = {"width": 360, "height": 640}
# What Telegram's native apps give a Mini App.
TELEGRAM = """window.posted = [];
window.TelegramWebviewProxy = { postEvent: (type) => posted.push(type) };"""


class Phone:
    def __init__(self, page):
        self.page, self.errors = page, []
        page.on("pageerror", self.errors.append)
        page.on("console", lambda line: "Security Policy" in line.text and self.errors.append(line))

    @classmethod
    async def in_browser(cls, browser, **more):
        page = await browser.new_page(viewport=SIZE, has_touch=True, is_mobile=True, **more)
        await page.add_init_script(TELEGRAM)
        return cls(page)

    async def open(self, address):
        await self.page.goto(address)
        await self.page.wait_for_selector("#seated")

    async def tap(self, selector):
        await self.page.locator(selector).first.tap()

    async def hand(self):
        return await self.page.eval_on_selector_all("#hand > *", "all => all.map(c => c.id)")

    async def lifted(self):
        cards = self.page.locator("#hand > [aria-pressed=true]")
        return await cards.evaluate_all("all => all.map(c => c.id)")

    async def problems(self):
        """Script errors, serious findings of axe-core, and a table that would have to scroll."""
        found = (await Axe().run(self.page)).response["violations"]
        serious = [v for v in found if v["impact"] in ("serious", "critical")]
        scrolls = await self.page.evaluate(
            # A phone widens its window for what sticks out, and a drawer then opens off the screen.
            "innerWidth > board.offsetWidth || !document.querySelector('.ending, .sheet-page') && "
            "(board.scrollHeight > board.clientHeight || board.scrollWidth > board.clientWidth)"
        )
        named = [(v["id"], [node["html"] for node in v["nodes"]]) for v in serious]
        return [*self.errors, *named, *["it scrolls"] * scrolls]

    async def make(self, move, view):
        """Once the view's question is shown."""
        asked = f"[data-prompt={view.question.kind}{view.question.since}]"
        await self.page.wait_for_selector(asked, state="attached")
        await self.page.wait_for_timeout(30)
        move = Move.parse(str(move))
        await getattr(self, f"_{move.verb}", self._one_tap)(move, view)

    async def _one_tap(self, move, view):
        await self.tap(f"#dock [data-move='{move}'], #call[data-move='{move}']")
        if move.verb in ("tichu", "grand"):
            await self.tap("dialog[open] [data-append]")

    async def _lift(self, words, view):
        hand = list(write_cards(view.hand))
        for word in words:
            place = hand.index(word.partition("=")[0])
            hand[place] = None
            await self.tap(f"#hand .face[value='{place}']")

    async def _give(self, move, view):
        await self._lift(move.words, view)
        await self.tap("#give")

    async def _play(self, move, view):
        after = move.words[-2:] if {"wish", "to"} & set(move.words) else ()
        cards = move.words[: len(move.words) - len(after)]
        await self._lift(cards, view)
        await self.tap("#play-cards")
        if await self.page.is_visible("#ask-phoenix"):
            wild = next(word for word in cards if "=" in word)
            await self.tap(f"#ask-phoenix [data-move*='{wild}']")
        if await self.page.is_visible("#ask-partner"):
            await self.tap(f"#ask-partner [data-move$='{' '.join(after)}']")
        await self._answer_warnings()
        if await self.page.is_visible("#ask-wish"):
            await self.tap(f"#ask-wish [data-append='{' '.join(after)}']")

    async def _answer_warnings(self):
        while await self.page.is_visible(yes := "dialog[open] .danger[data-append]"):
            await self.tap(yes)

    async def _bid(self, move, view):
        (amount,) = move.words
        if await self.page.is_visible(ready := f"#bids [data-move='{move}']"):
            await self.tap(ready)
        else:
            await self.tap("#other")
            for digit in amount:
                await self.tap(f"#ask-pad [value='{digit}']")
            await self.tap("#bid")
        await self._answer_warnings()

    async def _offer(self, move, view, skip=0):
        for value in move.words[skip:]:
            await self.tap(f"#note-{value}")
        await self.tap("#send")
        await self._answer_warnings()

    _counter = _offer

    async def _trade(self, move, view):
        await self.tap(f"#felt [value='{' '.join(move.words[:2])}']")
        await self._offer(move, view, skip=2)

    async def _pay(self, move, view):
        await self.tap("#clear")
        await self._offer(move, view)
