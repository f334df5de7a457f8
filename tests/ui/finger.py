"""Plays a table through the answers that its steps offer, with no browser and no database."""

from companion.notation.reader import read_session
from companion.rules.position import Position
from companion.rules.sheet import replay
from companion.services.play.habits import Habits
from companion.ui.games import screens_for
from companion.ui.table.steps import Command, Enter, Explain, Select, Selection, Situation
from companion.ui.table.trail import Place, Trail
from companion.words.language import language
from tests.helpers import session


class Finger:
    def __init__(self, text, *, wide=False, camera=False, **habits):
        scored = read_session(text.encode(), "test")
        self.record, self.names, self.wide = scored.record, scored.names, wide
        self.game, self.trail = screens_for(self.names.game), Trail(Place(Habits(**habits)), 0)
        self.camera = camera
        self.events, self.tables = [], [self.record.setup.sit_down()]
        self.version, self.taps, self.told = 0, 0, ""
        self._before_each_entry = []
        self._shown = None, None
        self._add(self.record.events)

    @classmethod
    def at(cls, body="", rules="trinidad", players=4, header="", **more):
        return cls(session(body, rules, players, header), **more)

    @property
    def table(self):
        return self.tables[-1]

    @property
    def selection(self):
        return self.trail.here.selection

    @property
    def habits(self):
        return self.trail.here.habits

    @habits.setter
    def habits(self, habits):
        """As from the menu."""
        self.trail.follow(self.version, habits)

    @property
    def situation(self):
        latest_first = reversed(range(len(self.events)))
        first = next((place for place in latest_first if self.events[place].starts_page), 0)
        position = Position(tuple(self.events[first:]), self.tables[first:])
        return Situation(
            position,
            self.names,
            self.habits,
            self.selection,
            self.trail.here.rulings_put_off(self.table.deal.number),
            wide=self.wide,
            camera=self.camera,
        )

    @property
    def step(self):
        """Worked out once for each situation, since that is most of these tests' time."""
        situation = self.situation
        if (situation, language()) != self._shown[0]:
            self._shown = (situation, language()), self.game.step(situation)
        return self._shown[1]

    def offered(self):
        """The answers that are not refused, by their spoken names."""
        return {answer.name: answer for answer in self.step.answers if not answer.refused}

    def press(self, *names):
        """By a whole name, or by how it starts if that ends in `…`."""
        for name in names:
            answers = {answer.name: answer for answer in self.step.answers}
            if name not in answers and name.endswith("…"):
                name = next((whole for whole in answers if whole.startswith(name[:-1])), name)
            assert name in answers, f"{name} is not among {list(answers)}"
            answer = answers[name]
            self.do(self.situation.entering(answer.effect.edit) if answer.spent else answer.effect)
        return self

    def do(self, effect):
        self.taps, self.told = self.taps + 1, ""
        here = self.trail.here
        match effect:
            case Enter(edit, then):
                self._before_each_entry.append((self.events[:], self.tables[:]))
                kept = len(self.events) - edit.drop
                del self.events[kept:], self.tables[kept + 1 :]
                self._add(edit.events)  # which raises if the rules refuse what was offered
                self.version += 1
                here = here._replace(selection=then)
            case Select(selection, habits):
                here = here._replace(selection=selection, habits=habits or here.habits)
            case Explain(reason):
                self.told = reason
            case Command.PUT_OFF_RULING:
                here = Place(here.habits, put_off=(self.table.deal.number, self.table.deal.rulings))
        self.trail.go(here, self.version)

    def undo(self):
        if not self.trail.undoes_a_choice:
            self.events, self.tables = self._before_each_entry.pop()
            self.version += 1
        self.trail.back(self.version, Selection())
        return self

    def restart(self):
        """All that is left is what was stored."""
        self.trail = Trail(Place(self.habits), self.version)
        return self

    def _add(self, events):
        self.events += events
        self.tables += [table for _event, table in replay(self.table, events)]
