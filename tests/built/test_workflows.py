"""The workflows' syntax, and those of their steps that need only a shell."""

import base64
import os
import subprocess
import sys

import pytest
import yaml

from tests.browser.driver import ROOT

FOLDER = ROOT / ".github/workflows"
pytestmark = pytest.mark.skipif(os.name == "nt", reason="the steps are run with bash")


def jobs(name):
    return yaml.safe_load((FOLDER / name).read_text())["jobs"]


def run_step(name, folder, **env):
    [step] = [step for step in jobs("packages.yml")["build"]["steps"] if step.get("name") == name]
    env = {"RUNNER_TEMP": str(folder), "GITHUB_ENV": str(folder / "env"), **env}
    script = 'flet() { echo "$@"; }\n' + step["run"]
    at = folder / step.get("working-directory", "")
    command = ["bash", "-eo", "pipefail", "-c", script]
    return subprocess.run(command, cwd=at, env=os.environ | env, capture_output=True, text=True)


def test_the_workflows_follow_githubs_schema():
    check = [sys.executable, "-m", "check_jsonschema", "--builtin-schema", "github-workflows"]
    done = subprocess.run([*check, *FOLDER.iterdir()], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout


@pytest.mark.parametrize(("name", "last"), [("pages.yml", "publish"), ("packages.yml", "release")])
def test_nothing_is_published_before_the_tests_have_passed(name, last):
    assert "test" in jobs(name)[last]["needs"]
    assert {"run": "bash .ci/run"} in jobs(name)["test"]["steps"]


@pytest.mark.parametrize("secrets", [("", ""), ("", "word"), ("a2V5", "")])
def test_there_is_no_apk_without_the_key(tmp_path, secrets):
    done = run_step("Unpack the signing key", tmp_path, KEYSTORE=secrets[0], PASSWORD=secrets[1])
    assert done.returncode == 1
    assert "ANDROID_KEYSTORE" in done.stdout


def test_the_key_reaches_flet_and_no_log(tmp_path):
    key = base64.encodebytes(bytes(range(256))).decode()
    done = run_step("Unpack the signing key", tmp_path, KEYSTORE=key, PASSWORD="word")
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
    assert (tmp_path / "chalk.jks").read_bytes() == bytes(range(256))
    assert (
        tmp_path / "env"
    ).read_text() == f"FLET_ANDROID_SIGNING_KEY_STORE={tmp_path}/chalk.jks\n"


def test_a_later_version_has_a_higher_build_number(tmp_path):
    tags = "v0.1.0", "v0.1.9", "v0.1.10", "v0.08.0", "v0.10.0", "v1.0.0"
    built = (run_step("Build", tmp_path, TARGET="apk", GITHUB_REF_NAME=tag) for tag in tags)
    numbers = [int(done.stdout.split("--build-number")[1]) for done in built]
    assert numbers == sorted(set(numbers))


@pytest.mark.parametrize(
    ("target", "name"), [("apk", "chalk-v1.0.0.apk"), ("linux", "chalk-v1.0.0-linux.tar.gz")]
)
def test_what_was_built_is_packed_as_one_file(tmp_path, target, name):
    (tmp_path / "build/chalk").mkdir(parents=True)
    for built in "chalk.apk", "chalk.apk.sha1":
        (tmp_path / "build/chalk" / built).touch()
    assert run_step("Pack", tmp_path, TARGET=target, GITHUB_REF_NAME="v1.0.0").returncode == 0
    assert [path.name for path in (tmp_path / "build/packed").iterdir()] == [name]
