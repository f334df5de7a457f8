from dataclasses import fields
from inspect import signature

import pytest

from companion.rules.table import Game
from companion.services.league.links import Link, Role
from companion.ui import screens
from companion.ui.shell import routes
from companion.ui.shell.access import Owner
from companion.ui.shell.guest import Guest
from companion.ui.shell.navigator import Navigator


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


def example(route, session=1):
    given = {"game": Game.NEWMARKET, "player": "Åsa/#1", "session": session, "code": "chalk1-_a"}
    return route(**{field.name: given.get(field.name, 7) for field in fields(route)})


@pytest.mark.parametrize("route", routes.ROUTES)
def test_every_route_is_read_back_from_its_address(route):
    assert routes.parse(example(route).path) == example(route)


@pytest.mark.parametrize("route", routes.ROUTES)
def test_every_route_has_a_screen_that_takes_its_arguments(route):
    screen = screens.function_for(screens.SCREENS[route])
    assert signature(screen).bind("window", *vars(example(route)).values())


@pytest.mark.parametrize(
    "path", ["/table/x", "/table/1/", "/new/snap", "/players/zz", "/table/" + "9" * 30]
)
def test_an_address_that_names_no_screen_is_unknown(path):
    assert routes.parse(path) == routes.Unknown(path)


def test_a_guest_may_open_only_what_scores_their_own_table():
    guest = Guest(Link(token="", role=Role.SCORER, target=1))
    allowed = {route.pattern for route in routes.ROUTES if guest.allows(example(route))}
    at_table = {r.pattern for r in routes.ROUTES if r.pattern.startswith("/table/")}
    money = (routes.ConfirmUndo,)
    owners = (
        *money,
        routes.LiveLink,
        routes.SendEvening,
        routes.MatchOfTable,
        routes.Share,
    )
    assert allowed == at_table - {route.pattern for route in owners}
    assert not any(guest.allows(example(route, session=2)) for route in routes.ROUTES)
