"""`bisect`, with real uv and a local index."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests import wheels

PACKAGE = """
[project]
name = "ours"
version = "1"
dependencies = ["lib"]
[build-system]
requires = []
build-backend = "backend"
backend-path = ["."]
"""
BACKEND = """
def build_editable(folder, *_, **__):
    return build_wheel(folder, "ours", "1", {"ours.pth": str(Path("src").resolve())}, ["lib"]).name
"""


@pytest.fixture(autouse=True)
def releases(index, project):
    index.add(
        "lib", "1", {"lib.py": "from core import old"}, requires=["core", "side"], uploaded="2020-01-01"
    )
    for version, code in (("1", "old = 1"), ("2", "old = 1"), ("3", ""), ("4", "")):
        index.add("core", version, {"core.py": code}, uploaded=f"{2019 + int(version)}-01-01")
        index.add(
            "side", version, {"side.py": f"VERSION = {version}"}, uploaded=f"{2019 + int(version)}-01-01"
        )
    (project / "requirements.txt").write_text("lib\n")
    (project / "app.py").write_text("import lib\n")


@pytest.fixture
def bisect(envdoctor):
    return lambda *flags, command=("python", "app.py"): envdoctor(
        "bisect", "--format", "json", *flags, "--", *command
    )


def culprits(result):
    return {each["name"]: (each["good"], each["bad"]) for each in result.report["culprits"]}


def test_from_a_fresh_install_to_a_patch_and_a_rule_that_verifies(envdoctor, project, tmp_path):
    (project / "checkpoint").write_text("ours")
    (project / "app.py").write_text("import lib\n")
    (project / "train.py").write_text(
        "assert open('checkpoint').read() == 'ours'\nopen('checkpoint', 'w')\nopen('new', 'x')\nimport app"
    )
    saved = tmp_path / "saved"
    result = envdoctor("bisect", "--save", saved, "--", "python", project / "train.py")
    assert result.returncode == 0, result.stderr
    assert "core 3 is the first bad release, and 2 the last good one" in result.stdout
    assert "Passes with core==2\n" in result.stdout
    assert (project / "checkpoint").read_text() == "ours" and not (project / "new").exists()
    assert (project / "requirements.txt").read_text() == "lib\n"
    subprocess.run(["git", "apply", saved / "bisect.patch"], check=True)
    assert (project / "requirements.txt").read_text().startswith("lib\ncore<3")
    envdoctor("bisect", "--file", write("other.txt", "lib"), "--save", saved, "--", "python", "app.py")
    assert envdoctor("rules", "verify", saved / "lib-core-3.yaml").stdout.split() == ["passed", "lib-core-3"]


def write(name, text):
    Path(name).write_text(text)
    return name


def test_two_culprits_from_a_good_freeze(bisect):
    write("app.py", "import core, side\nassert hasattr(core, 'old') and side.VERSION < 4")
    result = bisect("--good", write("good.txt", "lib==1\ncore==1\nside==1"))
    assert culprits(result) == {"core": ("2", "3"), "side": ("3", "4")}
    assert result.report["fix"]["install"] == ["core==2", "side==3"]


def test_a_pin_that_only_an_ancient_release_needs_is_no_culprit(bisect, index):
    index.add("core", "0.5", {"core.py": "import side\nassert side.VERSION < 2\nold = 1"})
    result = bisect("--good", write("good.txt", "lib==1\ncore==0.5\nside==1"))
    assert culprits(result) == {"core": ("2", "3")}
    assert result.report["fix"]["install"] == ["core==2"]


def test_another_failure_is_skipped_and_not_counted_as_bad(bisect, index):
    index.add("core", "2.5", {"core.py": "raise OSError('something else')"}, uploaded="2021-06-01")
    result = bisect("--good", "2020-06-01")
    assert culprits(result) == {"core": ("2", "3")}
    assert result.report["culprits"][0]["unjudged"] == ["2.5"]
    assert "+core<=2 " in result.report["patch"]


def test_a_package_that_is_too_old_in_a_named_environment(bisect, venv):
    venv.pip("install", "side==1", "core==1")
    before = venv.pip("freeze")
    os.remove("requirements.txt")
    result = bisect(
        "--python", venv.path, command=(venv.python, "-c", "import side; assert side.VERSION > 2")
    )
    assert culprits(result) == {"side": ("3", "2")}
    assert "+++ b/constraints.txt" in result.report["patch"] and "+side>=3" in result.report["patch"]
    assert venv.pip("freeze") == before


def test_a_package_that_overwrites_another(bisect, venv, index):
    index.add("impostor", "1", {"core.py": ""})
    venv.pip("install", "lib", "core==2")
    venv.pip("install", "impostor")
    assert bisect("--python", venv.path).report["fix"] == {
        "install": [],
        "remove": ["impostor"],
        "reinstall": ["core==2"],
    }


def test_an_unrelated_conflict_is_left_alone(bisect, venv, index):
    index.add("picky", "1", requires=["side<2"])
    venv.pip("install", "--no-deps", "lib", "core", "side", "picky")
    assert bisect("--python", venv.path).report["fix"]["install"] == ["core==2"]


def test_private_names_are_not_installed_from_another_index(bisect, index):
    write("requirements.txt", "--index-url https://ours.example/simple\nlib")
    result = bisect()
    assert result.returncode == 2 and "--index-url" in result.stderr
    assert index.requests == []


def test_a_project_that_is_a_package_is_installed_from_its_copy(bisect, project):
    os.remove("requirements.txt")
    write("pyproject.toml", PACKAGE)
    write("backend.py", Path(wheels.__file__).read_text() + BACKEND)
    os.mkdir("src")
    write("src/ours.py", "open(__file__ + '.touched', 'w')\nimport lib")
    assert culprits(bisect(command=("python", "-c", "import ours"))) == {"core": ("2", "3")}
    assert os.listdir("src") == ["ours.py"]


def test_repeat_serves_a_failure_that_comes_only_sometimes(bisect, tmp_path):
    write(
        "app.py",
        f"log = open({str(tmp_path / 'runs')!r}, 'a')\nlog.write('x')\nif log.tell() % 2 == 0: import lib",
    )
    once = bisect()
    assert (once.returncode, once.report["symptom"]) == (1, "")
    assert culprits(bisect("--repeat", "2")) == {"core": ("2", "3")}


def test_timeout_serves_a_hang(bisect):
    write("app.py", "import side, time\ntime.sleep(600 * (side.VERSION == 4))")
    result = bisect("--timeout", "3", "--good", write("good.txt", "lib==1\ncore==4\nside==3"))
    assert (result.report["symptom"], culprits(result)) == ("Timed out", {"side": ("3", "4")})


def test_a_failure_that_no_release_cures(bisect):
    result = bisect("--good", "2020-06-01", command=("python", "-c", "1 / 0"))
    assert (result.returncode, result.report["culprits"], result.report["fix"]) == (1, [], None)


@pytest.mark.skipif(os.name == "nt", reason="needs signals and scripts")
def test_a_tool_of_another_environment_is_refused(bisect, tmp_path):
    tool = tmp_path / "tool"
    tool.write_text(f"#!{sys.executable}\n")
    result = bisect(command=(tool,))
    assert result.returncode == 2 and "--with tool" in result.stderr


@pytest.mark.skipif(os.name == "nt", reason="needs signals and scripts")
def test_ctrl_c_cleans_up_and_prints_what_is_known(tmp_path):
    (scratch := tmp_path / "scratch").mkdir()
    write(
        "app.py",
        "import core, os, time\nif 'core-2.dist-info' in os.listdir(os.path.dirname(core.__file__)):\n"
        f"  os.kill(os.getppid(), {int(signal.SIGINT)}); time.sleep(600)\nimport lib",
    )
    result = subprocess.run(
        [sys.executable, "-m", "envdoctor", "bisect", "--good", "2020-06-01", "--", "python", "app.py"],
        capture_output=True,
        text=True,
        env={**os.environ, "TMPDIR": str(scratch)},
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    assert result.returncode == 130
    assert "Interrupted" in result.stdout and "Passes with core==1\n" in result.stdout
    assert not list(scratch.glob("envdoctor*"))
