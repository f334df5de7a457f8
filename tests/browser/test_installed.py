"""Chalk installed outside the checkout, from a wheel and from a git URL."""

from contextlib import closing

import pytest

from tests.browser.driver import Server, by_rules

pytestmark = [pytest.mark.browser, pytest.mark.packaging, pytest.mark.slow]
pytest.importorskip("onnxruntime")


def test_an_installed_chalk_runs_reads_a_photo_and_builds_its_site(installed, tmp_path, phones):
    chalk, (from_a_wheel, from_git) = installed
    for tried in from_a_wheel, from_git:
        assert b"pile.jpg: TS AH" in tried.read
        assert list(tried.site.glob("app-*/app/seeds/presets.toml"))
    assert from_a_wheel.files == from_git.files  # so what holds of one holds of the other

    with closing(Server(tmp_path / "data", command=[chalk], cwd=tmp_path)) as server:
        phone, missing = phones(), []
        phone.page.on("response", lambda sent: sent.status < 400 or missing.append(sent.url))
        phone.open(server.url).tap("Look at a sample season…")
        phone.sees("1. Ulla")
        phone.sit_down("All Fours", ["Marva", "Nils"], *by_rules("Tobago"))
        phone.tap("Kick: 2")
        phone.sees("Marva: 2.")
        phone.shot("installed")
    assert missing == []
