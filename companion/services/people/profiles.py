"""A player's record, and renaming, merging and retiring."""

from collections import Counter, defaultdict
from itertools import accumulate
from typing import NamedTuple

from sqlmodel import Session, col, delete, select, update

from companion.notation.text import folded, read_name
from companion.problem import Problem
from companion.rules.games import rules_for
from companion.rules.money import Money
from companion.rules.statistics import Figure
from companion.rules.table import Game
from companion.services.store import players, summaries
from companion.services.store.repository import Repository
from companion.words.language import _
from models.people import Payment, Player
from models.sessions import GameSession, Seat
from models.summaries import Summary, Total

RECENT = 30  # sessions behind form and the chart of chips
FORM = 10


class Versus(NamedTuple):
    """A record with one partner, or against one opponent."""

    name: str
    won: int
    lost: int


class Profile(NamedTuple):
    """All that a player's page shows."""

    player: Player
    figures: Counter[str]
    form: list[bool]  # oldest first: games of All Fours and sessions of Newmarket won
    rivals: list[Versus]
    partners: list[Versus]  # the best first
    chips: list[int]  # the running total before and after each recent session
    namesakes: list[Player]


class MergePreview(NamedTuple):
    """What each of two players has, which a merge would add together."""

    gone: Player
    kept: Player
    sessions: tuple[int, int]
    balances: list[tuple[Money, Money]]  # on the tab, for each currency


class NameTaken(Problem):
    """Another player has that name, and may be the same person."""

    def __init__(self, other: Player) -> None:
        words = _("There is a player called {name} already. Merge the two, or pick another name.")
        super().__init__(words.format(name=other.name))
        self.other = other


def everyone(repository: Repository) -> list[Player]:
    with repository.database.read() as db:
        return players.everyone(db)


async def profile(repository: Repository, player_id: str) -> Profile:
    await summaries.refresh(repository)
    with repository.database.read() as db:
        player, people = _player(db, player_id), players.everyone(db)
        about: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for total in db.exec(select(Total).where(Total.player_id == player.id)):
            about[total.about][total.figure] = total.value
        form, nets = _recent(db, player.id)

    def versus(won: Figure, lost: Figure) -> list[Versus]:
        found = (Versus(p.name, about[p.id][won], about[p.id][lost]) for p in people)
        return [one for one in found if one.won or one.lost]

    # One win and one loss are added, so that 1–0 does not beat 9–1.
    partners = versus(Figure.WON_WITH, Figure.LOST_WITH)
    partners.sort(key=lambda one: -(one.won + 1) / (one.won + one.lost + 2))
    rivals = sorted(versus(Figure.BEAT, Figure.LOST_TO), key=lambda one: -one.won - one.lost)
    chips = list(accumulate(nets, initial=about[""][Figure.CHIPS] - sum(nets)))
    namesakes = players.namesakes(player, people)
    return Profile(player, about[""], form[-FORM:], rivals, partners, chips, namesakes)


async def rename(repository: Repository, player_id: str, name: str) -> None:
    name = read_name(name)
    async with repository.database.write() as db:
        player, other = _player(db, player_id), players.named(db, name)
        if other and other.id != player.id:
            raise NameTaken(other)
        player.name, player.key = name, folded(name)
    repository.reload()


async def retire(repository: Repository, player_id: str, *, retired: bool) -> None:
    """A retired player is not offered at setup. Their history and debts stay."""
    async with repository.database.write() as db:
        _player(db, player_id).retired = retired


async def merge_preview(repository: Repository, player_id: str, into_id: str) -> MergePreview:
    await summaries.refresh(repository)
    with repository.database.read() as db:
        gone, kept = _player(db, player_id), _player(db, into_id)
        _require_two_names(db, gone, kept)
        totals = db.exec(select(Total).where(col(Total.player_id).in_([gone.id, kept.id]))).all()
    sessions = Counter({t.player_id: t.value for t in totals if t.figure == Figure.SESSIONS})
    owed = Counter({(t.player_id, t.about): t.value for t in totals if t.figure == Figure.OWED})
    balances = [
        (Money(owed[gone.id, currency], currency), Money(owed[kept.id, currency], currency))
        for currency in sorted(
            {currency for (_player_id, currency), value in owed.items() if value}
        )
    ]
    return MergePreview(gone, kept, (sessions[gone.id], sessions[kept.id]), balances)


async def merge(repository: Repository, player_id: str, into_id: str) -> None:
    """Makes two players one, with the sessions and payments of both."""
    async with repository.database.write() as db:
        gone, kept = _player(db, player_id), _player(db, into_id)
        theirs = select(Seat.session_id).where(Seat.player_id == gone.id)
        _require_two_names(db, gone, kept)
        db.exec(update(GameSession).where(col(GameSession.id).in_(theirs)).values(stale=True))
        db.exec(update(Seat).where(col(Seat.player_id) == gone.id).values(player_id=kept.id))
        _move_payments(db, gone.id, kept.id)
        gone.key, gone.merged_into = None, kept.id
        kept.last_played = max(kept.last_played, gone.last_played)
    repository.reload()


def _require_two_names(db: Session, gone: Player, kept: Player) -> None:
    """Of one person, who cannot have sat twice at a table."""
    theirs = select(Seat.session_id).where(Seat.player_id == gone.id)
    shared = select(Seat).where(Seat.player_id == kept.id, col(Seat.session_id).in_(theirs))
    if gone.id == kept.id or db.exec(shared.limit(1)).first():
        words = _("{one} and {other} have sat at the same table, so they are two people.")
        raise Problem(words.format(one=gone.name, other=kept.name))


def _move_payments(db: Session, gone: str, kept: str) -> None:
    theirs = (col(Payment.payer_id) == gone) | (col(Payment.payee_id) == gone)
    for payment in db.exec(select(Payment).where(theirs)).all():
        stands = int(payment.undone is None)
        summaries.count_payment(db, payment, -stands)
        payment.payer_id = kept if payment.payer_id == gone else payment.payer_id
        payment.payee_id = kept if payment.payee_id == gone else payment.payee_id
        summaries.count_payment(db, payment, stands)
    db.exec(delete(Payment).where(col(Payment.payer_id) == col(Payment.payee_id)))


def _player(db: Session, player_id: str) -> Player:
    player = players.with_identity(db, player_id)
    if player is None:
        raise Problem(_("That player is not here any more."))
    return player


def _recent(db: Session, player_id: str) -> tuple[list[bool], list[int]]:
    latest = (
        select(Seat.seat, GameSession.game, Summary)
        .join(GameSession, col(GameSession.id) == Seat.session_id)
        .join(Summary, col(Summary.session_id) == Seat.session_id)
        .where(Seat.player_id == player_id, Summary.counted != "[]")
        .order_by(col(Seat.started_at).desc())
    )
    form, nets = [], []
    for seat, game, summary in reversed(db.exec(latest.limit(RECENT)).all()):
        rules, result = rules_for(Game(game)), summaries.result_of(summary)
        form += rules.form(result, seat)
        if net := rules.chips_won(result, seat):
            nets.append(net)
    return form, nets
