"""A fix that is cut short, and a project that wants its code run."""

import os
import signal
import stat
import subprocess
import sys

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

pytestmark = pytest.mark.skipif(os.name == "nt", reason="needs POSIX limits, modes and links")

LONG_FILE = "web==1.1\ntool==3.0\n" + "# a comment that makes the file long\n" * 6000
# A limit on the size of files stops the write half-way: with an error as a full disk does, or with a signal.
LIMITED = """
import resource, signal
from envdoctor.cli import main
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))
signal.signal(signal.SIGXFSZ, signal.{})
main()
"""


def cut_short(world, handler):
    world.write(LONG_FILE)
    world.fix("requirements.txt", "--offline", "--diff")  # so that the patch is the only large write
    arguments = ["fix", "requirements.txt", "--offline", "--rules", world.rules]
    done = subprocess.run(
        [sys.executable, "-B", "-c", LIMITED.format(handler), *arguments], capture_output=True
    )
    assert world.read() == LONG_FILE
    return done


def test_a_full_disk_leaves_the_old_file(world):
    done = cut_short(world, "SIG_IGN")
    assert (done.returncode, b"requirements.txt: cannot be written" in done.stderr) == (2, True)
    assert os.listdir() == ["requirements.txt"]


def test_a_kill_in_the_middle_of_a_write_leaves_the_old_file(world):
    assert cut_short(world, "SIG_DFL").returncode == -signal.SIGXFSZ
    assert [path.stat().st_size for path in world.project.glob("*.tmp")] == [100_000]


def test_modes_and_links_survive(world, project):
    world.write("web==1.1\ntool==3.0\n", "real.txt")
    (project / "real.txt").chmod(0o640)
    (project / "requirements.txt").symlink_to("real.txt")
    assert world.fix("requirements.txt").returncode == 0
    assert (project / "requirements.txt").is_symlink()
    assert stat.S_IMODE((project / "real.txt").stat().st_mode) == 0o640
    assert world.read("real.txt") != "web==1.1\ntool==3.0\n"


@settings(
    derandomize=True, max_examples=8, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
@given(
    lines=st.permutations(
        ["web==1.1", "Tool == 3.0  # kept", "# caf\xe9", "", "other==1 ; python_version < '3'"]
    ),
    newline=st.sampled_from(["\n", "\r\n"]),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-32"]),
)
def test_one_line_changes_and_a_second_fix_changes_nothing(world, lines, newline, encoding):
    path = world.project / "requirements.txt"
    path.write_bytes(newline.join(lines).encode(encoding))
    assert world.fix(path.name).returncode == 0
    once = path.read_bytes()
    assert sum(old != new for old, new in zip(lines, once.decode(encoding).split(newline), strict=True)) == 1
    assert (world.fix(path.name).returncode, path.read_bytes()) == (0, once)


@pytest.mark.parametrize("command", ["check", "check --resolve", "check --deep", "fix", "explain error.log"])
def test_a_hostile_project_gets_none_of_its_code_run(world, broken, project, tmp_path, command):
    proof = tmp_path / "ran"
    code = f"import pathlib; pathlib.Path({str(proof)!r}).touch()\n"
    for path in (
        project / "setup.py",
        project / "sitecustomize.py",
        broken.site / "sitecustomize.py",
        broken.site / "a.pth",
    ):
        path.write_text(code)
    broken.python.unlink()
    broken.python.write_text(f"#!{sys.executable}\n{code}")
    broken.python.chmod(0o755)
    world.write("web==1.1\ntool==3.0\n-e .\n--no-binary :all:\n")
    world.write('[pip]\npython = ".venv/bin/python"\nno-binary = [":all:"]\n', "uv.toml")
    frame = f'  File "{broken.site}/web/__init__.py", line 1, in <module>\n    from tool import quote\n'
    error = "ImportError: cannot import name 'quote' from 'tool'\n"
    world.write(f"Traceback (most recent call last):\n{frame}{error}", "error.log")
    result = world.envdoctor(*command.split(), "--rules", world.rules)
    assert "web-tool-3" in result.stdout
    assert not proof.exists()
