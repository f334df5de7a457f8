"""Between reading and storing: the plan is shown, and its questions are answered."""

from collections.abc import Callable, Iterable
from contextlib import AbstractAsyncContextManager, nullcontext
from dataclasses import replace
from functools import partial

import flet as ft

from companion.services.evenings.recap import Recap
from companion.services.exchange import reading, receiving
from companion.services.exchange.plan import Answers, ImportPlan, Question, Reply, Subject
from companion.services.exchange.reading import Delivery
from companion.services.money import doubles
from companion.ui.exchange import friends_evening
from companion.ui.exchange.asking import asking
from companion.ui.exchange.brings import going_through, what_it_brings, what_it_changes
from companion.ui.shell import routes
from companion.ui.shell.screen import Screen
from companion.ui.shell.window import Window
from companion.ui.widgets.buttons import button, main_button, quiet_button, side_by_side
from companion.ui.widgets.text import note, on_slate
from companion.words.evening import evening_name
from companion.words.language import _

TAKES_A_WHILE = 10  # files


class Incoming:
    """`close` is called when it is put away, with the cause if nothing of it can be taken."""

    def __init__(
        self, window: Window, deliveries: Iterable[Delivery], close: Callable[[str], None]
    ) -> None:
        self._window = window
        self._close = close
        self._batches = reading.in_batches(deliveries)
        self._batch = next(self._batches, [])
        self._next_batch = next(self._batches, [])
        self._answers = Answers(window.own_group)
        self._plan: ImportPlan | None = None
        self._reopened: Question | None = None
        self._is_seen = self._in_detail = False

    async def screen(self) -> Screen | None:
        plan = await self._planned()
        if question := self._reopened or next(iter(plan.waiting), None):
            tab_if = partial(
                receiving.tab_if, self._window.repository, self._batch, self._answers, question
            )
            return await asking(question, partial(self._answer, question), tab_if)
        if plan.left_out and not (plan.outcomes or self._next_batch):
            self._close("\n".join(plan.left_out[:10]))
            return None
        if (recap := friends_evening.evening_in(plan)) and not (
            self._next_batch or self._in_detail
        ):
            return await self._evening(plan, recap)
        if not (plan.has_news or plan.left_out or self._next_batch):
            await self._note_as_seen()
            return self._nothing_new(plan)
        more = _("More files follow. Chalk stops again wherever it has to ask.")
        return Screen(
            _("What it brings"),
            [*what_it_brings(plan), note(more) if self._next_batch else None],
            self._keys(plan),
            beside=list(what_it_changes(plan, self._reopen)),
            part="preview",
        )

    async def _evening(self, plan: ImportPlan, recap: Recap) -> Screen:
        def in_detail() -> None:
            self._in_detail = True

        body = await friends_evening.told(self._window, plan, recap, self._reopen, in_detail)
        looking = quiet_button(_("Just looking"), partial(self._close, ""))
        keys = side_by_side(looking, main_button(_("Add to my book"), self._accept))
        if not plan.has_news:
            await self._note_as_seen()
            keys = main_button(_("Done"), self._accept)
        return Screen(
            evening_name(recap.day), body, [keys], under_title=recap.place, part="evening"
        )

    async def _note_as_seen(self) -> None:
        """However the screen is left, so that the code cannot bring back what is undone later."""
        if not self._is_seen:
            self._is_seen = True
            repository = self._window.repository
            await receiving.apply(repository, self._batch, self._answers, with_receipt=True)

    def _nothing_new(self, plan: ImportPlan) -> Screen:
        slate = on_slate(_("Nothing new"), _("All of it is here already."))
        if any(question.topic in (Subject.COPY, Subject.PARTING) for question in plan.questions):
            slate = on_slate(
                _("Nothing was stored"), _("Open the code again when you want to choose.")
            )
        keys = [main_button(_("Done"), self._accept)]
        if plan.in_play:
            keys.insert(0, button(_("Carry on here"), partial(self._accept, to_play=True)))
        return Screen(_("Receive"), [slate, *map(note, plan.notes[:10])], [side_by_side(*keys)])

    def _keys(self, plan: ImportPlan) -> list[ft.Control]:
        """Somebody else's game can be taken without playing it."""
        leave = quiet_button(_("Leave it"), partial(self._close, ""))
        if not plan.in_play or self._next_batch:
            return [side_by_side(leave, main_button(_("Add to my book"), self._accept))]
        add = _("Add to my book"), self._accept
        play = _("Carry on here"), partial(self._accept, to_play=True)
        evenings = {listed.evening for listed, _outcome in plan.sessions}
        is_handed_over = len(evenings) == 1 and not plan.payments
        main, other = (play, add) if is_handed_over else (add, play)
        return [side_by_side(leave, button(*other)), main_button(*main)]

    def _reopen(self, question: Question) -> None:
        self._reopened = question

    def _answer(self, question: Question, reply: str) -> None:
        """Whoever was taken for that player before is guessed at anew."""
        plan, given = self._plan, self._answers.given
        for other in plan.questions if plan else ():
            if other.topic is Subject.WHO and other.answer == reply and reply not in list(Reply):
                given.pop(other.key, None)
        given[question.key] = reply
        self._reopened = None
        self._plan = plan.confirmed(question) if plan and reply == question.answer else None

    async def _planned(self) -> ImportPlan:
        if self._plan is None:
            async with self._saying_so():
                self._plan = await receiving.plan(
                    self._window.repository, self._batch, self._answers
                )
        return self._plan

    async def _accept(self, *, to_play: bool = False) -> None:
        """It stops at what has changed here since the preview, and at a later batch's questions."""
        repository, is_planned = self._window.repository, True
        self._plan = None
        async with self._saying_so():
            while True:
                applied = await receiving.apply(
                    repository, self._batch, self._answers, with_receipt=True, is_planned=is_planned
                )
                if applied.has_doubts and not is_planned:
                    self._plan = applied  # none of it is stored
                    return
                if applied.waiting:
                    return
                if not self._next_batch:
                    break
                await self._window.say_busy(going_through(self._batch[-1].through % 1))
                self._answers, is_planned = replace(self._answers, brought=applied.brought), False
                self._batch, self._next_batch = self._next_batch, next(self._batches, [])
        await self._go_on(applied, to_play=to_play)

    async def _go_on(self, applied: ImportPlan, *, to_play: bool) -> None:
        window = self._window
        await window.open_book(applied.group)
        if to_play and applied.in_play:
            await receiving.carry_on(window.repository, applied.in_play.id)
            await window.go(routes.AtTable(applied.in_play.id))
        else:
            await window.go(routes.Home())
        if await doubles.suspected(window.repository, applied.group):
            words = _("Received. A debt seems to be ticked twice: see the tab.")
            window.notice(words, warning=True)
        elif applied.has_news:
            window.notice(_("Received. You can take it back under Receive."))

    def _saying_so(self) -> AbstractAsyncContextManager[None]:
        many = sum(len(delivery.files) for delivery in self._batch) > TAKES_A_WHILE
        return self._window.busy(going_through()) if many or self._next_batch else nullcontext()
