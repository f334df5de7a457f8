"""Newmarket as this table plays it. Every figure comes from the options that do the paying."""

from companion.marking import N_
from companion.rules.cards import Card, Suit
from companion.rules.money import Money
from companion.rules.newmarket.leads import Lead
from companion.rules.newmarket.options import Rules
from companion.words.language import _
from companion.words.lines import Section, when
from companion.words.names import card_face, card_faces, chips

_LEADS = {
    Lead.GOES_ON: N_("It is the next card up, so it must be played."),
    Lead.LOWEST: N_("If the lead is yours: it is your lowest card of a suit that may be led."),
    Lead.MUST_GO_ON: N_("You hold the {card}, which must go on with the run."),
    Lead.MUST_BE_DIAMOND: N_("The first lead is the lowest diamond in play."),
    Lead.NOT_LOWEST: N_("A lead must be your lowest card of its suit, and you hold the {card}."),
    Lead.MUST_PASS: N_("The lead passes on. It comes back only if nobody can change the suit."),
}


def lead_words(lead: Lead, card: Card | None, rules: Rules) -> str:
    if lead is Lead.MUST_CHANGE:
        return after_stop(rules)
    return _(_LEADS[lead]).format(card=card_face(card) if card else "")


def in_a_line(rules: Rules, chip: Money | None) -> str:
    """The options that matter most."""
    parts = [
        card_faces(rules.boodle),
        _("ante once") if rules.ante == "once" else _("ante every deal"),
        _("a dead hand") if rules.dead_hand else _("no dead hand"),
        when(rules.kitty, _("a kitty")),
        when(rules.per_card, _("{chips} for each card left").format(chips=rules.per_card)),
    ]
    return " · ".join(filter(None, parts))


def rulebook(rules: Rules, chip: Money | None) -> list[Section]:
    dealer = rules.dealers_stake
    stakes = [
        _("The boodle cards are {cards}.").format(cards=card_faces(rules.boodle)),
        when(
            rules.ante == "once",
            _("At their first deal each player puts {chips} on every one."),
            _("At every deal each player puts {chips} on every one."),
        ).format(chips=chips(rules.stake)),
        when(
            dealer != rules.stake, _("The dealer puts {chips} instead.").format(chips=chips(dealer))
        ),
        when(
            rules.kitty,
            _("With the ante, {chips} goes to the kitty.").format(chips=chips(rules.kitty)),
        ),
        _("Anyone may stake more on a card before play."),
        when(
            rules.dead_hand,
            _("All the cards are dealt, with one spare hand: the dead hand."),
            _("The hands are equal, and any cards over are set aside."),
        ),
    ]
    play = [
        when(
            rules.first_lead == "eldest",
            _("Eldest leads their lowest card of any suit."),
            _("The first lead is the lowest diamond in play."),
        ),
        _("Whoever holds the next card up must play it, until nobody can: a stop."),
        _("Call each card aloud as you lay it down, so that whoever has the next one hears."),
        when(rules.ace == "high", _("Aces are high."), _("Aces are low.")),
        after_stop(rules),
        when(
            rules.after_stop != "any",
            _("If they cannot, the lead passes to the next player who can."),
        ),
    ]
    pay = [
        _("Play the twin of a boodle card and you win the chips on it. The rest stay."),
        when(
            rules.kitty,
            _("The deal ends when somebody has no cards. They take the kitty."),
            _("The deal ends when somebody has no cards."),
        ),
        when(
            rules.per_card,
            _("The others pay them {chips} for each card left.").format(
                chips=chips(rules.per_card)
            ),
        ),
        _("An offence costs one chip to each opponent, if the table upholds it."),
        _("Play on until everybody has dealt equally often."),
        _("At the end, the chips on the table are shared equally."),
    ]
    aim = [
        _(
            "Win chips by playing the twins of the four boodle cards, and by being first "
            "to play all your cards."
        )
    ]
    run = [
        (Card(rank, Suit.CLUBS), caption)
        for rank, caption in ((7, _("led")), (8, _("next")), (9, _("stop")))
    ]
    tip = _(
        "If you hold the twin of a boodle card, lead that suit. Otherwise lead your longest. "
        "In simulated deals that gained 0.1 to 1.3 chips a deal."
    )
    return [
        Section(_("The aim"), aim),
        Section(_("The stakes"), stakes, [(card, "") for card in rules.boodle]),
        Section(_("The play"), play, [*run, (Card(3, Suit.HEARTS), _("new lead"))]),
        Section(_("Paying"), pay),
        Section(_("A tip"), [tip]),
        Section(_("The words"), [], terms=_terms()),
    ]


def _terms() -> list[tuple[str, str]]:
    return [
        (
            _("Boodle cards"),
            _("Four cards from a second pack that lie on the table and carry chips."),
        ),
        (_("Twin"), _("The same card in the pack that is dealt.")),
        (_("Ante"), _("The chips that a player must put on before the deal.")),
        (_("Eldest"), _("The player after the dealer.")),
        (
            _("Run, stop"),
            _("Cards of one suit in rising order, and its end where nobody has the next."),
        ),
        (_("Dead hand"), _("A spare hand that nobody plays, which causes stops.")),
        (_("Kitty"), _("Chips in the middle, for whoever goes out.")),
        (_("Going out"), _("Playing your last card.")),
    ]


def after_stop(rules: Rules) -> str:
    return {
        "suit": _("After a stop, the last player leads their lowest card of another suit."),
        "colour": _("After a stop, the last player leads their lowest card of the other colour."),
        "any": _("After a stop, the last player leads their lowest card of any suit."),
    }[rules.after_stop]
