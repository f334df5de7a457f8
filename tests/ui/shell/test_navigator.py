from dataclasses import fields

import pytest

from companion.rules.table import Game
from companion.services.league.links import Link, Role
from companion.ui.shell import routes
from companion.ui.shell.access import Owner
from companion.ui.shell.context import AppContext
from companion.ui.shell.guest import Guest
from companion.ui.shell.navigator import Navigator
from companion.ui.shell.route import ROUTES, Room, Unknown
from companion.ui.shell.screen import NoSuchScreen
from tests.helpers import one_match, stored
from tests.ui.client import Client


@pytest.mark.parametrize(
    ("visited", "steps"),
    [
        ("/history /history/1 /history", "/history"),
        ("/new/newmarket /new/newmarket/rules", "/new/newmarket /new/newmarket/rules"),
        ("/new/newmarket /table/1", "/table/1"),
        ("/new/newmarket /how/newmarket", "/new/newmarket /how/newmarket"),
        (
            "/new/newmarket /new/newmarket/rules /new/newmarket /table/1 /table/1/menu /table/1",
            "/table/1",
        ),
        ("/new/all_fours /new/newmarket /table/1", "/table/1"),
        ("/receive /receive/chalk1-a /table/1", "/table/1"),
        ("/league /league/new /league/1", "/league /league/1"),
        ("/table/1 /evening/1 /table/2", "/table/2"),
        ("/table/1 /table/1/menu /history/1", "/table/1 /history/1"),
    ],
)
def test_back_never_leads_to_a_finished_setup_or_an_earlier_table(visited, steps):
    navigator = Navigator(Owner())
    for path in visited.split():
        navigator.arrive(routes.parse(path))
    assert [step.path for step in navigator.steps] == ["/", *steps.split()]


def example(route, session=1, player="Åsa/#1"):
    given = {"game": Game.NEWMARKET, "player": player, "session": session, "code": "chalk1-_a"}
    given |= {
        "question": 0,
        "deal": 1,
        "first": 0,
        "table": 1,
        "competition": 1,
        "match": 1,
        "team": 0,
    }
    return route(**{field.name: given.get(field.name, 7) for field in fields(route)})


@pytest.mark.parametrize("route", ROUTES)
def test_every_route_is_read_back_from_its_address(route):
    assert routes.parse(example(route).path) == example(route)


async def test_every_route_has_a_screen(tmp_path, unguarded, no_failed_taps):
    context = AppContext(tmp_path)
    anna = (await stored(context.repository, "deal; high Bo")).people[0].id
    await stored(context.repository, "deal; out Bo", "swedish")
    await stored(context.repository, "result 14-3")
    await one_match(context.repository)
    client = await Client(context).open()
    for route in ROUTES:
        session = 3 if route is routes.EditResult else 2 if route.room is Room.NEWMARKET else 1
        await client.go(example(route, session, anna).path)
        assert str(NoSuchScreen()) not in client.words(), route
    context.repository.close()


def test_back_from_an_address_leads_out_through_the_screens_above_it():
    navigator, way_out = Navigator(Owner()), []
    navigator.arrive(routes.parse("/league/1/match/2/paper/0"), by_address=True)
    while navigator.can_go_back and len(way_out) < 5:
        navigator.arrive(navigator.behind)
        way_out.append(navigator.here.path)
    assert way_out == ["/league/1/match/2", "/league/1", "/"]


@pytest.mark.parametrize(
    "path", ["/table/x", "/table/1/", "/new/snap", "/players/zz", "/table/" + "9" * 30]
)
def test_an_address_that_names_no_screen_is_unknown(path):
    assert routes.parse(path) == Unknown(path)


def test_a_guest_may_open_only_what_scores_their_own_table():
    guest = Guest(Link(token="", role=Role.SCORER, target=1))
    allowed = {route.pattern for route in ROUTES if guest.allows(example(route))}
    at_table = {r.pattern for r in ROUTES if r.pattern.startswith("/table/")}
    money = (routes.ConfirmUndo,)
    owners = (
        *money,
        routes.LiveLink,
        routes.SendEvening,
        routes.MatchOfTable,
        routes.Share,
    )
    assert allowed == at_table - {route.pattern for route in owners}
    assert not any(guest.allows(example(route, session=2)) for route in ROUTES)
