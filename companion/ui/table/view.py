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
from companion.ui.table.steps import Answer, Command, Explain, Open, Select, Shape, Situation, Step
from companion.ui.widgets import theme
from companion.ui.widgets.faces import Banner, Plate
from companion.ui.widgets.geometry import Box
from companion.ui.widgets.lettering import Lettering, width_of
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
    looking_back: bool = False  # at an earlier deal, where nothing is entered
    playing_for: str = ""


def layers(
    game: GameScreens[T], situation: Situation[T], step: Step, status: Status, room: Room
) -> list[Layer]:
    regions = layout.arrange(room, step, has_slate=game.HAS_SLATE)
    receipt = _with_any_ruling(game.receipt(situation, step), situation)
    stages = _stages(game.stages(situation.position.table), step, regions.stages)
    if step.shape is Shape.PAD:
        question = _pad_heading(step, receipt, status, regions.question)
    else:
        question = _question(step, room, regions.question)
    news = regions.receipt if regions.receipt.height else regions.question
    moment = None if step.shape is Shape.COUNT else status.moment  # which cheers for itself
    return [
        Layer("bar", regions.bar, _bar(game, situation, step, status, regions.bar, room)),
        *game.picture(situation, step, regions),
        Layer("receipt", regions.receipt, _receipt(receipt, status, regions.receipt)),
        Layer("stages", regions.stages, stages),
        Layer("question", regions.question, question, read_aloud=True),
        Layer("keys", regions.keys, key_pieces(step, regions.keys, layout.key_gap(room, step))),
        Layer("moment", news._replace(height=0), [_banner(moment, news)]),
    ]


def _bar(
    game: GameScreens[T], situation: Situation[T], step: Step, status: Status, box: Box, room: Room
) -> list[Piece]:
    colours = palette()
    pieces = []
    left, right = box.x + 4, box.right
    title, detail = game.title(situation, step)
    detail = " · ".join(filter(None, [detail, status.playing_for]))
    if status.can_go_back:
        pieces.append(_icon(Icon.BACK, Answer(_("Back"), Command.BACK), box.place(KEY, KEY, -1)))
        left = box.x + KEY
    if situation.position.correcting:
        title = _("Correcting")
        detail = _("Deal {number}").format(number=situation.position.table.deal.number)
        width = 78 if box.width > 340 else 64
        right -= 2 * width + KEY
        place = Box(right, box.y, width, KEY)
        pieces += [
            *_pill(_way_switch(game, situation), place),
            _icon(Icon.MENU, _menu(), Box(place.right, box.y, KEY, KEY)),
            *_pill(Answer(_("Done"), Command.BACK), place.moved(width + KEY, 0)),
        ]
    elif not status.looking_back:
        icons = _table_icons(status)
        right -= len(icons) * KEY
        for place_in_row, (glyph, answer) in enumerate(icons):
            pieces.append(_icon(glyph, answer, Box(right + place_in_row * KEY, box.y, KEY, KEY)))
    leads_on = not (situation.position.correcting or status.looking_back or room.sheet)
    spoken = f"{title} {detail}"
    place = Box(left, box.y, right - left - 2, KEY)
    heading = Lettering(f"{title} ›" if leads_on else title, 17, colours.ink)
    lines = heading, Lettering(detail, 12.5, colours.soft, theme.BODY)
    face = Plate(lines if detail else lines[:1], theme.CLEAR, align=-1, padding=0)
    if not leads_on:
        return [*pieces, Piece("title", place, face, spoken)]
    so_far = Answer(f"{_('The game so far')}. {spoken}", Open(routes.SoFar))
    return [*pieces, key(so_far, place, face, "title")]


def _table_icons(status: Status) -> list[tuple[Icon, Answer]]:
    """Redo comes on the left, so that the others keep their places."""
    undo = Command.UNDO if status.can_undo else Explain(_("There is nothing to undo."))
    redo = [(Icon.REDO, Answer(_("Redo"), Command.REDO))] if status.can_redo else []
    return [
        *redo,
        (Icon.UNDO, Answer(_("Undo"), undo)),
        (Icon.HELP, Answer(_("Ask the referee"), Open(routes.Ask))),
        (Icon.MENU, _menu()),
    ]


def _menu() -> Answer:
    return Answer(_("Menu"), Open(routes.Menu))


def _icon(glyph: Icon, answer: Answer, box: Box) -> Piece:
    ink = palette().faint if answer.refused else palette().ink
    return key(answer, box, Plate((Lettering(glyph, 23, ink, theme.ICONS),), palette().ground))


def _pill(answer: Answer, box: Box) -> list[Piece]:
    ground = Piece(("pill", box.x), box.inset(1, 5), Plate((), palette().key, radius=16))
    label = Lettering(answer.label, 13, palette().ink, rows=2)
    return [ground, key(answer, box, Plate((label,), theme.CLEAR, padding=4))]


def _way_switch(game: GameScreens[T], situation: Situation[T]) -> Answer:
    """To the next of the game's ways. Only a correction has it in the bar."""
    ways = list(game.WAYS)
    way: Way = dict(pairwise(ways)).get(situation.habits.way, ways[0])
    name = _(game.WAYS[way][0])
    switch = Select(habits=situation.habits._replace(way=way))
    return Answer(f"⇄ {name}", switch, spoken=_("Switch to {way}").format(way=name))


def _with_any_ruling(receipt: Receipt, situation: Situation[T]) -> Receipt:
    if situation.position.correcting:
        receipt = receipt._replace(link=None)
    if ruling := situation.position.table.undecided:
        title = words_for(situation.names.game).ruling_title(ruling, situation.short)
        receipt = receipt._replace(tags=[Tag(_("{ruling}: not decided").format(ruling=title))])
        if situation.put_off and not situation.position.correcting:
            return receipt._replace(link=Answer(_("Decide"), Command.TAKE_UP_RULING))
    return receipt


def _receipt(receipt: Receipt, status: Status, box: Box) -> list[Piece]:
    if not box.height:
        return []
    colours = palette()
    tags = receipt.tags
    top, bottom = box.inset(10, 3).rows([1, 1.15])
    heading = " · ".join(filter(None, [receipt.heading, status.last_entry]))
    told = Lettering(heading, 14, colours.soft, theme.BODY, rows=1 if tags else 2)
    spoken = "\n".join([heading, *(tag.spoken or tag.words for tag in tags)])
    link = _link(receipt.link, box, over_tags=bool(tags))
    width = box.width - 10 - (link[0].box.width if link else 10)
    words = (top if tags else box.inset(10, 2))._replace(width=width)
    return [
        Piece("ground", box, Plate((), colours.panel, radius=14)),
        Piece("words", words, Plate((told,), align=-1, padding=0), spoken),
        *_tags(tags, bottom),
        *link,
    ]


def _link(answer: Answer | None, box: Box, *, over_tags: bool = False) -> list[Piece]:
    """At the right of the box."""
    if answer is None:
        return []
    label = Lettering(f"{answer.label} ›", 14, palette().ink)
    lines = (label, Lettering(" ", 18, palette().ink)) if over_tags else (label,)
    width = max(64, width_of(label.text, label.size) + 14)
    return [key(answer, box.place(width, box.height, 1), Plate(lines, theme.CLEAR), "link")]


def _pad_heading(step: Step, receipt: Receipt, status: Status, box: Box) -> list[Piece]:
    """The pad has no receipt, so the last entry and the link stand with its heading."""
    link = _link(receipt.link, box, over_tags=True)
    top, bottom = box.rows([3, 2])
    top = top._replace(width=box.width - (link[0].box.width if link else 0))
    under = Lettering(step.hint or status.last_entry, 14, palette().soft, theme.BODY)
    if step.hint:
        under = under._replace(colour=palette().ink, font=theme.BOLD)
    title = Lettering(step.question, 22, palette().ink)
    spoken = " ".join(filter(None, [step.question, step.hint, status.last_entry]))
    return [
        Piece("question", top, Plate((title,), align=-1, padding=0), spoken),
        Piece("under", bottom, Plate((under,), align=-1, padding=0)),
        *link,
    ]


def _tags(tags: Sequence[Tag], box: Box) -> list[Piece]:
    """The latest that fit."""
    colours = palette()
    pieces = []
    x = box.x

    def width(tag: Tag, size: float) -> float:
        return width_of(tag.words, size) + size + 5

    size = next((s for s in (13.5, 12.5) if sum(width(tag, s) for tag in tags) <= box.width), 11)
    while len(tags) > 1 and sum(width(tag, size) for tag in tags) > box.width + 4:
        tags = tags[1:]
    for number, tag in enumerate(tags):
        ink = colours.ink if tag.side is None else colours.side_ink(tag.side)
        place = Box(x, box.y + 1, min(width(tag, size) - 4, box.width), box.height - 3)
        face = Plate((Lettering(tag.words, size, ink),), colours.ground, radius=12, padding=3)
        pieces.append(Piece(("tag", number), place, face))
        x += width(tag, size)
    return pieces


def _stages(stages: Sequence[str], step: Step, box: Box) -> list[Piece]:
    if step.stage is None or not box.height:
        return []
    colours = palette()
    pieces = []
    for stage, cell in enumerate(box.columns([1] * len(stages), 5)):
        now = stage == step.stage
        rule = colours.ink if now else colours.faint if stage < step.stage else colours.key
        label = Lettering(stages[stage], 13, colours.ink if now else colours.soft, theme.BODY)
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
    lines = [Lettering(step.question, title, palette().ink, rows=2)]
    if step.hint:
        lines.append(Lettering(step.hint, hint, palette().soft, theme.BODY, rows=4))
    face = Plate(tuple(lines), align=-1, padding=0)
    return [Piece("question", box, face, f"{step.question} {step.hint}")]


def _banner(moment: Moment | None, box: Box) -> Piece:
    face = (
        Banner(moment.words, palette().side(moment.side).ground)
        if moment
        else Banner("", theme.CLEAR)
    )
    return Piece("banner", box, face)
