"""Where the parts of the table screen go, so that a deal fits without scrolling."""

from collections.abc import Sequence
from typing import NamedTuple

from companion.ui.table.steps import Answer, Shape, Step
from companion.ui.widgets.geometry import Box, clamp
from companion.ui.widgets.lettering import rows_for
from companion.ui.widgets.theme import KEY

SHEET_FROM = 900  # the width at which the sheet comes beside the table
_LOWEST_PICTURE = 64
_LOWEST_SLATE = 48
_NOWHERE = Box(0, 0, 0, 0)


class Room(NamedTuple):
    """The part of the window that the table has. The sheet may have the rest."""

    width: float
    height: float
    sheet: float = 0  # its width

    @property
    def sideways(self) -> bool:
        """A phone on its side, with the keys beside the table and not under it."""
        return self.width > self.height and self.height < 560

    @property
    def fits_a_suit(self) -> bool:
        return self.sideways or self.width >= 14 * KEY + 24

    def grown(self, low: float, high: float) -> float:
        """A size between those for a small phone and a large one."""
        return low + (high - low) * clamp((self.height - 620) / (844 - 620), 0, 1)


class Regions(NamedTuple):
    """A part that there is no room for has no height."""

    bar: Box
    slate: Box
    receipt: Box
    picture: Box
    stages: Box
    question: Box
    keys: Box


def room_in(width: float, height: float) -> Room:
    if Room(width, height).sideways:
        return Room(width, height)
    if width < SHEET_FROM:
        return Room(min(width, 720), height)
    sheet = clamp(width * 0.36, 340, 560)
    return Room(min(width - sheet - 24, 1340), height, sheet)


def key_gap(room: Room, step: Step) -> float:
    """A picker's keys touch, so that each is as large as can be."""
    return 0 if step.shape is Shape.PICKER else round(room.grown(4, 8))


def row_shares(step: Step) -> Sequence[float]:
    """A row of answers that explain themselves is higher than one of plain keys."""
    return step.heights or [1.75 if any(map(_explains, row)) else 1 for row in step.rows]


def question_sizes(room: Room) -> tuple[float, float]:
    return room.grown(21, 26), room.grown(14, 16)


def arrange(room: Room, step: Step, *, has_slate: bool) -> Regions:
    margin = 6 if room.width < 380 else 12
    gap = room.grown(4, 10)
    whole = Box(margin, 0, room.width - 2 * margin, room.height - room.grown(4, 12))
    if step.shape in (Shape.PAD, Shape.COUNT):
        return _under_a_heading(room, step, whole, gap)
    if step.shape is Shape.BOARD:
        return _as_a_board(room, step, whole, gap)
    heights = _wanted(room, step, whole.width / 2 if room.sideways else whole.width)
    if not has_slate or step.shape is Shape.CELEBRATION:
        heights["slate"] = 0
    # Where the table is the score, it comes first.
    above = (
        ["bar", "slate", "receipt", "picture"]
        if heights["slate"]
        else ["bar", "picture", "receipt"]
    )
    below = ["stages", "question", "keys"]
    if room.sideways:
        left, right = whole.columns(
            [2, 3] if step.shape is Shape.PICKER or has_slate else [1, 1], 12
        )
        right = right._replace(y=6, height=right.height - 6)
        heights["slate"] = min(heights["slate"], 104)
        boxes = _stacked(left, above, _filled(heights, above, left.height, gap, step), gap)
        boxes |= _stacked(right, below, _filled(heights, below, right.height, gap, step), gap)
    else:
        if not has_slate and step.shape is Shape.ROOMY:
            _reserve(heights, below, room.grown(196, 262), step)
        order = above + below
        boxes = _stacked(whole, order, _filled(heights, order, whole.height, gap, step), gap)
    return Regions(*(boxes.get(name, _NOWHERE) for name in Regions._fields))


def _under_a_heading(room: Room, step: Step, whole: Box, gap: float) -> Regions:
    """The pad or the count takes all that the slate and one line leave, and so never moves."""
    heights = {"bar": KEY, "slate": room.grown(104, 150), "question": KEY}
    large = "keys"
    if step.shape is Shape.COUNT:
        large = "picture"
        heights |= {"question": room.grown(28, 36), "picture": 0, "keys": room.grown(50, 60)}
    if room.sideways:
        left, right = whole.columns([2, 3], 12)
        heights.pop(large, None)
        heights["slate"] += left.height - sum(heights.values()) - gap * (len(heights) - 1)
        boxes = _stacked(left, list(heights), heights, gap)
        boxes[large] = right._replace(y=6, height=right.height - 6)
    else:
        heights[large] = 0
        heights[large] = whole.height - sum(heights.values()) - gap * (len(heights) - 1)
        boxes = _stacked(whole, list(heights), heights, gap)
    return Regions(*(boxes.get(name, _NOWHERE) for name in Regions._fields))


def _as_a_board(room: Room, step: Step, whole: Box, gap: float) -> Regions:
    """The slate takes all that one question leaves."""
    left, right = whole.columns([5, 3], 12) if room.sideways else (whole, whole)
    heights = _wanted(room, step, right.width)
    below = ["question", "keys"]
    asking = sum(heights[name] + gap for name in below)
    heights["slate"] = whole.height - KEY - gap - (0 if room.sideways else asking)
    boxes = _stacked(left, ["bar", "slate"], heights, gap)
    boxes |= _stacked(right._replace(y=whole.bottom - asking + gap), below, heights, gap)
    return Regions(*(boxes.get(name, _NOWHERE) for name in Regions._fields))


def _explains(answer: Answer) -> bool:
    return len(answer.detail) > 18 or (answer.large and bool(answer.detail))


def _wanted(room: Room, step: Step, width: float) -> dict[str, float]:
    picker = step.shape is Shape.PICKER
    title, hint = question_sizes(room)
    hint_rows = min(rows_for(step.hint, hint, width), 2 if picker else 4) if step.hint else 0
    title_rows = 1 if rows_for(step.question, title * 0.8, width) == 1 else 2
    pitch = room.grown(KEY, 49) if picker else room.grown(KEY, 50) + key_gap(room, step)
    has_stages = step.stage is not None and not (
        picker and (room.height < 800 or len(step.rows) > 6)
    )
    return {
        "bar": KEY,
        "slate": room.grown(_LOWEST_SLATE, 64) if picker else room.grown(104, 180),
        "receipt": room.grown(KEY + 2, 60),
        "picture": 0,
        "stages": 24 if has_stages else 0,
        "question": 0
        if step.shape is Shape.CELEBRATION
        else 1.2 * (title * title_rows + hint * hint_rows) + 2,
        "keys": max(0, sum(row_shares(step)) * pitch - key_gap(room, step)),
    }


def _reserve(heights: dict[str, float], panel: list[str], least: float, step: Step) -> None:
    """Keeps the table one size from step to step, since its seats and cards are keys."""
    spare = max(0, least - sum(heights[name] for name in panel))
    to_keys = min(spare, 16 * len(step.rows))
    heights["keys"] += to_keys
    heights["question"] += spare - to_keys


def _filled(
    wanted: dict[str, float], order: list[str], height: float, gap: float, step: Step
) -> dict[str, float]:
    """The picture takes what is left. Where that is too little, the least needed parts give way."""
    heights = {name: wanted[name] for name in order}

    def spare() -> float:
        return height - sum(part + gap for part in heights.values() if part) + gap

    def shrink(name: str, least: float, until: float) -> None:
        if heights.get(name):
            heights[name] = clamp(heights[name] + spare() - until, least, heights[name])

    needs_picture = "picture" in heights and (step.on_table or not heights.get("slate"))
    if needs_picture:
        shrink("slate", _LOWEST_SLATE, 2 * KEY + gap)
    shrink("slate", _LOWEST_SLATE, 0)
    if spare() < (2 * KEY if needs_picture else 0) and "stages" in heights:
        heights["stages"] = 0
    shrink("keys", 0, KEY + gap if needs_picture else 0)
    if "picture" in heights and (needs_picture or spare() > _LOWEST_PICTURE + gap):
        heights["picture"] = spare() - gap
    elif heights.get("keys"):
        heights["keys"] += min(spare(), heights["keys"] * 0.6)
    if heights.get("slate"):
        heights["slate"] += spare()
    elif heights.get("question"):
        heights["question"] += spare()
    return heights


def _stacked(box: Box, order: list[str], heights: dict[str, float], gap: float) -> dict[str, Box]:
    boxes = {}
    y = box.y
    for name in (name for name in order if heights[name] > 0):
        boxes[name] = Box(box.x, round(y, 1), box.width, round(heights[name], 1))
        y += heights[name] + gap
    return boxes
