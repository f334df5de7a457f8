"""The screens of competitions, by their routes."""

from companion.ui.league.competition import competition
from companion.ui.league.competitions import competitions, new_competition
from companion.ui.league.cup import new_cup
from companion.ui.league.match import match, match_of_table, paper
from companion.ui.league.share import share_table
from companion.ui.league.team import team
from companion.ui.shell import routes
from companion.ui.shell.route import Route
from companion.ui.shell.screen import NoSuchScreen, Opened
from companion.ui.shell.window import Window


def screen_at(window: Window, route: Route) -> Opened:
    match route:
        case routes.Competitions():
            return competitions(window)
        case routes.NewCup():
            return new_cup(window)
        case routes.NewCompetition():
            return new_competition(window)
        case routes.Competition(number):
            return competition(window, number)
        case routes.Team(number, seed):
            return team(window, number, seed)
        case routes.Match(number, match_id):
            return match(window, number, match_id)
        case routes.Paper(number, match_id, table):
            return paper(window, number, match_id, table)
        case routes.MatchOfTable(session):
            return match_of_table(window, session)
        case routes.LiveLink(session):
            return share_table(window, session)
    raise NoSuchScreen
