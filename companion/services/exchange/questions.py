"""What receiving may have to ask about people and groups, and what it assumes until it is told."""

import zlib
from collections.abc import Sequence
from datetime import date

from sqlmodel import Session

from companion.notation.record import Detail, NamedSeason, Person, Record
from companion.services.exchange.plan import Answers, Question, Reply, Subject
from companion.services.people import history
from companion.services.store import tab
from companion.words import results
from companion.words.language import _
from companion.words.standing import season_line
from models.people import Player
from models.sessions import GameSession


def who(db: Session, person: Person, players: Sequence[Player], guess: Player | None) -> Question:
    replies = {Reply.NEW.value: _("Somebody new")} | {player.id: player.name for player in players}
    words = _("Who is {name}?").format(name=person.name)
    question = Question(Subject.WHO, f"who {person.id}", person.name, words, replies, Reply.NEW)
    if guess is None:
        return question
    return _guessing(db, question._replace(answer=guess.id), guess)


def taken_for(db: Session, identity: str, name: str, player: Player) -> Question:
    """Another phone has taken somebody of its own for a player who is here."""
    replies = {Reply.APART.value: _("Somebody new"), Reply.SAME.value: player.name}
    words = _("Who is {name}?").format(name=name)
    question = Question(Subject.WHO, f"taken {identity}", name, words, replies, Reply.SAME)
    return _guessing(db, question, player)


def merge(gone: Player, kept: Player, answers: Answers) -> Question:
    names = {"one": gone.name, "other": kept.name}
    question = Question(
        Subject.MERGE,
        f"merge {sorted([gone.id, kept.id])}",
        _("Are {one} and {other} one person?").format(**names),
        _("On the other phone they are one player.").format(**names),
        {Reply.APART.value: _("Two people"), Reply.SAME.value: _("One person")},
        Reply.LATER,
        _("{one} and {other} are one player there, and stay two here.").format(**names),
    )
    return question._replace(answer=Reply.SAME, is_assumed=False) if answers.merges else question


def parting(player: Player, first: str, second: str) -> Question:
    names = {"one": first, "other": second, "name": player.name}
    return Question(
        Subject.PARTING,
        f"part {player.id} {sorted([first, second])}",
        _("Are {one} and {other} two people?").format(**names),
        _("Here they are one player, {name}. In this game each has a seat.").format(**names),
        {Reply.LATER.value: _("Leave the game out"), Reply.APART.value: _("Part them")},
        Reply.APART,
        _("{one} and {other} have sat at the same table, so they are two people.").format(**names),
    )


def name(person: Person, player: Player) -> Question:
    names = {"name": player.given, "new": person.given}
    return Question(
        Subject.NAME,
        f"name {player.id} {person.given}",
        _("{name} or {new}?").format(**names),
        _("Both phones have given this player a new name."),
        {Reply.MINE.value: player.given, Reply.THEIRS.value: person.given},
        Reply.LATER,
        _("{name} is called {new} there, and stays {name} here.").format(**names),
    )


def season(ours: NamedSeason, theirs: NamedSeason) -> Question:
    here = season_line(ours)
    there = season_line(theirs)
    return Question(
        Subject.SEASON,
        f"season {ours.id} {here} {there}",
        _("A season is different on the two phones"),
        _("Here: {here}\nThere: {there}").format(here=here, there=there),
        {Reply.MINE.value: _("Keep mine"), Reply.THEIRS.value: _("Use theirs")},
        Reply.LATER,
        _("The season {name} is different there, and stays as it is here.").format(name=ours.name),
    )


def group_name(group: str, ours: str, theirs: str) -> Question:
    names = {"name": ours, "new": theirs}
    return Question(
        Subject.GROUP_NAME,
        f"group name {group} {theirs}",
        _("{name} or {new}?").format(**names),
        _("Both phones have given this group a new name."),
        {Reply.MINE.value: ours, Reply.THEIRS.value: theirs},
        Reply.LATER,
        _("{name} is called {new} there, and stays {name} here.").format(**names),
    )


def deletion(db: Session, row: GameSession, record: Record) -> Question:
    [listed] = history.as_listed(db, [row])
    return Question(
        Subject.DELETION,
        f"deleted {row.identity} {zlib.crc32(str(record.all_versions[Detail.DELETED]).encode())}",
        results.title(row.game, date.fromisoformat(row.evening), row.place),
        results.result_line(listed.result, listed.names) or ", ".join(listed.names.seats),
        {Reply.MINE.value: _("Keep it"), Reply.THEIRS.value: _("Delete it here too")},
        Reply.THEIRS,
    )


def _guessing(db: Session, question: Question, player: Player) -> Question:
    """A wrong guess at somebody who has a tab would set two people's debts against each other."""
    names = {"name": question.subject, "player": player.name}
    has_a_tab = any(who == player.id for who, _currency in tab.of_everybody(db))
    caution = _("Your {player} has a tab. If this is somebody else, they need one of their own.")
    return question._replace(
        assumption=_("{name} is taken for the {player} who is here already.").format(**names),
        caution=caution.format(**names) if has_a_tab else "",
    )
