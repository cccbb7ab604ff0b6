"""The cache never changes an answer."""

import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from envdoctor import cache
from tests.rule_files import write_rule


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("ENVDOCTOR_CACHE_DIR", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def verdict(check, venv):
    write_rule(breaks="feature", uses=["lib.plot"])
    venv.add("lib", "1", {"lib.py": "plot = 1"}).add("core", "3")
    return lambda: check("--python", ".venv").severities


def test_edits_and_installs_are_seen(verdict, venv, project):
    assert verdict() == {"lib-core-3": "note"}
    (project / "app.py").write_text("import lib\nlib.__name__")
    assert verdict() == {"lib-core-3": "note"}
    (project / "app.py").write_text("import lib\nlib.plot    ")
    assert verdict() == {"lib-core-3": "error"}
    write_rule(when={"lib": "<2", "core": ">=4"})
    assert verdict() == {}
    venv.add("core", "3", requires=["gone"])
    assert verdict() == {"missing:core:gone": "warning"}
    venv.pip("uninstall", "core")
    assert verdict() == {}


def test_shared_by_concurrent_runs_then_corrupt(verdict, folder):
    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(lambda _: verdict(), range(3))) == [{"lib-core-3": "note"}] * 3
    entries = [path for path in folder.rglob("*") if path.is_file()]
    assert entries
    for path in entries:
        path.write_bytes(path.read_bytes().replace(b"note", b"oops")[:-1])
    assert verdict() == {"lib-core-3": "note"}


def test_a_cache_that_cannot_be_written(verdict, folder):
    folder.write_text("a file in its place stops even root")
    assert verdict() == {"lib-core-3": "note"}


def test_entries_of_another_build_are_not_used(folder, monkeypatch):
    assert (
        cache.remember("kind", "key", lambda: "old") == cache.remember("kind", "key", lambda: "new") == "old"
    )
    monkeypatch.setattr(cache, "_code_version", lambda: "another")
    assert cache.remember("kind", "key", lambda: "new") == "new"


def test_pruning_drops_the_oldest_and_nothing_of_the_users(folder):
    (folder / "mine").mkdir(parents=True)
    (folder / "mine/notes").write_text("x" * 5000)
    for age, key in enumerate("abc"):
        cache.store("kind", key, key * 1000)
        os.utime(cache._entry("kind", key), (age, age))
    cache.prune(2500)
    assert [bool(cache.load("kind", key)) for key in "abc"] == [False, True, True]
    assert (folder / "mine/notes").exists()


def test_a_repeated_command_skips_click_and_says_the_same(project, venv, envdoctor):
    (project / "requirements.txt").write_text("flask==2.2.2\nwerkzeug==3.0.0\n")
    words = ("check", "--fail-on", "never", "--ignore", project.parent.name)
    first, second = (envdoctor(*words, env={"PYTHONPROFILEIMPORTTIME": "1"}) for _ in range(2))
    assert "flask-werkzeug-3" in first.stdout
    assert (second.returncode, second.stdout) == (0, first.stdout)
    assert "click.core" in first.stderr
    assert "click" not in second.stderr


def test_a_command_with_a_password_is_not_kept(project, envdoctor, tmp_path):
    (project / "requirements.txt").write_text("flask\n")
    store = tmp_path / "store"
    words = ("check", "requirements.txt", "--index-url", "https://me:hunter2@index.invalid/simple")
    assert envdoctor(*words, env={"ENVDOCTOR_CACHE_DIR": str(store)}).returncode == 0
    kept = [path.read_bytes() for path in store.rglob("*") if path.is_file()]
    assert kept
    assert not any(b"hunter2" in data for data in kept)
