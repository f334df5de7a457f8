"""Pages that print well. Everything put into one goes through `tag`, which escapes it."""

from collections.abc import Iterable, Sequence
from datetime import date
from html import escape

from companion.rules.session import PlayedGame, games_in
from companion.services.store.live import LiveSession
from companion.words import results, sheet
from companion.words.games import words_for
from companion.words.grid import plain_cells
from companion.words.language import _, language
from companion.words.names import Names
from companion.words.rulebook import in_a_line
from companion.words.rulings import ruling_line

_STYLE = """
body { font: 11pt/1.35 Georgia, serif; color: #111; max-width: 46em; margin: 2em auto;
  padding: 0 1em }
h1 { font-size: 18pt; margin-bottom: .2em } h2 { font-size: 13pt; break-after: avoid }
p { margin: .15em 0 } table { width: 100%; border-collapse: collapse; margin-top: .8em }
th, td { text-align: left; vertical-align: top; padding: .35em .5em; border-bottom: 1px solid #bbb }
th { border-bottom: 2px solid #111 } tr { break-inside: avoid } td { overflow-wrap: break-word }
@page { margin: 16mm } @media print { body { margin: 0; max-width: none } }
"""


class Html(str):
    """Text that is markup already."""


def tag(name: str, *inside: object, css: str = "") -> Html:
    """An element. Whatever is inside it and is not `Html` is escaped."""
    content = "".join(part if isinstance(part, Html) else escape(str(part)) for part in inside)
    attribute = f' class="{escape(css)}"' if css else ""
    return Html(f"<{name}{attribute}>{content}</{name}>")


def paragraphs(lines: Iterable[str]) -> Html:
    return tag("div", *(tag("p", line) for line in lines))


def grid(head: Sequence[object], rows: Iterable[Sequence[object]]) -> Html:
    """A table with a heading."""
    top = tag("thead", tag("tr", *(tag("th", cell) for cell in head)))
    body = tag("tbody", *(tag("tr", *(tag("td", cell) for cell in row)) for row in rows))
    return tag("table", top, body)


def document(title: str, *body: Html) -> bytes:
    head = '<meta charset="utf-8"><meta name="viewport" content="width=device-width">'
    page = (
        f"{head}{tag('title', title)}<style>{_STYLE}</style>{tag('body', tag('h1', title), *body)}"
    )
    return f'<!DOCTYPE html><html lang="{language()}">{page}</html>'.encode()


def session_title(live: LiveSession) -> str:
    row = live.row
    return results.title(row.game, date.fromisoformat(row.evening), row.place)


def score_sheet(live: LiveSession, owing: Sequence[str]) -> bytes:
    pages = live.pages()
    names = live.names
    table = live.table
    games = [part for game in games_in(pages, table) for part in _game(game, names)]
    rulings = [
        f"{sheet.heading(page, names)}: {ruling_line(ruling, names)}"
        for page in pages
        for ruling in page.rulings
    ]
    return document(
        session_title(live),
        tag("p", tag("i", in_a_line(live.setup.rules, live.chip))),
        paragraphs(filter(None, [live.row.note])),
        tag("h2", _("Result")),
        paragraphs([*sheet.outcome(table, names), *results.highlights(pages, names)]),
        paragraphs([_("Played for nothing")] if live.row.for_fun else []),
        paragraphs(owing),
        *games,
        *([tag("h2", _("The referee")), paragraphs(rulings)] if rulings else []),
    )


def _game(game: PlayedGame, names: Names) -> list[Html]:
    words = words_for(names.game)
    title, *story = words.story_lines(*game, names)
    head, rows, legend = words.grid(*game, names)
    cells = [
        [row.label, *(plain_cells(row) or [""] * len(head)), tag("small", row.note)] for row in rows
    ]
    table = grid([_("Deal"), *(mark.plain for mark in head), ""], cells)
    return [tag("h2", title), paragraphs(story), table, tag("p", tag("small", legend))]
