"""A table's own presets, beside those that come with Chalk."""

import json

from sqlmodel import Session, col, select

from companion.notation import options
from companion.notation.record import HouseRules
from companion.notation.text import folded, read_name
from companion.problem import Problem
from companion.rules.table import Game
from companion.services.store import players
from companion.services.store.changing import changing
from companion.services.store.repository import Repository
from companion.words.language import _
from companion.words.presets import HOUSE_RULES
from models.preferences import Preset, Setting


class PresetExists(Problem):
    """Saving would replace other rules of the same name, whatever its capitals."""

    def __init__(self, name: str) -> None:
        super().__init__(_("There is a preset called {name} already.").format(name=name))
        self.name = name


def available(repository: Repository, game: Game) -> dict[str, options.Options]:
    """By name, and each with every option."""
    with repository.database.read() as db:
        own = {preset.name: _complete(game, preset.options) for preset in _own(db, game)}
    return options.presets(game) | own


def name_for(repository: Repository, game: Game, rules: options.Options, wanted: str) -> str:
    """The preset that has these rules, `wanted` before any other, or else "house".

    `wanted` may differ in what a table sets for itself, such as a stake.
    """
    known = available(repository, game)
    if wanted in known:
        known[wanted] = {**known[wanted], **own_choices(game, rules)}
    matching = [
        name
        for name in known
        if options.read_rules(game, known[name]) == options.read_rules(game, rules)
    ]
    return wanted if wanted in matching else next(iter(matching), HOUSE_RULES)


def own_choices(game: Game, rules: options.Options) -> dict[str, str]:
    return {name: rules[name] for name, option in options.options_of(game).items() if option.own}


async def save(
    repository: Repository, game: Game, name: str, rules: options.Options, *, replace: bool = False
) -> str:
    """Returns the name as it is stored. Rules that are replaced can be brought back."""
    name = read_name(name)
    if folded(name).replace(" ", "-") in (*options.presets(game), HOUSE_RULES):
        raise Problem(_("{name} comes with Chalk. Give yours another name.").format(name=name))
    written = options.write_rules(options.read_rules(game, rules))
    async with changing(repository) as db:
        alike = [preset for preset in _own(db, game) if folded(preset.name) == folded(name)]
        old = next((preset for preset in alike if preset.name == name), next(iter(alike), None))
        if old and _complete(game, old.options) != written:
            if not replace:
                raise PresetExists(old.name)
            _put_by(db, old)
        name = old.name if old else name
        db.merge(Preset(game=game, name=name, options=json.dumps(written)))
    return name


async def forget(repository: Repository, game: Game, name: str) -> None:
    async with changing(repository) as db:
        if preset := db.get(Preset, (game, name)):
            _put_by(db, preset)
            db.delete(preset)


def forgotten(repository: Repository, game: Game) -> dict[str, options.Options]:
    """The last rules that were forgotten or replaced under each name."""
    prefix = _forgotten_key(game, "")
    with repository.database.read() as db:
        rows = db.exec(select(Setting).where(col(Setting.key).startswith(prefix))).all()
    return {row.key.removeprefix(prefix): _complete(game, row.value) for row in rows}


async def bring_back(repository: Repository, game: Game, name: str) -> None:
    """Whatever has that name now is put by in its turn."""
    async with changing(repository) as db:
        if put_by := db.get(Setting, _forgotten_key(game, name)):
            rules = put_by.value
            present = db.get(Preset, (game, name))
            if present:
                _put_by(db, present)
            else:
                db.delete(put_by)
            db.merge(Preset(game=game, name=name, options=rules))


def house_rules(db: Session) -> list[HouseRules]:
    return [
        HouseRules(preset.name, game, options.read_rules(game, _complete(game, preset.options)))
        for game in Game
        for preset in _own(db, game)
    ]


def take_in(db: Session, theirs: HouseRules) -> bool:
    """True if they are new. Other rules that have their name keep it, and these get a number."""
    ours = [preset for preset in house_rules(db) if preset.game == theirs.game]
    if any(preset.rules == theirs.rules for preset in ours):
        return False
    taken = {folded(preset.name) for preset in ours} | {*options.presets(theirs.game), HOUSE_RULES}
    name = players.numbered(theirs.name, lambda name: folded(name) in taken)
    written = json.dumps(options.write_rules(theirs.rules))
    db.add(Preset(game=theirs.game, name=name, options=written))
    return True


def _own(db: Session, game: Game) -> list[Preset]:
    return list(db.exec(select(Preset).where(Preset.game == game).order_by(Preset.name)))


def _complete(game: Game, stored: str) -> dict[str, str]:
    """An option that came after the preset was saved has its default."""
    return {**options.presets(game)[options.default_preset(game)], **json.loads(stored)}


def _put_by(db: Session, preset: Preset) -> None:
    db.merge(Setting(key=_forgotten_key(Game(preset.game), preset.name), value=preset.options))


def _forgotten_key(game: Game, name: str) -> str:
    return f"forgotten preset {game}: {name}"
