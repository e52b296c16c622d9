"""The group's board."""

from markupsafe import Markup

from core.games import Seat
from core.games.tichu.tricks import Stage
from core.text.tichu import team_label
from telegram_bot.screens.parts import Row, Screen, bold, in_rows, lines, paragraphs
from telegram_bot.screens.tichu.drafts import TichuScene
from telegram_bot.screens.tichu.lines import (
    TEAM_SIGNS,
    in_teams,
    names,
    number,
    on_the_table,
    progress,
    recent,
    seat_line,
)

_RECENT = 4


def board(scene: TichuScene) -> Screen:
    view, tr = scene.view, scene.tr
    scores = (
        Markup("{} {} {}").format(sign, team_label(team, tr), bold(number(view.scores[team[0]])))
        for sign, team in zip(TEAM_SIGNS, view.teams if in_teams(view) else (), strict=False)
    )
    text = paragraphs(
        lines(progress(view, tr), *scores),
        lines(*(_seat(scene, seat) for seat in view.order)),
        recent(view.events, tr, _RECENT),
        lines(on_the_table(view, tr), _awaited(scene)),
    )
    return Screen(text, _public_moves(scene))


def _seat(scene: TichuScene, seat: Seat) -> Markup:
    return seat_line(scene.view, seat, scene.tr) + (" 👈" if seat in scene.view.asked else "")


def _awaited(scene: TichuScene) -> str | None:
    view = scene.view
    if view.stage is Stage.OVER:
        return None
    doing = "lead" if view.stage is Stage.PLAY and not view.trick else view.stage
    return scene.tr(f"tichu-chat-awaited-{doing}", names=names(view.asked, scene.tr))


def _public_moves(scene: TichuScene) -> list[Row]:
    """Pass shows even if the wish forbids it, since whether it does is a secret."""
    view = scene.view
    if view.stage is Stage.PLAY and view.trick:
        label = scene.tr("tichu-chat-pass-for", name=scene.tr.names[view.waiting[0]])
        return [[scene.button(label, view.asked[view.waiting[0]], "pass")]]
    if view.stage is Stage.GIFT:
        ((giver, prompt),) = view.asked.items()
        rivals = next(team for team in view.teams if giver not in team)
        gifts = (scene.button(f"🐉 → {scene.tr.names[to]}", prompt, "gift", to) for to in rivals)
        return in_rows(gifts, 2)
    return []
