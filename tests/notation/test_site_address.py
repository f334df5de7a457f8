import pytest

from companion.notation.site_address import read_address
from companion.problem import Problem


@pytest.mark.parametrize(
    "typed",
    [
        "example.org/Chalk",
        " HTTPS://Example.org/Chalk/ \n",
        "https://example.org/Chalk/index.html",
        "https://example.org/Chalk/?fbclid=1#/receive/chalk4-" + "A" * 2000,
    ],
    ids=range(4),
)
def test_an_address_is_read_as_it_is_typed_or_pasted(typed):
    assert read_address(typed) == "https://example.org/Chalk/"


def test_a_site_may_be_a_whole_host_with_a_port():
    assert read_address("kortspel.åre.se:8443") == "https://kortspel.åre.se:8443/"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "no web address"),
        ("the pub", "no web address"),
        ("chalk4-AAAA", "no web address"),
        ("anna@example.org", "no web address"),
        ("javascript:alert(1)", "no web address"),
        ("http://example.org", "starts with https"),
        ("example.org/" + "a" * 200, "at most 200"),
    ],
    ids=range(7),
)
def test_what_no_phone_could_open_is_refused(typed, cause):
    with pytest.raises(Problem, match=cause):
        read_address(typed)
