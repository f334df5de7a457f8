"""A plan's questions, each on a screen of its own."""

from collections.abc import Awaitable, Callable
from functools import partial

from companion.services.exchange.plan import Question, Reply, Subject
from companion.ui.shell.screen import Screen
from companion.ui.widgets.buttons import button, option_line, quiet_button, side_by_side
from companion.ui.widgets.comparison import About, MarkedLine, changes_panel, headline, result_card
from companion.ui.widgets.surface import Action
from companion.ui.widgets.text import note, panel, text
from companion.words.language import _

Answer = Callable[[str], object]
TabIf = Callable[[str], Awaitable[list[str]]]


async def asking(question: Question, answer: Answer, tab_if: TabIf) -> Screen:
    if question.topic is Subject.COPY:
        return await _which_copy(question, answer, tab_if)
    if question.topic in (Subject.WHO, Subject.GROUP):
        return _one_of_many(question, answer)
    return await _one_of_two(question, answer, tab_if)


async def _which_copy(question: Question, answer: Answer, tab_if: TabIf) -> Screen:
    titles = {Reply.MINE: _("On this phone"), Reply.THEIRS: _("On the other")}
    cards = [
        result_card(title, option.result, lines=option.lines)
        for title, option in zip(titles.values(), question.options, strict=True)
    ]
    body = [headline(question.words), note(question.subject), side_by_side(*cards)]
    for reply, caption in (
        (Reply.MINE, _("If you keep yours")),
        (Reply.THEIRS, _("If you use theirs")),
    ):
        body += changes_panel(caption, _about_the_tab(await tab_if(reply)))
    body.append(note(_("Keep both lists theirs as a second copy, which does not count.")))

    def key(reply: Reply) -> tuple[str, Action]:
        return question.replies[reply], partial(answer, reply)

    footer = [
        side_by_side(quiet_button(*key(Reply.LATER)), quiet_button(*key(Reply.BOTH))),
        side_by_side(button(*key(Reply.MINE)), button(*key(Reply.THEIRS))),
    ]
    return Screen(_("Which copy is right?"), body, footer, part=question.key)


async def _one_of_two(question: Question, answer: Answer, tab_if: TabIf) -> Screen:
    """Each answer that can move a balance shows how."""
    title, weighed, footnote = _("Which is right?"), dict[str, str](), ""
    match question.topic:
        case Subject.MERGE:
            title, weighed = _("Who is who"), {Reply.SAME: _("As one person")}
            footnote = _("A merge can be undone on the player's page.")
        case Subject.PARTING:
            title, weighed = _("Who is who"), {Reply.APART: _("Parted, and with this game")}
        case Subject.LOOKALIKE:
            title, weighed = _("One game, or two?"), question.replies
        case Subject.DELETION:
            title, weighed = _("Deleted on the other phone"), {Reply.THEIRS: _("If you delete it")}
            footnote = _("If you keep it, the others get it back with your next news.")
    body = [headline(question.subject), panel(text(question.words))]
    for reply, caption in weighed.items():
        body += changes_panel(caption, _about_the_tab(await tab_if(reply)))
    keys = (button(label, partial(answer, reply)) for reply, label in question.replies.items())
    footer = [side_by_side(*keys)]
    return Screen(title, [*body, note(footnote) if footnote else None], footer, part=question.key)


def _one_of_many(question: Question, answer: Answer) -> Screen:
    """A guess that waits for its answer is not shown as chosen."""
    chosen = None if question.waits else question.answer
    replies = dict(question.replies)
    if question.waits:  # the guess comes first
        replies = {
            question.answer: _("Your {name}").format(name=replies.pop(question.answer)),
            **replies,
        }
    lines = [
        option_line(label, "", partial(answer, reply), chosen=reply == chosen)
        for reply, label in replies.items()
    ]
    remembered = note(_("Chalk remembers the answer, and tells the others when you next send."))
    caution = text(question.caution) if question.caution else None
    body = [caution, *lines, remembered if question.topic is Subject.WHO else None]
    return Screen(question.words, body, part=question.key)


def _about_the_tab(lines: list[str]) -> list[MarkedLine]:
    return [MarkedLine(About.TAB, line) for line in lines or [_("The tab stays as it is")]]
