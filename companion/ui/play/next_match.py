"""The one key that leads from a finished match to the next."""

from companion.services.league import running, state
from companion.services.league.competition import League
from companion.services.league.reports import pairing
from companion.ui.shell import routes
from companion.ui.shell.window import Window
from companion.words.language import _


def next_match_words(league: League) -> tuple[str, str] | None:
    """Returns the key's label and who is to meet, unless nothing is left to play."""
    if match := league.next_match:
        return _("Next match"), pairing(league, match)
    if level := league.level:
        teams = ", ".join(league.names[team] for team in level)
        return _("Play a decider"), _("Level: {teams}").format(teams=teams)
    return None


async def go_on(window: Window, competition: int) -> None:
    """A match at one table opens at that table. With none left, the standings show."""
    repository = window.repository
    league = await state.league(repository, competition)
    match = await running.open_next(repository, competition)
    window.navigator.arrive(routes.Competition(competition))  # so that Back leads there
    if match and league.row.tables == 1 and not match.deleted:
        await window.go(
            routes.AtTable(await running.open_table(repository, competition, match.id, 1))
        )
    elif match:
        await window.go(routes.Match(competition, match.id))
    else:
        await window.go(routes.Competition(competition))
