"""An evening's commands. Most share their names with a table's, and are told apart here."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from core.club.evenings.views import EveningView
from core.games import SHEETS, Refusal
from core.tables.public.option_words import with_words
from core.tables.public.settings import usual_settings
from core.tables.public.views import Stage
from core.text import LANGUAGES, Translator
from telegram_bot.handlers.access import require_permitted
from telegram_bot.handlers.context import UpdateContext
from telegram_bot.handlers.find_table import find_own_table, open_here
from telegram_bot.handlers.membership import ask_if_admin
from telegram_bot.screens import evening as screens
from telegram_bot.screens import menus
from telegram_bot.screens.controls import CommandData
from telegram_bot.screens.parts import Button, Screen, lines

Handler = Callable[[UpdateContext], Awaitable[None]]
EveningHandler = Callable[[UpdateContext, EveningView], Awaitable[None]]


def or_table(for_evening: EveningHandler, for_table: Handler) -> Handler:
    async def handle(ctx: UpdateContext) -> None:
        if evening := await _named(ctx) or await _implied(ctx):
            await for_evening(ctx, evening)
        else:
            await for_table(ctx)

    return handle


async def _named(ctx: UpdateContext) -> EveningView | None:
    """Only its group sees an evening."""
    if not (word := next((word for word in ctx.line if word.startswith(screens.MARK)), None)):
        return None
    if not ((number := word.removeprefix(screens.MARK)).isdecimal() and len(number) < 10):
        raise Refusal("evening-unknown")
    evening = await ctx.services.evenings.look(int(number))
    if ctx.group:
        belongs = ctx.group.id == evening.group
    else:
        belongs = await ctx.tables.members.belongs(evening.group, ctx.person.id)
    if not belongs:
        raise Refusal("evening-unknown")
    return evening


async def _implied(ctx: UpdateContext) -> EveningView | None:
    """The chat's evening, unless the sender's own game or a newer lobby is more likely meant."""
    evenings, person = ctx.services.evenings, ctx.sender.id if ctx.sender else None
    if any(word.startswith("#") for word in ctx.line):
        return None
    evening = await (
        evenings.open_in(ctx.group.id) if ctx.group else evenings.joined_by(ctx.person.id)
    )
    if not evening:
        return None
    tables = [await ctx.tables.look(table, person) for table in await open_here(ctx)]
    about_own_game = ("leave", "menu", "end", *(() if ctx.group else ("status", "watch")))
    if ctx.line[0] in about_own_game and any(t.me is not None and t.view for t in tables):
        return None
    lobbies = [table.id for table in tables if table.stage is Stage.LOBBY and not table.evening]
    return await evenings.look(evening) if await evenings.is_newer_than(evening, lobbies) else None


def _bring_down(ctx: UpdateContext, evening: int) -> None:
    ctx.services.delivery.evenings.repost(evening, ctx.topic)


def _acknowledge(ctx: UpdateContext, evening: EveningView, text: str) -> None:
    """In a group, typed commands get the board, of which many merge into one message."""
    if ctx.group and not ctx.tapped:
        _bring_down(ctx, evening.id)
    else:
        ctx.say(text)


# Opening


def _take(words: list[str], meaning: str) -> bool:
    """Remove the words that have this meaning, in any language. Returns whether there were any."""
    known = {word for code in LANGUAGES for word in Translator(code)(meaning).split()}
    before, words[:] = len(words), [word for word in words if word.lower() not in known]
    return len(words) < before


async def open_evening(ctx: UpdateContext) -> None:
    """`/evening GAME [words]`. With no game it asks which."""
    if not ctx.group:
        raise Refusal("group-only")
    await require_permitted(ctx)
    evenings, words = ctx.services.evenings, ctx.words
    if already := await evenings.open_in(ctx.group.id):
        _bring_down(ctx, already)
        if words or ctx.tapped:
            raise Refusal("evening-open")
        return
    on_sheets, people_only = (
        _take(words, "evening-words-sheet"),
        _take(words, "evening-words-people"),
    )
    if not words:
        ctx.reply(screens.which_game(ctx.tr))
        return
    if not (game := menus.game_named(words[:1])):
        raise Refusal("evening-game-unknown", word=words[0][:30])
    game = SHEETS[game] if on_sheets else game
    settings = with_words(game, usual_settings(game), words[1:], ctx.tr.language)
    place = partial(ctx.services.delivery.evenings.place, topic=ctx.topic)
    await evenings.open(ctx.actor, ctx.group.id, game, settings, place, computers=not people_only)


async def split_lobby(ctx: UpdateContext) -> None:
    """The host turns a lobby that has grown too large into an evening's sign-up."""
    table, delivery = await find_own_table(ctx), ctx.services.delivery
    table.stage.require(Stage.LOBBY)
    if not table.group:
        raise Refusal("group-only")
    if not table.may_host:
        raise Refusal("host-only", host=table.names[table.host or 0])
    topic = (await delivery.topics([table.id])).get(table.id)
    place, others = partial(delivery.evenings.place, topic=topic), table.staying.values()
    await ctx.services.evenings.open(
        ctx.actor, table.group, table.game, table.settings, place, others=[p.id for p in others]
    )
    await ctx.tables.end_as_admin(table.id, table.group)
    ctx.answer(ctx.toast_tr("evening-joined"))


# The list


async def join(ctx: UpdateContext, evening: EveningView) -> None:
    person, link = ctx.person, ctx.services.links.private_chat()
    if person.reachable or person.id not in evening.here:
        await ctx.services.evenings.join(evening.id, ctx.actor)
    if ctx.query and not person.reachable:
        ctx.answer(url=link)
    else:
        late = "evening-joined-late" if evening.sets else "evening-joined"
        _acknowledge(ctx, evening, ctx.toast_tr(late))


async def leave(ctx: UpdateContext, evening: EveningView) -> None:
    await ctx.services.evenings.leave(evening.id, ctx.actor)
    seats = (seat for table in evening.unfinished for seat in table.seats if not seat.left)
    playing = any(seat.person and seat.person.id == ctx.person.id for seat in seats)
    said = ctx.toast_tr("evening-left-playing" if playing else "evening-left")
    _acknowledge(ctx, evening, said)


async def kick(ctx: UpdateContext, evening: EveningView) -> None:
    """The list moves up as people go, so a button also names its person, and asks first."""
    evening.require_host(ctx.person.id)
    number = ctx.number or 0
    if not (person := ctx.named_person):
        if evening.sets:
            raise Refusal("evening-kick-in-menu")
        if not 1 <= number <= len(evening.here):
            raise Refusal("kick-which", seats=len(evening.here))
        person = evening.here[number - 1]
    if person not in evening.here:
        raise Refusal("kick-gone")
    if ctx.tapped and not ctx.confirmed:
        tr, name = ctx.tr, evening.name(person, ctx.tr.language)
        shown, yes = (
            screens.menu(evening, ctx.person.id, tr),
            screens.kick_button(evening, person, tr),
        )
        await ctx.show(ctx.own(menus.removal(shown, name, yes, tr)))
        return
    await ctx.services.evenings.kick(evening.id, ctx.actor, person)
    _tell(ctx, evening, person, lambda tr: Screen(lines(tr("evening-kicked"))))
    _acknowledge(ctx, evening, ctx.toast_tr("evening-removed"))


def _tell(
    ctx: UpdateContext, evening: EveningView, person: int, draw: Callable[[Translator], Screen]
) -> None:
    if (reader := evening.people[person]).account and reader.reachable:
        screen = draw(Translator(reader.language))
        ctx.services.delivery.send(reader.account, None, screen, notify=True)


# Running it


async def status(ctx: UpdateContext, evening: EveningView) -> None:
    if ctx.group:
        _bring_down(ctx, evening.id)
        return
    playing = {table.id: await ctx.tables.look(table.id) for table in evening.unfinished}
    ctx.reply(screens.board(evening, playing, ctx.language, ctx.services.links).screen)


async def watch(ctx: UpdateContext, evening: EveningView) -> None:
    page = ctx.services.links.evening(evening.key)
    ctx.reply(menus.address(screens.title(evening, ctx.tr), page, ctx.tr))


async def menu(ctx: UpdateContext, evening: EveningView) -> None:
    """A menu is drawn again in its own place, but never in the board's."""
    evening.require_open()
    screen = ctx.own(screens.menu(evening, ctx.person.id, ctx.tr))
    if ctx.query and CommandData.parse(ctx.query.data or "").stay:
        await ctx.show(screen)
    else:
        ctx.reply(screen)


async def set_option(ctx: UpdateContext, evening: EveningView) -> None:
    offered = (item for choices in screens.options_of(evening, ctx.tr) for item in choices)
    if not (item := next((i for i in offered if i.line.split()[1:] == ctx.words), None)):
        raise Refusal("button-unknown")
    name, value = item.words
    await ctx.services.evenings.set_options(evening.id, ctx.actor, {str(name): value})


def _ask(ctx: UpdateContext, question: str, yes: Button) -> None:
    ctx.reply(ctx.own(menus.confirmation(question, yes, ctx.tr)))


async def begin(ctx: UpdateContext, evening: EveningView) -> None:
    """A button carries its game's number, so a second tap starts nothing."""
    following = len(evening.sets) + 1
    number = (ctx.tapped and ctx.number) or following
    if evening.unfinished and number == following and not ctx.confirmed:
        evening.require_host(ctx.person.id)
        question = ctx.tr("evening-confirm-begin", tables=screens.unfinished_tables(evening))
        _ask(ctx, question, screens.begin_button(evening, ctx.tr))
    else:
        await _begin(ctx, evening, number, cut_short=ctx.confirmed)


async def _begin(ctx: UpdateContext, evening: EveningView, number: int, *, cut_short: bool) -> None:
    evenings, delivery = ctx.services.evenings, ctx.services.delivery
    place = partial(delivery.place, topic=delivery.evenings.topic_of(evening.id))
    await evenings.begin(evening.id, ctx.actor, number, place, cut_short=cut_short)
    begun = await evenings.look(evening.id)
    for person in begun.sets[-1].sitting_out:
        _tell(ctx, begun, person, lambda tr: screens.sitting_out(begun, tr, ctx.services.links))


async def end(ctx: UpdateContext, evening: EveningView) -> None:
    """The host ends it, or an admin of the group."""
    evening.require_open()
    evenings, tr = ctx.services.evenings, ctx.tr
    if not ctx.confirmed:
        if ctx.as_group:  # A tap could not show that it came from the same admin.
            again = f"{ctx.services.links.command('end')} {screens.MARK}{evening.id} yes"
            raise Refusal("evening-confirm-anonymous", command=again)
        question = "evening-confirm-cut" if evening.unfinished else "evening-confirm-end"
        yes = screens.at(evening, tr("evening-end"), "end")
        _ask(ctx, tr(question, tables=screens.unfinished_tables(evening)), yes)
        return

    async def finish(admin: bool | None) -> None:
        if admin:
            await evenings.end_as_admin(evening.id, ctx.receipt)
        else:
            await evenings.end(evening.id, ctx.actor)
        ended = await evenings.look(evening.id)
        for person in ended.here if ended.standings else ():
            _tell(ctx, ended, person, lambda tr: screens.result(ended, tr, ctx.services.links))
        if not (ended.standings or ctx.group):
            ctx.say(ctx.toast_tr("evening-over"))

    if ctx.group and not (ctx.sender and evening.may_host(ctx.sender.id)):
        await ask_if_admin(ctx, finish)
    else:
        await finish(False)


# From one of its tables


async def _of_table(ctx: UpdateContext) -> tuple[EveningView, int]:
    """The evening of the table that a button names, and the number of that table's game."""
    if not (table := await find_own_table(ctx)).evening:
        raise Refusal("button-unknown")
    evening = await ctx.services.evenings.look(table.evening)
    return evening, next(s.number for s in evening.sets if table.id in (t.id for t in s.tables))


async def next_tables(ctx: UpdateContext) -> None:
    evening, number = await _of_table(ctx)
    if evening.unfinished and number == len(evening.sets):
        raise Refusal("evening-still-playing", tables=screens.unfinished_tables(evening))
    await _begin(ctx, evening, number + 1, cut_short=False)


async def standings(ctx: UpdateContext) -> None:
    evening, _ = await _of_table(ctx)
    ctx.say(screens.summary(evening, ctx.person.id, ctx.toast_tr), alert=True)


async def leave_with_table(ctx: UpdateContext, evening: int) -> None:
    """Whoever walks away from their table gets no seat at the next."""
    with suppress(Refusal):  # They are off the list already.
        await ctx.services.evenings.leave(evening, ctx.actor._replace(writes=()))
