"""The database's tables, and nothing else. Changing one needs a step in `storage/upgrades.py`."""

from models.leagues import Competition, Decision, Fixture, Link, MatchTable
from models.people import Payment, Player
from models.preferences import Preset, Setting
from models.sessions import Entry, GameSession, Seat
from models.summaries import Summary, Total

__all__ = [
    "Competition",
    "Decision",
    "Entry",
    "Fixture",
    "GameSession",
    "Link",
    "MatchTable",
    "Payment",
    "Player",
    "Preset",
    "Seat",
    "Setting",
    "Summary",
    "Total",
]
