"""A session or a whole evening as a page to print, with every deal."""

from collections.abc import Iterator, Sequence
from datetime import date

from companion.rules.session import PlayedGame, games_in
from companion.services.evenings.recap import Recap
from companion.services.files.printing import Html, document, grid, paragraphs, tag
from companion.services.play import numbering
from companion.services.store.live import LiveSession
from companion.services.store.repository import Repository
from companion.words import results, sheet
from companion.words.evening import figures_table
from companion.words.games import words_for
from companion.words.grid import plain_cells
from companion.words.language import _
from companion.words.names import Names, listed
from companion.words.rulebook import in_a_line
from companion.words.rulings import ruling_line


def session_title(live: LiveSession) -> str:
    row = live.row
    return results.title(row.game, date.fromisoformat(row.evening), row.place)


def of_a_session(repository: Repository, live: LiveSession, owing: Sequence[str]) -> bytes:
    head = [paragraphs(sheet.outcome(live.table, live.names)), paragraphs(owing)]
    return document(session_title(live), *_session(repository, live), on_the_slate=head)


def of_an_evening(repository: Repository, recap: Recap) -> bytes:
    best = f"{recap.honour}: {listed([one.name for one in recap.best])}"
    games = (
        tag("tr", tag("td", tag("b", who), f" {what}"), tag("td", tag("b", figure)))
        for (who, what, figure, _seat), _player in recap.games
    )
    titles, *rows = figures_table([(one.name, one.night, one.money) for one in recap.people])
    head = [
        *([tag("h2", best)] if recap.best else []),
        tag("table", *games),
        grid(titles, rows),
        *([tag("h2", _("Who pays whom")), paragraphs(recap.owing)] if recap.owing else []),
    ]
    lives = (
        repository.live_session(row.id) for row, _names, result in recap.sessions if result.net
    )
    body = (part for live in lives for part in _session(repository, live))
    return document(recap.title, *body, on_the_slate=head)


def _session(repository: Repository, live: LiveSession) -> Iterator[Html]:
    pages, names = live.pages(), live.names
    before = numbering.games_before(repository, live.row)
    for game in games_in(pages, live.table):
        yield from _game(game, names, before)
    yield paragraphs(results.highlights(pages, names))
    rulings = [
        f"{sheet.heading(page, names)}: {ruling_line(ruling, names.at(page.table.sitting))}"
        for page in pages
        for ruling in page.rulings
    ]
    if rulings:
        yield from (tag("h2", _("The referee")), paragraphs(rulings))
    yield paragraphs(filter(None, [live.row.note, _("Played for nothing") * live.row.for_fun]))
    yield tag("p", tag("i", in_a_line(live.setup.rules, live.chip)))


def _game(game: PlayedGame, names: Names, games_before: int) -> list[Html]:
    words = words_for(names.game)
    title, *story = words.story_lines(*game, names, games_before)
    head, rows, legend = words.grid(*game, names)
    cells = [
        [row.label, *(plain_cells(row) or [""] * len(head)), tag("small", row.note)] for row in rows
    ]
    table = grid([_("Deal"), *(mark.plain for mark in head), ""], cells)
    return [tag("h2", title), paragraphs(story), table, tag("p", tag("small", legend))]
