"""Competitions are run to their end, beside a recount that shares no code with Chalk."""

import json
from collections import Counter
from itertools import combinations
from random import Random

import pytest

from companion.cli import main
from companion.rules.league import ranking
from companion.rules.league.matches import MatchScore
from companion.services.league import entrants, founding, reports, reshaping, running, state
from companion.services.league.competition import WHOLE_MATCH
from companion.services.store.teams import Team


class Organiser:
    """Knows what was played, and does at random all that can happen in a season."""

    def __init__(self, repository, seed):
        self.repository, self.random = repository, Random(seed)
        self.results = {}  # by match: its stage, its teams and their bullseyes
        self.left = {}  # by team: "void", "stand" or "late"

    async def found(self, teams):
        random = self.random
        self.teams, self.target, self.legs = teams, random.choice([1, 1, 2]), 1
        self.knockout = teams > 8 or random.random() < 0.25
        self.knockout &= teams < 16 or random.random() < 0.8
        form = founding.Format(self.knockout, target=self.target, tables=2)
        named = [Team(f"Team {letter}") for letter in "ABCDEFGHIJKLMNOP"[:teams]]
        self.number = await founding.found(self.repository, "Season", named, form)
        self.about = self.repository, self.number
        self.play_offs = 0
        if not self.knockout:
            self.legs = random.choice([1, 2]) if teams < 6 else 1
            self.play_offs = random.choice([size for size in (0, 0, 2, 4) if size <= teams])
            await reshaping.set_legs(*self.about, self.legs)
            await reshaping.set_play_offs(*self.about, self.play_offs)
        if reshaping.can_have_a_third(await self.league()) and random.random() < 0.6:
            await reshaping.set_third(*self.about, is_played=True)

    async def league(self):
        return await state.league(*self.about)

    async def play(self, match):
        side, lost_with = self.random.randrange(2), self.random.randrange(self.target)
        if self.random.random() < 0.15:
            lost_with = 0
            await running.award_walkover(*self.about, match.id, side, confirmed=True)
        score = (lost_with, self.target) if side else (self.target, lost_with)
        if lost_with or not (await self.league()).match(match.id).is_walkover:
            await running.type_in(*self.about, match.id, WHOLE_MATCH, MatchScore(score), "")
        else:
            await running.award_walkover(*self.about, match.id, side, confirmed=True)
        self.results[match.id] = str(match.stage), match.teams, score

    async def something_happens(self, league):
        random, luck = self.random, self.random.random()
        team = random.randrange(self.teams)
        if luck < 0.06 and team not in self.left and len(self.left) + 2 < self.teams:
            how = random.choice(entrants.ways_to_withdraw(league))
            await entrants.withdraw(*self.about, team, how)
            self.left[team] = str(how)
        elif luck < 0.11 and reshaping.can_be_redrawn(league) and self.teams < 7:
            await entrants.join(*self.about, Team(f"Late {self.teams}"))
            self.teams += 1
        elif luck < 0.2:
            await entrants.rename(*self.about, team, f"=Renamed, {random.random()}")
        elif luck < 0.3 and self.results:
            match = league.match(random.choice(list(self.results)))
            if str(match.stage) != "void":
                await self.play(match)
        for match in (await self.league()).matches:
            if match.misdrawn:
                await running.redraw(*self.about, match.id)
                del self.results[match.id]

    async def run(self):
        for _match in range(500):
            if (match := await running.open_next(*self.about)) is None:
                return
            await self.play(match)
            await self.something_happens(await self.league())
        raise AssertionError("It never ends.")

    def league_results(self):
        """Each pair's, with walkovers for what a team that left has not played."""
        for pair in combinations(range(self.teams), 2):
            gone = [team for team in pair if team in self.left]
            if any(self.left[team] == "void" for team in gone):
                continue
            played = [one[1:] for one in self.of("league") if set(one[1]) == set(pair)]
            assert len(played) == self.legs or (gone and len(played) < self.legs), pair
            forfeit = pair, tuple(0 if team in gone else self.target for team in pair)
            yield from played + [forfeit] * (self.legs - len(played)) * (len(gone) == 1)

    def of(self, stage):
        return [result for result in self.results.values() if result[0] == stage]

    def table(self, out):
        """By team, what it is ranked by. More is better."""
        results = list(self.league_results())
        marks = {team: [team not in out, 0, 0, 0] for team in range(self.teams)}
        for teams, score in results:
            for team, own, other in zip(teams, score, score[::-1], strict=True):
                marks[team][1] += own
                marks[team][2] -= other
                marks[team][3] += own > other
        for played, won, lost in (results, 1, 0), ([r[1:] for r in self.of("decider")], 0, -1):
            among = Counter()
            for teams, score in played:
                if marks[teams[0]] == marks[teams[1]]:
                    among[teams[score[0] < score[1]]] += won
                    among[teams[score[0] > score[1]]] += lost
            marks = {team: [*marks[team], among[team]] for team in marks}
        return marks

    def may_be_champions(self):
        """One team, unless all who were left in a knockout have withdrawn."""
        if self.knockout:
            entered = set(range(self.teams))
        else:
            table = self.table(self.left if not self.play_offs else self.before_play_offs())
            places = self.play_offs or 1
            ranked = sorted(table, key=table.get, reverse=True)
            cut = [table[team] for team in ranked[places - 1 : places + 1]]
            assert cut[0] != cut[-1] or len(cut) == 1 or not cut[0][0], "The cut is level."
            entered = set(ranked[:places])
        beaten = {teams[score[0] > score[1]] for _stage, teams, score in self.of("knockout")}
        unbeaten = entered - beaten - set(self.left)
        assert len(unbeaten) <= 1
        return unbeaten or set(range(self.teams)) - set(self.left)

    def before_play_offs(self):
        return {team for team, how in self.left.items() if how != "late"}


async def has_one_champion(repository, teams, seed, folder, capsys):
    organiser = Organiser(repository, f"{teams} {seed}")
    await organiser.found(teams)
    await organiser.run()
    league = await organiser.league()
    assert league.champion in organiser.may_be_champions()
    (file := folder / "saved.csv").write_bytes(reports.fixtures_csv(league))
    assert main(["standings", str(file), "--json", "--order", ",".join(league.order)]) == 0
    printed = {row["team"]: row["rank"] for row in json.loads(capsys.readouterr().out)}
    assert printed == {league.names[row.team]: row.rank for row in league.standings()}
    loaded = await founding.found_from_file(repository, file.read_bytes(), file.name)
    again = await state.league(repository, loaded)
    assert again.names[again.champion] == league.names[league.champion]


@pytest.mark.parametrize("teams", [2, 3, 4, 5, 6, 11, 16])
@pytest.mark.parametrize("seeds", [range(2), pytest.param(range(2, 12), marks=pytest.mark.slow)])
async def test_every_competition_ends_with_one_champion(repository, tmp_path, capsys, teams, seeds):
    for seed in seeds:
        await has_one_champion(repository, teams, seed, tmp_path, capsys)


async def test_that_fails_if_a_decider_is_won_by_its_loser(
    repository, tmp_path, capsys, monkeypatch
):
    def won(deciders, level):
        return Counter(one.winner for one in deciders if {one.first, one.second} <= set(level))

    monkeypatch.setattr(ranking, "_deciders_lost", won)
    with pytest.raises(AssertionError):
        for seed in range(60):
            await has_one_champion(repository, 3, seed, tmp_path, capsys)
