"""Settling arguments at Newmarket."""

from functools import partial

import flet as ft

from companion.rules.newmarket.leads import may_play
from companion.rules.newmarket.table import Table
from companion.ui.shell.screen import Screen
from companion.ui.shell.window import Window
from companion.ui.table import questions
from companion.words.language import _
from companion.words.newmarket.rulebook import lead_words


def more_questions(window: Window, session: int) -> list[ft.Control]:
    return []


def may_i_play(window: Window, table: Table) -> Screen:
    rules, runs = table.deal.rules, () if table.between_deals else table.deal.runs
    last = [runs[-1][-1].card] if runs else []
    question = window.draft(partial(questions.starting_from, last, 1))
    before, card, hand = question.rows
    if card:
        lead, instead = may_play(card[0], hand, before[0] if before else None, rules)
        verdict = questions.verdict(lead_words(lead, instead, rules), allowed=lead.allowed)
    else:
        verdict = questions.no_verdict_yet()
    return questions.may_i_play_screen(question, _("Last card"), verdict)
