"""The reminder to save a backup follows the data."""

from companion.services.files import sample
from companion.services.files.unsaved import version_of_scores
from companion.services.league import running
from companion.services.people import history, profiles
from tests.helpers import one_match, sit, tap


async def test_every_kind_of_score_changes_the_version_and_looking_does_not(repository):
    await sample.load(repository)
    versions = [version_of_scores(repository)]
    assert versions == [""]
    competition, match = await one_match(repository)
    live = await sit(repository)
    for change in (
        lambda: running.award_walkover(repository, competition, match, 0),
        lambda: tap(live, "deal + high Anna"),
        lambda: profiles.rename(repository, live.people[0].id, "Annie"),
        lambda: history.set_deleted(repository, live.id, deleted=True),
    ):
        await history.find(repository)
        before = version_of_scores(repository)
        assert before == versions[-1] or len(versions) == 1
        await change()
        versions.append(version_of_scores(repository))
        assert versions[-1] != before
