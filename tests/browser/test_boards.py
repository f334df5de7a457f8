"""What is read from afar or on paper: the TV's board and the printed pages."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest

from companion.services.files import sample, score_sheets
from companion.services.league import founding, links, reports, running, state
from companion.services.league.links import Role
from companion.services.store.repository import Repository
from tests.browser.driver import SHOTS
from tests.helpers import tap

pytestmark = [pytest.mark.browser, pytest.mark.slow]

CLUB = "The Port of Spain and District All Fours Social Club"
A4 = (673, 1002)  # inside the margins, in CSS pixels


def prepared(server, work):
    """In a thread, since Playwright has this one's event loop."""
    repository = Repository(server.data)
    with ThreadPoolExecutor() as pool:
        return pool.submit(lambda: asyncio.run(closing(repository, work))).result()


async def closing(repository, work):
    try:
        return await work(repository)
    finally:
        repository.close()


async def night(repository, teams, tables):
    names = [CLUB, *(f"Team {number}" for number in range(2, teams + 1))]
    form = founding.Format(tables=tables)
    await founding.found(repository, "Spring cup", founding.read_teams("\n".join(names)), form)
    for match in (await state.league(repository, 1)).matches[: teams // 2]:
        for number in range(1, tables + 1):
            live = repository.live_session(
                await running.open_table(repository, 1, match.id, number)
            )
            await tap(live, "deal + turn JH")
    return (await links.grant(repository, Role.BOARD, 1)).token


@pytest.mark.parametrize(("teams", "tables", "least"), [(2, 12, 40), (8, 3, 32), (18, 3, 22)])
def test_the_board_shows_every_table_on_one_screen_in_large_letters(
    server, phones, teams, tables, least
):
    token = prepared(server, lambda repository: night(repository, teams, tables))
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
    async def pages(repository):
        await sample.load(repository)
        await night(repository, 6, 1)
        sheets = {
            f"sheet-{n}": score_sheets.of_a_session(repository, repository.live_session(n), [])
            for n in (1, 2)
        }
        return sheets | {"league": reports.printed(await state.league(repository, 1))}

    paper = phones(size=A4, scheme="light").page
    paper.emulate_media(media="print")
    for name, page in prepared(server, pages).items():
        paper.set_content(page.decode())
        paper.screenshot(path=SHOTS / f"printed-{name}.png")
        assert paper.locator("tbody tr").count() > 5
        assert paper.evaluate("document.documentElement.scrollWidth") <= A4[0]


@pytest.mark.parametrize("session", [1, 2])
def test_a_watchers_page_fills_a_tv(server, phones, session):
    async def watching(repository):
        await sample.load(repository)
        return (await links.grant(repository, Role.WATCHER, session)).token

    tv = phones(size=(1920, 1080))
    tv.page.goto(f"{server.url}link/{prepared(server, watching)}/")
    tv.page.locator(".side b").first.wait_for()
    tv.shot(f"watcher-tv-{session}")
    slate, figure = (tv.page.locator(part).first.bounding_box() for part in (".slate", ".side b"))
    assert slate["width"] > 1800 and slate["height"] > 500 and figure["height"] > 130
    assert tv.page.evaluate("document.documentElement.scrollHeight") <= 1080
