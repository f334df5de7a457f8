"""What a watcher's phone and the pub's TV show. Plain HTML, which loads at once on any screen."""

from companion.rules.all_fours import table as all_fours
from companion.rules.league.ranking import Stage
from companion.rules.league.standings import TieBreak
from companion.rules.newmarket import table as newmarket
from companion.rules.table import Table
from companion.services.files.printing import Html, grid, paragraphs, tag
from companion.services.files.score_sheets import session_title
from companion.services.league.competition import WHOLE_MATCH, League, Match
from companion.services.league.reports import match_name, not_played, pairing, round_name
from companion.services.play.last_entry import last_entry
from companion.services.store.live import LiveSession
from companion.words import sheet
from companion.words.games import words_for
from companion.words.language import _
from companion.words.names import card_face, score_line

DEALS = 3


def session_board(live: LiveSession, match_news: str = "") -> Html:
    table = live.table
    names = live.names
    sides = [
        tag("div", tag("span", name), tag("b", score), css=f"side side-{place}")
        for place, (name, score) in enumerate(words_for(names.game).at_a_glance(table, names))
    ]
    deals = [
        tag(
            "section",
            tag("h2", sheet.heading(page, names)),
            paragraphs(
                sheet.plain(line, names.at(page.table.sitting)) for line in sheet.lines(page, names)
            ),
        )
        for page in reversed(live.pages(DEALS))
    ]
    score = tag("div", *sides, css=f"slate sides of-{len(sides)}")
    now = tag("div", _middle(table), tag("p", match_news or _latest(live), css="last"), css="now")
    return tag(
        "div",
        tag("h1", session_title(live)),
        score,
        now,
        tag("div", *deals, css="deals"),
        css="session",
    )


def _latest(live: LiveSession) -> str:
    table = live.table
    if table.ended or getattr(table, "match_winner", None) is not None:
        result = words_for(live.names.game).slate_caption(table, live.names)
        return _("Play is over. {result}").format(result=result)
    return last_entry(live)


def league_board(league: League, sessions_in_play: dict[int, LiveSession]) -> Html:
    names = league.names
    on_the_board = league.on_the_board
    matches = [_match(league, match, sessions_in_play) for match in on_the_board]
    number = on_the_board[0].round
    coming = league.current_round
    if coming > number:
        pairings = (
            _("To be drawn again") if match.misdrawn else pairing(league, match)
            for match in league.matches
            if match.round == coming
        )
        words = _("Next: {round}").format(round=round_name(league, coming))
        matches.append(tag("div", tag("h2", words), paragraphs(pairings), css="slate next"))
    shown = [TieBreak.BULLSEYES, TieBreak.BULLSEYES_AGAINST, TieBreak.WINS, TieBreak.HANG_JACKS]
    head = ["", _("Team"), _("For"), _("Against"), _("Won"), _("Hung")]
    if TieBreak.POINTS in league.order:
        shown.append(TieBreak.POINTS)
        head.append(_("Points"))
    rows = [
        [
            _("Withdrawn") if row.team in league.withdrawn else row.rank,
            names[row.team],
            *(row.figures[by] for by in shown),
        ]
        for row in league.standings()
    ]
    table = grid(head, rows)
    if league.champion is None:
        state = _("Level at the top") if league.level else round_name(league, number)
    else:
        state = _("Champions") + f": {names[league.champion]}"
    title = tag("h1", f"{league.row.name} · {state}")
    return tag(
        "div",
        title,
        tag("div", *matches, css="matches"),
        tag("div", table, css="standings"),
        css="league",
    )


def _middle(table: Table) -> Html:
    """What lies between the score and the sheet. This is where the boards pick the game."""
    match table:
        case all_fours.Table():
            return tag("p", _("Games {games}").format(games=score_line(table.standing.games_won)))
        case newmarket.Table():
            cards = [
                tag(
                    "div",
                    card_face(card),
                    tag("b", table.chips[card]),
                    css="card red" if card.suit.red else "card",
                )
                for card in table.deal.rules.boodle
            ]
            return tag("div", *cards, css="cards")
    raise TypeError(f"{table.game} has no board")


def _match(league: League, match: Match, sessions_in_play: dict[int, LiveSession]) -> Html:
    if match.misdrawn:
        return tag("div", tag("p", _("To be drawn again")), css="slate bye")
    if match.teams is None:
        return tag("div", tag("p", pairing(league, match)), css="slate bye")
    if why := not_played(league, match):
        return tag("div", tag("p", pairing(league, match)), tag("p", why), css="slate bye")
    sides = [
        tag(
            "div",
            tag("span", f"{league.names[team]} ★" if match.winner == team else league.names[team]),
            tag("b", total),
            css=f"side side-{side}",
        )
        for side, (team, total) in enumerate(zip(match.teams, match.tally.bullseyes, strict=True))
    ]
    numbers = sorted((match.sessions.keys() | match.typed.keys()) - {WHOLE_MATCH})
    tables = [_table(match, number, sessions_in_play) for number in numbers]
    if match.stage is Stage.THIRD:
        tables.insert(0, tag("li", tag("i", match_name(league, match))))
    return tag("div", tag("div", *sides, css="sides"), tag("ul", *tables), css="slate")


def _table(match: Match, number: int, sessions_in_play: dict[int, LiveSession]) -> Html:
    """Its games, after the score of the one that is being played if that will count."""
    score = ""
    if number in match.live_tables:
        live = sessions_in_play[match.live_tables[number]]
        score = sheet.standing(live.table, live.names)
    games = f"({score_line(match.at_table(number).bullseyes)})"
    return tag("li", tag("i", _("Table {number}").format(number=number)), tag("b", score), games)
