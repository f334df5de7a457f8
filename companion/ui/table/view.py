"""The whole table screen as layers of pieces: a pure function of the situation."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from companion.rules.table import T
from companion.services.play.habits import Way
from companion.ui.shell import routes
from companion.ui.table import layout
from companion.ui.table.game import GameScreens, Moment, Receipt, Tag
from companion.ui.table.keys import key, key_pieces
from companion.ui.table.layout import Room
from companion.ui.table.steps import Answer, Command, Effect, Explain, Open, Select, Situation, Step
from companion.ui.widgets import theme
from companion.ui.widgets.faces import Banner, Plate
from companion.ui.widgets.geometry import Box
from companion.ui.widgets.lettering import Line, width_of
from companion.ui.widgets.scene import Layer, Piece
from companion.ui.widgets.surface import palette
from companion.ui.widgets.theme import KEY, Icon
from companion.words.games import words_for
from companion.words.language import _


class Status(NamedTuple):
    """What the screen knows that is no part of the table."""

    last_entry: str
    can_undo: bool = False
    can_redo: bool = False
    can_go_back: bool = True
    moment: Moment | None = None


def layers(
    game: GameScreens[T], situation: Situation[T], step: Step, status: Status, room: Room
) -> list[Layer]:
    regions = layout.arrange(room, step, has_slate=game.HAS_SLATE)
    keys = key_pieces(step.rows, regions.keys, layout.key_gap(room, step))
    return [
        Layer("bar", regions.bar, _bar(game, situation, status, regions.bar)),
        *game.picture(situation, step, regions),
        Layer(
            "receipt",
            regions.receipt,
            _receipt(game.receipt(situation), situation, status, regions.receipt),
        ),
        Layer(
            "stages",
            regions.stages,
            _stages(game.stages(situation.position.table), step, regions.stages),
        ),
        Layer(
            "question", regions.question, _question(step, room, regions.question), read_aloud=True
        ),
        Layer("keys", regions.keys, keys),
        Layer(
            "moment", regions.receipt._replace(height=0), [_banner(status.moment, regions.receipt)]
        ),
    ]


def _bar(game: GameScreens[T], situation: Situation[T], status: Status, box: Box) -> list[Piece]:
    colours, pieces = palette(), []

    def icon(glyph: Icon, name: str, effect: Effect, x: float) -> None:
        ink = colours.faint if isinstance(effect, Explain) else colours.ink
        face = Plate((Line(glyph, 23, ink, theme.ICONS),), colours.ground)
        pieces.append(key(Answer(name, effect), Box(x, box.y, KEY, KEY), face))

    def pill(answer: Answer, right: float) -> float:
        width = 78 if box.width > 340 else 64
        place = Box(right - width, box.y, width, KEY)
        pieces.append(Piece(("pill", right), place.inset(1, 5), Plate((), colours.key, radius=16)))
        pieces.append(
            key(
                answer,
                place,
                Plate((Line(answer.label, 13, colours.ink, rows=2),), theme.CLEAR, padding=4),
            )
        )
        return place.x

    left = box.x + (KEY if status.can_go_back else 4)
    if status.can_go_back:
        icon(Icon.BACK, _("Back"), Command.BACK, box.x)
    if situation.position.correcting:
        number = situation.position.table.deal.number
        title, detail = _("Correcting"), _("Deal {number}").format(number=number)
        right = pill(Answer(_("Done"), Command.BACK), box.right)
        icon(Icon.MENU, _("Menu"), Open(routes.Menu), right - KEY)
        right = pill(_way_switch(game, situation), right - KEY)
    else:
        title, detail = game.title(situation)
        right = pill(_way_switch(game, situation), box.right - 3 * KEY)
        nothing = Explain(_("There is nothing to undo."))
        icon(
            Icon.UNDO, _("Undo"), Command.UNDO if status.can_undo else nothing, box.right - 3 * KEY
        )
        icon(Icon.HELP, _("How to play"), Open(routes.HowToPlayHere), box.right - 2 * KEY)
        icon(Icon.MENU, _("Menu"), Open(routes.Menu), box.right - KEY)
    lines = Line(title, 17, colours.ink), Line(detail, 12.5, colours.soft, theme.BODY)
    face = Plate(lines if detail else lines[:1], align=-1, padding=0)
    return [
        *pieces,
        Piece("title", Box(left, box.y, right - left - 2, KEY), face, f"{title} {detail}"),
    ]


def _way_switch(game: GameScreens[T], situation: Situation[T]) -> Answer:
    """Between the game's first two ways. Any third is in the menu, or here in a correction."""
    ways = list(game.WAYS)[: None if situation.position.correcting else 2]
    way: Way = dict(pairwise(ways)).get(situation.habits.way, ways[0])
    name = _(game.WAYS[way][0])
    switch = Select(habits=situation.habits._replace(way=way))
    return Answer(f"⇄ {name}", switch, spoken=_("Switch to {way}").format(way=name))


def _receipt(receipt: Receipt, situation: Situation[T], status: Status, box: Box) -> list[Piece]:
    colours, tags = palette(), list(receipt.tags)
    more = Answer(_("Why"), Open(routes.Reasons))
    if ruling := situation.position.table.undecided:
        title = words_for(situation.names.game).ruling_title(ruling, situation.short)
        tags = [Tag(_("{ruling}: not decided").format(ruling=title))]
        if situation.put_off:
            more = Answer(_("Decide"), Command.TAKE_UP_RULING)
    if status.can_redo and more.effect is not Command.TAKE_UP_RULING:
        more = Answer(_("Redo"), Command.REDO)
    top, bottom = box.inset(10, 3).rows([1, 1.15])
    heading = " · ".join(filter(None, [receipt.heading, status.last_entry]))
    told = Line(heading, 14, colours.soft, theme.BODY, rows=1 if tags else 2)
    spoken = "\n".join([heading, *(tag.spoken or tag.words for tag in tags)])
    words = (top if tags else box.inset(10, 2))._replace(width=box.width - 74)
    pieces = [
        Piece("ground", box, Plate((), colours.panel, radius=14)),
        Piece("words", words, Plate((told,), align=-1, padding=0), spoken),
        *_tags(tags, bottom),
    ]
    if not situation.position.correcting:
        label = Line(f"{more.label} ›", 14, colours.ink), Line(" ", 18, colours.ink)
        face = Plate(label if tags else label[:1], theme.CLEAR)
        pieces.append(key(more, box.place(64, box.height, 1), face))
    return pieces


def _tags(tags: Sequence[Tag], box: Box) -> list[Piece]:
    """The latest that fit."""
    colours, pieces, x = palette(), [], box.x

    def width(tag: Tag, size: float) -> float:
        return width_of(tag.words, size) + size + 5

    size = next((s for s in (13.5, 12.5) if sum(width(tag, s) for tag in tags) <= box.width), 11)
    while len(tags) > 1 and sum(width(tag, size) for tag in tags) > box.width + 4:
        tags = tags[1:]
    for number, tag in enumerate(tags):
        ink = colours.ink if tag.side is None else colours.side_ink(tag.side)
        place = Box(x, box.y + 1, min(width(tag, size) - 4, box.width), box.height - 3)
        face = Plate((Line(tag.words, size, ink),), colours.ground, radius=12, padding=3)
        pieces.append(Piece(("tag", number), place, face))
        x += width(tag, size)
    return pieces


def _stages(stages: Sequence[str], step: Step, box: Box) -> list[Piece]:
    if step.stage is None or not box.height:
        return []
    colours, pieces = palette(), []
    for stage, cell in enumerate(box.columns([1] * len(stages), 5)):
        now = stage == step.stage
        rule = colours.ink if now else colours.faint if stage < step.stage else colours.key
        label = Line(stages[stage], 13, colours.ink if now else colours.soft, theme.BODY)
        pieces += [
            Piece(("rule", stage), cell._replace(height=4), Plate((), rule, radius=2)),
            Piece(
                stage, Box(cell.x, cell.y + 6, cell.width, 18), Plate((label,), align=-1, padding=0)
            ),
        ]
    return pieces


def _question(step: Step, room: Room, box: Box) -> list[Piece]:
    if not box.height:
        return []
    title, hint = layout.question_sizes(room)
    lines = [Line(step.question, title, palette().ink, rows=2)]
    if step.hint:
        lines.append(Line(step.hint, hint, palette().soft, theme.BODY, rows=4))
    face = Plate(tuple(lines), align=-1, padding=0)
    return [Piece("question", box, face, f"{step.question} {step.hint}")]


def _banner(moment: Moment | None, box: Box) -> Piece:
    face = (
        Banner(moment.words, palette().side(moment.side).ground)
        if moment
        else Banner("", theme.CLEAR)
    )
    return Piece("banner", box, face)
