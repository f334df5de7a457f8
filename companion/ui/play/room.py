"""The screens that open from a table, by their routes."""

from companion.ui.play.ask import ask, with_cards
from companion.ui.play.dealer import dealer
from companion.ui.play.earlier_deals import earlier_deals
from companion.ui.play.house_rules import house_rules
from companion.ui.play.how_to_play import how_to_play, how_to_play_here
from companion.ui.play.lesson import lesson
from companion.ui.play.menu import menu
from companion.ui.play.past_deal import past_deal
from companion.ui.play.replay import replay
from companion.ui.play.so_far import so_far
from companion.ui.shell import routes
from companion.ui.shell.route import Route
from companion.ui.shell.screen import NoSuchScreen, Opened
from companion.ui.shell.window import Window


def screen_at(window: Window, route: Route) -> Opened:
    match route:
        case routes.HouseRules(game):
            return house_rules(window, game)
        case routes.HowToPlay(game):
            return how_to_play(window, game)
        case routes.Menu(session):
            return menu(window, session)
        case routes.Dealer(session):
            return dealer(window, session)
        case routes.EarlierDeals(session):
            return earlier_deals(window, session)
        case routes.Ask(session):
            return ask(window, session)
        case routes.AskWithCards(session, question):
            return with_cards(window, session, question)
        case routes.Lesson(game):
            return lesson(window, game)
        case routes.HowToPlayHere(session):
            return how_to_play_here(window, session)
        case routes.SoFar(session):
            return so_far(window, session)
        case routes.PastDeal(session, deal):
            return past_deal(window, session, deal)
        case routes.Replay(session, first):
            return replay(window, session, first)
    raise NoSuchScreen
