"""What is read from afar or on paper: the TV's board and the printed pages."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest

from companion.services import links, printing, sample
from companion.services.club import Club
from companion.services.league import founding, papers, running, state
from companion.services.links import Role
from tests.browser.driver import SHOTS
from tests.helpers import tap

pytestmark = pytest.mark.browser

CLUB = "The Port of Spain and District All Fours Social Club"
A4 = (673, 1002)  # inside the margins, in CSS pixels


def prepared(server, work):
    """In a thread, since Playwright has this one's event loop."""
    club = Club(server.data)
    with ThreadPoolExecutor() as pool:
        return pool.submit(lambda: asyncio.run(closing(club, work))).result()


async def closing(club, work):
    try:
        return await work(club)
    finally:
        club.close()


async def night(club, teams, tables):
    names = [CLUB, *(f"Team {number}" for number in range(2, teams + 1))]
    form = founding.Format(tables=tables)
    await founding.found(club, "Spring cup", founding.read_teams("\n".join(names)), form)
    for match in (await state.league(club, 1)).matches[: teams // 2]:
        for number in range(1, tables + 1):
            sitting = club.sitting(await running.open_table(club, 1, match.id, number))
            await tap(sitting, "deal + turn JH")
    return (await links.grant(club, Role.BOARD, 1)).token


@pytest.mark.parametrize(("teams", "tables", "least"), [(2, 12, 40), (8, 3, 32), (18, 3, 22)])
def test_the_board_shows_every_table_on_one_screen_in_large_letters(
    server, phones, teams, tables, least
):
    token = prepared(server, lambda club: night(club, teams, tables))
    tv = phones(size=(1920, 1080))
    tv.page.goto(f"{server.url}link/{token}/")
    tv.page.get_by_text("Round 1").wait_for()
    tv.shot(f"board-{teams}-teams")
    assert tv.page.locator("li").count() == teams // 2 * tables
    assert tv.page.locator("tbody tr").count() == teams
    assert tv.page.evaluate("document.documentElement.scrollHeight") <= 1080
    size = "parseFloat(document.querySelector('.league').style.fontSize)"
    assert tv.page.evaluate(size) >= least


def test_sheets_and_fixtures_fit_the_width_of_a_page(server, phones):
    async def pages(club):
        await sample.load(club)
        await night(club, 6, 1)
        sheets = {f"sheet-{n}": printing.score_sheet(club.sitting(n)) for n in (1, 2)}
        return sheets | {"league": papers.printed(await state.league(club, 1))}

    paper = phones(size=A4, scheme="light").page
    paper.emulate_media(media="print")
    for name, page in prepared(server, pages).items():
        paper.set_content(page.decode())
        paper.screenshot(path=SHOTS / f"printed-{name}.png")
        assert paper.locator("tbody tr").count() > 5
        assert paper.evaluate("document.documentElement.scrollWidth") <= A4[0]
