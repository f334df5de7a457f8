import pytest

from companion.paths import data_folder


@pytest.mark.parametrize(
    ("platform", "has_a_book", "is_its_own"),
    [
        ("android", False, True),
        ("ios", False, True),
        ("macos", False, False),
        ("linux", True, True),
    ],
)
def test_a_package_has_a_folder_of_its_own_on_a_phone_or_from_before(
    monkeypatch, tmp_path, platform, has_a_book, is_its_own
):
    monkeypatch.delenv("CHALK_DATA")
    commands = data_folder()
    monkeypatch.setenv("FLET_PLATFORM", platform)
    monkeypatch.setenv("FLET_APP_STORAGE_DATA", str(tmp_path))
    if has_a_book:
        (tmp_path / "chalk.db").touch()
    assert data_folder() == (tmp_path if is_its_own else commands)
