"""From the turn-up until the first lead."""

from companion.rules.all_fours import events as ev
from companion.rules.all_fours import flow, turn_up
from companion.rules.all_fours.deal import Deal, Stage, Void
from companion.rules.all_fours.table import Table
from companion.rules.cards import Suit
from companion.services.play.habits import Counting, Way
from companion.ui.all_fours.steps.asking import BEG, PLAY, TURN_UP, Ask, At, other_way
from companion.ui.all_fours.steps.calls import call_step
from companion.ui.table.steps import (
    Answer,
    Explain,
    Select,
    Selection,
    Shape,
    Step,
    Tone,
    suit_rows,
)
from companion.words.all_fours.names import turn_face
from companion.words.language import _
from companion.words.names import SYMBOLS, rank_name, signed, suit_name

MOST_KICK_ROWS = 4  # with more, the whole pack is as quick to pick from


def turn_up_step(at: At) -> Step:
    deal = at.position.in_play.deal
    words = _("What did {name} turn up now?") if deal.runs else _("What did {name} turn up?")
    question = words.format(name=at.roomy[deal.dealer])
    hint = _turn_up_hint(at, deal)
    # The referee needs the very card, since it is out of play.
    if at.habits.way is Way.CARD_BY_CARD or len(deal.rules.kicks) > MOST_KICK_ROWS:
        rows = suit_rows(
            list(Suit), lambda card: _turn(at, ev.Turn(*card))._replace(detail=""), [], wide=at.wide
        )
        return Step(question, hint, rows, TURN_UP, Shape.PICKER)
    rows = [[_turn(at, ev.Turn(rank, suit)) for suit in Suit] for rank, _points in deal.rules.kicks]
    others = [
        _turn(at, ev.Turn(None, suit))._replace(
            label=SYMBOLS[suit],
            detail=_("any other") if rows else suit_name(suit),
            large=True,
            hotkey=str(place),
        )
        for place, suit in enumerate(Suit, 1)
    ]
    return Step(question, hint, [*rows, others], TURN_UP)


def stand_or_beg_step(at: At) -> Step:
    deal = at.position.in_play.deal
    position = at.position
    eldest = at.roomy[deal.eldest]
    dealer = at.roomy[deal.dealer]
    stands = trumps_words(deal.trump) if deal.trump else _("The suit turned up is trumps")
    stand = Answer(_("Stand"), at.entering(position.then(ev.Stand())), stands, hotkey="S")
    begs = _("{name} gives a point or runs the cards").format(name=dealer)
    beg = Answer(_("Beg"), at.entering(position.then(ev.Beg())), begs, hotkey="B")
    hint = _("{name} looks at their cards, and accepts these trumps or asks for others.")
    return Step(
        _("{name}, stand or beg?").format(name=eldest),
        hint.format(name=eldest),
        [[stand, beg]],
        BEG,
    )


def give_or_run_step(at: At) -> Step:
    table = at.position.in_play
    position = at.position
    deal = table.deal
    gift = position.then(ev.Give())
    eldest = at.roomy[deal.eldest]
    dealer = at.roomy[deal.dealer]
    giving = at.entering(gift)
    gives = (
        giving.reason
        if isinstance(giving, Explain)
        else _gift_words(at, table, position.after(gift))
    )
    runs = _("Three more cards each, and a new turn-up")
    rows = [
        [
            Answer(_("Give a point"), giving, gives, hotkey="V"),
            Answer(_("Run the cards"), at.entering(position.then(ev.Run())), runs, hotkey="R"),
        ]
    ]
    question = _("{eldest} begs. {dealer}, give or run?").format(eldest=eldest, dealer=dealer)
    return Step(
        question, _("{name} wants other trumps. The dealer chooses.").format(name=eldest), rows, BEG
    )


def play_step(at: At) -> Step:
    """While the tricks are played the screen is the board, and the count waits under it."""
    deal = at.position.in_play.deal
    if deal.rounds or at.selection.asking is Ask.HOW_TO_COUNT:
        question = _("How shall deal {number} be counted?").format(number=deal.number)
        hint = f"{trumps_words(deal.trump)}." if deal.trump else ""
        return Step(question, hint, _ways_of_counting(at), PLAY)
    when = _("When all {number} tricks are played.").format(number=deal.hand)
    if at.habits.counting is Counting.CALLS:
        first = call_step(at)
        wins = _("It wins the game.") if flow.deciding_point(at.position.in_play) else ""
        hint = f"{when} {wins}".strip()
        return first._replace(hint=hint, stage=PLAY, shape=Shape.BOARD, heights=[1, 1.5])
    question = _("Count the cards") if at.habits.counting else _("How will you count?")
    return Step(question, when, _ways_of_counting(at), PLAY, Shape.BOARD)


def offers_quick(at: At) -> bool:
    """Once, as a game begins at a table that has played one by calls."""
    way, counting, _suits, offered = at.habits
    standing = at.position.table.standing
    has_played = at.games_before or any(standing.games_won)
    begins = at.position.is_empty_deal or not at.position.table.deal.number
    by_calls = way is Way.GUIDED and counting is Counting.CALLS
    return bool(by_calls and not offered and has_played and begins and not any(standing.score))


def quick_offer_step(at: At) -> Step:
    asked = at.habits._replace(offered_quick=True)
    keys = [
        Answer(_("Keep Guided"), Select(habits=asked), hotkey="N"),
        Answer(_("Try Quick"), Select(habits=asked._replace(way=Way.QUICK)), tone=Tone.MAIN),
    ]
    hint = _("Quick has the whole deal on one pad, and takes fewer taps. The menu switches back.")
    return Step(_("You know the game now. Try Quick?"), hint, [keys])


def _ways_of_counting(at: At) -> list[list[Answer]]:
    """Once the table has a way, the others are behind one key."""
    usual = at.habits.counting

    def counting(way: Counting, label: str, detail: str, hotkey: str) -> Answer:
        effect = Select(Selection(Ask.COUNTING), at.habits._replace(counting=way))
        tone = Tone.MAIN if way is (usual or Counting.PILES) else Tone.PLAIN
        return Answer(label, effect, detail, tone=tone, hotkey=hotkey)

    piles = counting(Counting.PILES, _("From the cards"), _("Tap what each side captured"), "F")
    calls = counting(Counting.CALLS, _("We'll say"), _("Who had High, Low, Jack and Game"), "S")
    tricks = counting(Counting.TRICKS, _("Trick by trick"), "", "T")
    if usual and at.selection.asking is not Ask.HOW_TO_COUNT:
        [theirs] = (answer for answer in (piles, calls, tricks) if answer.tone is Tone.MAIN)
        return [[other_way(at), theirs._replace(share=2)]]
    following = Select(habits=at.habits._replace(way=Way.CARD_BY_CARD))
    return [[piles, calls], [tricks, Answer(_("Card by card"), following, hotkey="C")]]


def name_trumps_step(at: At, then: Selection) -> Step:
    """For counting from the cards, after turn-ups whose suits were not noted."""
    suits = [
        Answer(
            SYMBOLS[suit],
            at.entering(at.position.playing(ev.Trumps(suit)), then),
            suit_name(suit),
            _("Trumps: {suit}").format(suit=suit_name(suit)),
            Tone.CARD,
            suit=suit,
            hotkey=str(place),
            large=True,
        )
        for place, suit in enumerate(Suit, 1)
    ]
    hint = _("It is the suit that was turned up last.")
    if at.position.table.deal.rules.pitched:
        hint = _("It is the suit of the first card that was led.")
    return Step(_("Which suit is trumps?"), hint, [suits, [other_way(at)]], PLAY)


def trumps_words(trump: Suit) -> str:
    return _("{suit} are trumps").format(suit=suit_name(trump).capitalize())


def _turn(at: At, up: ev.Turn) -> Answer:
    words = _("Turn up the {rank} of {suit}") if up.rank else _("Turn up other {suit}")
    spoken = words.format(rank=rank_name(up.rank or 0), suit=suit_name(up.suit) if up.suit else "")
    points = turn_up.kick_for(at.position.in_play.deal, up)
    effect = at.entering(at.position.playing(up))
    return Answer(
        turn_face(up), effect, signed(points) if points else "", spoken, Tone.CARD, suit=up.suit
    )


def _turn_up_hint(at: At, deal: Deal) -> str:
    if not deal.runs:
        if at.position.begins_deal and at.position.table.deal.void is Void.PACK_RAN_OUT:
            return _("The pack ran out, so the same dealer deals six each again and turns one up.")
        return _("Deal six each, three at a time, then turn one up.")
    same = _("The same suit again.") if deal.stage is Stage.TURNED_AGAIN else ""
    if turn_up.turns_last_card(deal):
        to_do = _("Turn up the last card without dealing.")
    else:
        to_do = _("Deal three more each, then turn one up.")
    return f"{same} {to_do}".strip()


def _gift_words(at: At, before: Table, after: Table) -> str:
    if after.standing.winner is not None:
        return _("Trumps stay. It wins the game for {side}").format(
            side=at.short.side(after.standing.winner)
        )
    sides = before.deal.opponents(before.deal.dealer)
    gains = [f"{at.short.side(side)} → {after.standing.score[side]}" for side in sides]
    return _("Trumps stay. {gains}").format(gains=", ".join(gains))
