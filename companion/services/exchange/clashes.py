"""Two copies that clash, in words for somebody who has to choose."""

import hashlib
from collections.abc import Sequence
from datetime import date

from sqlmodel import Session

from companion.notation.entries import ASIDE, Copy, Entries, alike_at_start, by_place, events_of
from companion.notation.options import write_rules
from companion.notation.record import Detail, Record
from companion.rules.events import NewDeal
from companion.services.exchange.comparing import Clash, Copies, Edition, combine, wholly
from companion.services.exchange.pairing import Pair
from companion.services.exchange.plan import Candidate, Question, Reply, Subject
from companion.services.exchange.versioned import Side
from companion.services.people import groups
from companion.services.store.soundness import accepted
from companion.words import results, sheet
from companion.words.comparing import standing_of
from companion.words.forms import moment, money
from companion.words.language import _, ngettext
from companion.words.names import Names
from companion.words.short_names import MIDDLING, shortened

MOST_ENTRIES = 3


def question(db: Session, pair: Pair, clash: Clash) -> Question:
    """Its key changes with either copy, so an answer never overrules what came after it."""
    row, copies = pair.row, pair.copies
    both = copies.ours.play.events, copies.theirs.play.events, row.changed, pair.record.versions
    key = f"copy {row.identity} {hashlib.sha256(repr(both).encode()).hexdigest()}"
    title = results.title(row.game, date.fromisoformat(row.evening), row.place)
    replies = {
        Reply.MINE.value: _("Keep mine"),
        Reply.THEIRS.value: _("Use theirs"),
        Reply.BOTH.value: _("Keep both"),
        Reply.LATER.value: _("Later"),
    }
    options = tuple(_option(db, pair, clash, side) for side in Side)
    words = _in_a_line(copies, clash)
    return Question(Subject.COPY, key, title, words, replies, Reply.LATER, options=options)


def chosen(copies: Copies, side: Side) -> Edition:
    combined = combine(copies, side)
    return combined if isinstance(combined, Edition) else wholly(copies, side)


def _in_a_line(copies: Copies, clash: Clash) -> str:
    if clash.place == ASIDE:
        return _("Different entries are set aside on the two phones")
    if clash.place:
        longer = max(copies.ours.play.entries, copies.theirs.play.entries, key=len)
        up_to = (deal for place, deal in by_place(longer).items() if place <= clash.place)
        number = max(1, sum(isinstance(deal[0].event, NewDeal) for deal in up_to))
        return _("Deal {number} is different on the two phones").format(number=number)
    return {
        Detail.CHIP: _("A chip has different values on the two phones"),
        Detail.PLAYERS: _("The players are different on the two phones"),
        Detail.SETUP: _("The rules are different on the two phones"),
    }.get(clash.details[0], _("The details are different on the two phones"))


def _option(db: Session, pair: Pair, clash: Clash, side: Side) -> Candidate:
    ours = dict(enumerate(player.name for player in pair.seated))
    theirs = {here: pair.record.names[seat] for seat, here in pair.seats.items()}
    header, other = (pair.header, pair.record) if side is Side.OURS else (pair.record, pair.header)
    called = theirs | ours if side is Side.OURS else ours | theirs
    names = Names(header.setup.game, [called[seat] for seat in sorted(called)])
    start = header.setup.sit_down()
    play = chosen(pair.copies, side).play
    tables = [start, *accepted(start, play.entries)]
    names = names.at(tables[-1].sitting)
    group = pair.row.players_group if side is Side.OURS else pair.cast.group
    lines = [
        line
        for detail in clash.details
        for line in _detail_words(detail, header, other, names, groups.names_in(db).get(group, ""))
    ]
    if clash.place is not None:
        lines += _entry_words(pair.copies, side, clash.place, names)
    lines += _dropped(pair.copies.on(side.other).play, play, side.other)
    return Candidate(standing_of(tables[-1], shortened(names, MIDDLING)), lines)


def _dropped(copy: Copy, result: Copy, whose: Side) -> list[str]:
    """Says which of one copy's deals would not be there as they are."""
    kept, number, lost = by_place(result.entries), 0, []
    for place, deal in by_place(copy.entries).items():
        number += isinstance(deal[0].event, NewDeal)
        is_kept = events_of(kept.get(place, ()))[: len(deal)] == events_of(deal)
        if isinstance(deal[0].event, NewDeal) and deal[1:] and not is_kept:
            lost.append(str(number))
    if whose is Side.OURS:
        words = ngettext("Drops your deal {deals}", "Drops your deals {deals}", len(lost))
    else:
        words = ngettext("Drops their deal {deals}", "Drops their deals {deals}", len(lost))
    return [words.format(deals=", ".join(lost))] if lost else []


def _detail_words(
    detail: Detail, header: Record, other: Record, names: Names, group: str
) -> Sequence[str]:
    players = ", ".join(names.seats[: header.setup.players])
    match detail:
        case Detail.CHIP if header.chip:
            return [_("A chip is worth {amount}").format(amount=money(header.chip))]
        case Detail.CHIP:
            return [_("A chip has no value")]
        case Detail.FOR_FUN:
            return [_("Nothing goes on the tab") if header.for_fun else _("It goes on the tab")]
        case Detail.DATE if header.started:
            return [moment(header.started)]
        case Detail.PLAYERS:
            return list(filter(None, [players, group]))
        case Detail.SETUP:
            options = (
                write_rules(header.setup.rules).items() - write_rules(other.setup.rules).items()
            )
            dealer = _("{name} deals first").format(name=names[header.setup.dealer])
            return [f"{name} = {value}" for name, value in sorted(options)] or [players, dealer]
    return [(header.place if detail is Detail.PLACE else header.note) or "–"]


def _entry_words(copies: Copies, side: Side, place: int, names: Names) -> list[str]:
    """From where the two part."""

    def deal(side: Side) -> Entries:
        play = copies.on(side).play
        return play.aside if place == ASIDE else by_place(play.entries).get(place, ())

    shared = alike_at_start(events_of(deal(Side.OURS)), events_of(deal(Side.THEIRS)))
    entries = [entry for entry in deal(side)[shared:] if entry.event != NewDeal()]
    lines = [sheet.entry_words(entry.event, names) for entry in entries[:MOST_ENTRIES]]
    if (more := len(entries) - MOST_ENTRIES) > 0:
        lines.append(ngettext("and {n} more", "and {n} more", more))
    return lines or [_("Nothing more is entered")]
