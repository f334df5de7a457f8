"""Pages that print well. Everything put into one goes through `tag`, which escapes it."""

from collections.abc import Iterable, Sequence
from html import escape

from companion.words.language import language

_STYLE = """
body { font: 11pt/1.35 Cabin, system-ui, sans-serif; color: #16302A; max-width: 46em;
  margin: 2em auto; padding: 0 1em; print-color-adjust: exact }
h1 { font-size: 18pt; margin: 0 0 .2em } h2 { font-size: 13pt; break-after: avoid }
p { margin: .15em 0 } table { width: 100%; border-collapse: collapse; margin-top: .8em }
th, td { text-align: left; vertical-align: top; padding: .35em .5em; border-bottom: 1px solid #bbb }
th { border-bottom: 2px solid } tr { break-inside: avoid } td { overflow-wrap: break-word }
.slate { background: #1A2426; color: #F5F2E8; border: 5px solid #7A5B3A; border-radius: 14px;
  padding: 1em 1.2em; margin-bottom: 1em }
.slate h1::after { content: "Chalk"; float: right; color: #B9C5C1; font-style: italic }
.slate h2 { color: #F2C14E; margin: .7em 0 .2em }
.slate td, .slate th { border-color: #3E4A4B; padding: .3em 0 }
.slate td + td, .slate th + th { text-align: right }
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


def document(title: str, *body: Html, on_the_slate: Sequence[Html] = ()) -> bytes:
    slate = tag("div", tag("h1", title), *on_the_slate, css="slate")
    head = '<meta charset="utf-8"><meta name="viewport" content="width=device-width">'
    page = f"{head}{tag('title', title)}<style>{_STYLE}</style>{tag('body', slate, *body)}"
    return f'<!DOCTYPE html><html lang="{language()}">{page}</html>'.encode()
