import json

import pytest


@pytest.fixture
def then(backup):
    """What the release made of one of its backups."""
    return json.loads(backup.with_suffix(".json").read_text(encoding="utf-8"))


@pytest.fixture(params=["restored", "opened in place"])
def data(request, backup, chalk, tmp_path):
    folder = tmp_path / "data"
    if request.param == "restored":
        chalk("import", "--data", folder, "--restore", backup)
    else:
        folder.mkdir()
        (folder / "chalk.db").write_bytes(backup.read_bytes())
    return folder
