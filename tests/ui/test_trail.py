import pytest

from companion.ui.trail import Trail


@pytest.mark.parametrize(
    ("visited", "steps"),
    [
        ("/history /history/1 /history", "/history"),
        ("/new/newmarket /new/newmarket/rules", "/new/newmarket /new/newmarket/rules"),
        ("/new/newmarket /table/1", "/table/1"),
        ("/league /league/new /league/1", "/league /league/1"),
        ("/table/1 /table/1/settle /table/2", "/table/2"),
        ("/table/1 /table/1/menu /history/1", "/table/1 /table/1/menu /history/1"),
    ],
)
def test_back_never_leads_to_a_finished_setup_or_an_earlier_table(visited, steps):
    trail = Trail("/")
    for route in visited.split():
        trail.arrive(route)
    assert trail.steps == ["/", *steps.split()]
