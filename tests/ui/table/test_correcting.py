"""Whatever was entered can be entered again where it stands, with the keys that are shown there."""

from dataclasses import replace
from random import Random

import pytest

from companion.rules.events import End, NewDeal
from companion.services.play.corrections import Draft
from companion.ui.games import screens_for
from companion.ui.table.steps import Enter, Select, Situation
from tests.helpers import scored, stored
from tests.players import AllFoursDeal, NewmarketDeal


def within_two_taps(game, situation, taps=2):
    for answer in game.step(situation).answers:
        match answer.effect:
            case Enter(edit):
                yield from edit.events
            case Select(selection, habits) if taps > 1:
                chosen = replace(situation, selection=selection, habits=habits or situation.habits)
                yield from within_two_taps(game, chosen, taps - 1)


def random_deal(way, seed):
    rules = "michigan" if way.startswith("newmarket") else "trinidad"
    dealing = NewmarketDeal if rules == "michigan" else AllFoursDeal
    deal = dealing(Random(seed), scored("", rules).record.setup.rules, 4)
    return rules, "; ".join(getattr(deal, way.removeprefix("newmarket "))())


@pytest.mark.parametrize(
    ("rules", "body"),
    [
        *(random_deal(way, seed) for way in ("by_calls", "by_play") for seed in range(3)),
        *(random_deal(f"newmarket {way}", 1) for way in ("by_result", "by_play")),
        ("trinidad", "deal; turn 6; turn J; redeal; deal; give; high Bo; low Anna; game tie"),
        (
            "trinidad",
            "deal; turn xH; stand; took Anna: AH 3H TS; took Bo: 2H 9H; held Bo: 2H; count",
        ),
        ("trinidad", "deal; turn 6; trumps H; trick Anna: AH 2H; trick Bo: TS"),
        ("trinidad", "deal; turn 9S; play AS 3C 4S 5S KS 2S; waive Cia; renege Bo"),
        (
            "british",
            "deal; stake Bo: AH; swap Bo; pay Bo: 1 to Cia; play Bo: 2S; stop; play Bo: 3H",
        ),
        (
            "swedish",
            "deal; out Anna; left Dan: 2; left Bo: 1; left Cia: 3; join Eva; leave Bo; end",
        ),
    ],
    ids=lambda value: value[:24],
)
async def test_every_entry_has_its_key_or_its_form(repository, rules, body):
    live = await stored(repository, body, rules)
    game = screens_for(live.setup.game)
    for page in live.pages():
        draft = Draft(live, page.first)
        for place, entry in enumerate(draft.events):
            draft.point(place, replacing=True)
            table = draft.position.table
            opening = game.opening_for(entry, table)
            if opening.form or isinstance(entry, NewDeal | End):
                continue
            put_off = () if draft.decides_ruling() else table.deal.rulings
            situation = Situation(
                draft.position, draft.names, opening.habits, opening.selection, put_off
            )
            same = [
                entry,
                *(entry.reseated([(seat + 2) % 4 for seat in range(4)]) for _ in entry.seats),
            ]
            assert any(event in same for event in within_two_taps(game, situation)), entry
