"""Caches, workers and the cutting of function bodies never change an answer."""

import ast
import inspect
import os
import shutil
import tarfile

import pytest

from envdoctor.inspection.source.skeleton import skeleton


def test_a_changed_provider_is_seen_through_a_remembered_user(bench):
    bench.set_up("", "from base import old", app=None)
    assert bench.severities() == {"link:user:base": "error"}
    shutil.rmtree(bench.venv.site / "base-2.0.dist-info")
    bench.install("base", "old = 1", "2.0")
    assert bench.severities() == {}


def test_installing_an_absent_module_is_seen(bench):
    bench.set_up("", "import extra")
    assert bench.severities() == {"absent:user:extra": "error"}
    bench.install("other", {"extra.py": ""})
    assert bench.severities() == {}


def test_an_edit_of_the_project_is_seen(bench):
    bench.set_up("new = 1", "", "from base import new")
    assert bench.severities() == {}
    (bench.project / "app.py").write_text("from base import old")
    assert bench.severities() == {"link:project:base": "error"}


def test_no_cache_sees_a_hand_edit(bench, envdoctor):
    bench.set_up("old = 1", "from base import old")
    assert envdoctor("check", "--no-rules").returncode == 0
    (bench.venv.site / "base/__init__.py").write_text("new = 1")
    assert envdoctor("check", "--no-rules", "--no-cache").returncode == 1


def test_workers_read_many_files_and_run_none(bench, envdoctor):
    bench.set_up("", "")
    for number in range(60):
        (bench.project / f"part{number}.py").write_text(f"import base\nbase.name{number}\n")
    for name in ("marshal", "sitecustomize", "ast"):
        (bench.project / f"{name}.py").write_text("open('ran', 'w')")
    assert len(bench.findings()["link:project:base"].links) == 60
    assert not (bench.project / "ran").exists()


def test_a_long_chain_of_imports_and_deep_nesting_end(bench):
    chain = {f"user/m{number}.py": f"from . import m{number + 1}" for number in range(1500)}
    nested = "x = " + "[" * 5000 + "]" * 5000
    bench.set_up(nested, {"user/__init__.py": "import base\nfrom . import m0", **chain, "user/m1500.py": ""})
    assert bench.severities() == {}


@pytest.mark.parametrize("module", [ast, inspect, shutil, tarfile])
def test_a_skeleton_keeps_every_definition_on_its_line(module):
    def outline(nodes):
        kinds = (ast.FunctionDef, ast.ClassDef)
        return [
            (node.name, node.lineno, outline(node.body) if isinstance(node, ast.ClassDef) else None)
            for node in nodes
            if isinstance(node, kinds)
        ]

    text = inspect.getsource(module)
    cut, _ = skeleton(text)
    assert len(cut) < len(text)
    assert outline(ast.parse(cut).body) == outline(ast.parse(text).body)


def test_a_fault_that_another_party_mends_is_not_recalled(bench):
    bench.set_up("", "from base import old", "print()")
    assert bench.severities("user") == {"link:user:base": "error"}
    (bench.project / "app.py").write_text("import base\nbase.old = 1\nimport user\n")
    assert (bench.severities("user"), bench.last_line()) == ({}, "")
    (bench.project / "app.py").write_text("print()")
    assert bench.severities("user") == {"link:user:base": "error"}


def test_a_walk_that_is_repeated_alone_says_what_a_cold_one_does(bench):
    bench.set_up("", "", "import base\nbase.old = 1\n")
    assert bench.severities("user") == {}
    bench.install("user", "from base import old", requires=["base"])
    os.utime(next(bench.venv.site.glob("user-*.dist-info")))
    assert bench.severities("user") == {}
