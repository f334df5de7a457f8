"""From a route to its screen. Each is imported when it is first shown, so a phone starts sooner."""

from collections.abc import Awaitable, Callable
from pkgutil import resolve_name

from companion.problem import Problem
from companion.ui.shell import routes
from companion.ui.shell.consent import HeldBack
from companion.ui.shell.routes import Route
from companion.ui.shell.screen import NoSuchScreen, Screen
from companion.ui.shell.window import Shown, Window

# Each is called with the window, and then with its route's arguments in their order.
SCREENS: dict[type[Route], str] = {
    routes.Home: "home.screen:home",
    routes.NewSession: "evening.seating.screen:seat_a_table",
    routes.HouseRules: "play.house_rules:house_rules",
    routes.HowToPlay: "play.how_to_play:how_to_play",
    routes.AtTable: "play.table_screen:table_screen",
    routes.Menu: "play.menu:menu",
    routes.Dealer: "play.dealer:dealer",
    routes.EarlierDeals: "play.earlier_deals:earlier_deals",
    routes.ChangeDeal: "all_fours.change.screen:change",
    routes.Mishap: "all_fours.forms:mishap",
    routes.Ask: "play.ask:ask",
    routes.AskWithCards: "play.ask:with_cards",
    routes.Lesson: "play.lesson:lesson",
    routes.HowToPlayHere: "play.how_to_play:how_to_play_here",
    routes.SoFar: "play.so_far:so_far",
    routes.PastDeal: "play.past_deal:past_deal",
    routes.Replay: "play.replay:replay",
    routes.Photo: "camera.screen:photo",
    routes.Renege: "all_fours.forms:renege",
    routes.Adjust: "all_fours.forms:adjust",
    routes.Seats: "evening.comings:comes_or_goes",
    routes.Pay: "newmarket.forms:pay",
    routes.DeadHand: "newmarket.forms:dead_hand",
    routes.LateBoodle: "newmarket.forms:late_boodle",
    routes.Stacks: "newmarket.stacks:stacks",
    routes.Evening: "evening.screen:evening",
    routes.Person: "evening.leaving:person",
    routes.Share: "evening.share:share",
    routes.AddResult: "history.add_result.screen:add_result",
    routes.History: "history.screen:history",
    routes.Review: "history.review:review",
    routes.Details: "history.details.screen:details",
    routes.EditDeal: "history.correct:edit",
    routes.EditKeys: "history.correct:keys",
    routes.EditResult: "history.correct:result",
    routes.EditPreview: "history.preview:preview",
    routes.Players: "players.leaderboard:leaderboard",
    routes.ShareLeaderboard: "players.share:share_leaderboard",
    routes.Seasons: "players.seasons:seasons_screen",
    routes.Player: "players.player:player",
    routes.EditPlayer: "players.edit_player:edit_player",
    routes.Tab: "tab.screen:tab",
    routes.PayAfter: "tab.paying:any_payment",
    routes.PayOnTab: "tab.paying:any_payment",
    routes.ConfirmUndo: "history.warnings:confirm_undo",
    routes.SendEvening: "exchange.send:send_evening",
    routes.SendNews: "exchange.send:send_news",
    routes.Receive: "exchange.receive:receive",
    routes.OpenedLink: "exchange.receive:opened_link",
    routes.OnAPhone: "exchange.on_a_phone:on_a_phone",
    routes.Competitions: "league.competitions:competitions",
    routes.NewCup: "league.cup:new_cup",
    routes.NewCompetition: "league.competitions:new_competition",
    routes.Competition: "league.competition:competition",
    routes.Team: "league.team:team",
    routes.Match: "league.match:match",
    routes.Paper: "league.match:paper",
    routes.MatchOfTable: "league.match:match_of_table",
    routes.LiveLink: "league.share:share_table",
    routes.More: "settings.more:more",
    routes.Files: "settings.files:files",
    routes.Groups: "settings.groups:groups",
}


def screen_at(window: Window, route: Route) -> Shown | Awaitable[Shown]:
    if type(route) not in SCREENS:
        raise NoSuchScreen
    return function_for(SCREENS[type(route)])(window, *vars(route).values())


def function_for(name: str) -> Callable[..., Shown | Awaitable[Shown]]:
    found: Callable[..., Shown | Awaitable[Shown]] = resolve_name(f"companion.ui.{name}")
    return found


def held_back(window: Window, held: HeldBack) -> Screen:
    from companion.ui.history.warnings import held_back

    return held_back(window, held)


def trouble(window: Window, problem: Problem) -> Screen:
    """What is shown in place of a screen that cannot be."""
    from companion.ui.settings.trouble import explain

    return explain(window, problem)
