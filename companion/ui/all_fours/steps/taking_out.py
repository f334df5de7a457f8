"""Taking cards out of the piles and tricks that they were entered in."""

from dataclasses import replace

from companion.rules.all_fours import events as ev
from companion.rules.cards import Card
from companion.rules.events import Event
from companion.rules.position import Edit
from companion.ui.all_fours.steps.asking import At


def entered_as_captured(at: At) -> set[Card]:
    """Those that can come out again, unlike a card that was followed as it was played."""
    piles = (entry for entry in at.position.entries if isinstance(entry, ev.Took | ev.Also))
    return {card for pile in piles for card in pile.cards}


def without_cards(at: At, cards: set[Card]) -> Edit | None:
    """None where no entry has any. Who held what is asked again, since it may no longer matter."""
    entries = at.position.entries
    first = next((place for place, entry in enumerate(entries) if _holds(entry, cards)), None)
    if first is None:
        return None
    asked = (place for place, entry in enumerate(entries) if isinstance(entry, ev.Held | ev.Count))
    first = min(first, next(asked, first))
    kept = (_less(entry, cards) for entry in entries[first:])
    return Edit(tuple(filter(None, kept)), len(entries) - first)


def _holds(entry: Event, cards: set[Card]) -> bool:
    return isinstance(entry, ev.Took | ev.Also) and not cards.isdisjoint(entry.cards)


def _less(entry: Event, cards: set[Card]) -> Event | None:
    """A trick stays even with no card, since it was won."""
    if isinstance(entry, ev.Held | ev.Count):
        return None
    if not isinstance(entry, ev.Took | ev.Also):
        return entry
    rest = tuple(card for card in entry.cards if card not in cards)
    is_trick = isinstance(entry, ev.Took) and entry.trick
    return replace(entry, cards=rest) if rest or is_trick else None
