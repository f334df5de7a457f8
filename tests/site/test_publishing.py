import shutil
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from companion.cli import main
from companion.problem import Problem
from companion.site import packing
from companion.site.publishing import publish


def version(name):
    return {
        "index.html": name.encode(),
        "sw.js": name.encode(),
        f"{name}/a/one": b"1",
        f"{name}/two": b"2",
    }


def test_a_folder_holding_other_files_is_left_alone(tmp_path, capsys):
    (tmp_path / "index.html").write_text("mine")
    assert main(["site", str(tmp_path)]) == 1
    assert "holds other files" in capsys.readouterr().err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_a_new_version_removes_only_the_old_one(tmp_path):
    publish(version("old"), tmp_path)
    (tmp_path / "CNAME").write_text("mine")
    publish(version("new"), tmp_path)
    assert {path.name for path in tmp_path.glob("[!.]*")} == {"CNAME", "index.html", "sw.js", "new"}


@pytest.mark.parametrize("writes", range(6))
def test_a_build_that_fails_at_any_write_leaves_a_whole_site(tmp_path, monkeypatch, writes):
    publish(version("old"), tmp_path)
    left, write = iter(range(writes)), Path.write_bytes

    def filling_up(path, data):
        if next(left, None) is None:
            raise OSError(28, "No space left on device")
        return write(path, data)

    with monkeypatch.context() as patch, pytest.raises(Problem, match="No space"):
        patch.setattr(Path, "write_bytes", filling_up)
        publish(version("new"), tmp_path)
    for pointer in ("index.html", "sw.js"):
        needed = version((tmp_path / pointer).read_text())
        assert all((tmp_path / name).is_file() for name in needed)
    publish(version("newer"), tmp_path)
    assert {path.name for path in tmp_path.glob("[!.]*")} == {"index.html", "sw.js", "newer"}


def test_without_npm_the_site_is_built_without_the_camera(tmp_path, monkeypatch, chalk):
    monkeypatch.setattr(shutil, "which", lambda name: None)
    monkeypatch.setattr(packing, "download", lambda into: into)
    assert "without the camera, since npm is not installed" in chalk("site", tmp_path / "site")
    assert "READER_FILES = {};" in next(tmp_path.glob("site/app-*/build.js")).read_text()


def test_the_phones_packages_are_pinned_to_versions_that_the_project_allows():
    lines = packing.PACKAGES.read_text().splitlines()
    pinned = dict(line.split("==") for line in lines if not line.startswith("#"))
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())
    for need in map(Requirement, project["project"]["dependencies"]):
        assert need.name == "platformdirs" or pinned[need.name] in need.specifier
