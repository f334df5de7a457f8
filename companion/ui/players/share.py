"""The leaderboard as a slate to show off."""

from functools import partial

from companion.problem import Problem
from companion.services.people import groups, leaderboard
from companion.ui.play.colours import Colours
from companion.ui.players.board import board_name
from companion.ui.players.leaderboard import View
from companion.ui.settings.pictures import Picture, to_share
from companion.ui.shell.screen import Screen
from companion.ui.shell.window import Window
from companion.ui.widgets.buttons import copy_button, side_by_side
from companion.ui.widgets.results import spoken
from companion.ui.widgets.slate_picture import slate_picture
from companion.ui.widgets.text import text
from companion.words.language import _
from companion.words.lines import Placing
from companion.words.names import listed


async def share_leaderboard(window: Window) -> Screen:
    view = window.navigator.held(View) or View.opening(window)
    boards = await leaderboard.boards(window.repository, window.group, view.stretch.period)
    which = view.board or leaderboard.busiest(boards)
    colours = Colours(window, window.group)
    ranked = [line for line in boards[which] if line.rank]
    if not ranked:
        raise Problem(_("Nobody has played enough to be ranked yet."))
    placings = [
        Placing(
            f"{line.rank}  {line.name}",
            str(line.tally.rating),
            colours[line.people[0].name],
            line.rank == 1,
        )
        for line in ranked
    ]
    names = groups.names(window.repository)
    whose = names.get(window.group, "") if len(names) > 1 else ""
    about = " · ".join(filter(None, [whose, board_name(which), view.stretch.name]))
    leaders = listed([line.name for line in ranked if line.rank == 1])
    said = _("Top of the table: {name}.").format(name=leaders) + f" {about}"
    title = _("The table")
    picture = Picture(slate_picture(title, placings, about), f"{title}. {spoken(placings)}", said)
    shown, share = to_share(window, picture)
    copy = copy_button(_("Copy the text"), said, partial(window.notice, _("Copied")))
    return Screen(_("Share"), [shown, text(said, centre=True)], [side_by_side(copy, share)])
