"""Each target's packages resolve as `flet build` asks pip for them: as wheels, for Python 3.14."""

import json
import zipfile

import pytest

from tests.built.project import PHONES_CORE, PROJECT, needs, pip_install

pytestmark = [pytest.mark.packaging, pytest.mark.slow]

PHONES = {"android": "android_24_arm64_v8a", "ios": "ios_13_0_arm64_iphoneos"}
COMPUTERS = [
    ("linux", "manylinux2014_x86_64"),
    ("windows", "win_amd64"),
    ("macos", "macosx_11_0_arm64"),
    ("macos", "macosx_11_0_x86_64"),
]


def resolve(platform, *wanted):
    dry = "--dry-run", "--ignore-installed", "--report", "-", "--target", "unused"
    done = pip_install(*dry, "--python-version", "3.14", "--platform", platform, *wanted)
    found = [] if done.returncode else json.loads(done.stdout)["install"]
    return {one["metadata"]["name"]: one["metadata"]["version"] for one in found}, done.stderr


def flets_wheels(folder, platform):
    """Empty stand-ins for the two that come from Flet's own index."""
    for name, version in ("pydantic_core", PHONES_CORE), ("msgpack", "1.1.2"):
        tag, info = f"cp314-cp314-{platform}", f"{name}-{version}.dist-info"
        with zipfile.ZipFile(folder / f"{name}-{version}-{tag}.whl", "w") as wheel:
            about = f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n"
            wheel.writestr(f"{info}/METADATA", about)
            wheel.writestr(f"{info}/WHEEL", f"Wheel-Version: 1.0\nTag: {tag}\n")
    return "--find-links", folder


@pytest.mark.parametrize(("target", "platform"), COMPUTERS)
def test_a_computer_has_a_wheel_of_everything(target, platform):
    versions, errors = resolve(platform, *needs(target))
    assert versions.get("flet") == "1.0.5", errors


@pytest.mark.parametrize("target", PHONES)
def test_a_phone_gets_the_pydantic_that_flet_has_a_wheel_for(tmp_path, target):
    index = flets_wheels(tmp_path, PHONES[target])
    versions, errors = resolve(PHONES[target], *index, *needs(target))
    assert versions.get("pydantic_core") == PHONES_CORE, errors


def test_a_phone_still_needs_its_own_line(tmp_path):
    index = flets_wheels(tmp_path, PHONES["android"])
    versions, errors = resolve(PHONES["android"], *index, *PROJECT["project"]["dependencies"])
    assert not versions and "pydantic" in errors
