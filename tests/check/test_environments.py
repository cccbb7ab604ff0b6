"""Reading environments of every layout, and choosing which one to read."""

import json
import os
import sys

import pytest

from envdoctor.sources.environment import read_environment
from tests.rule_files import write_rule


def write(path, text=""):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text if isinstance(text, bytes) else text.encode())


def install(site, name, version, headers=""):
    write(site / f"{name}-{version}.dist-info/METADATA", f"Name: {name}\nVersion: {version}\n{headers}")


def versions(path):
    return {name: each.version for name, each in read_environment(str(path)).distributions.items()}


def test_windows_layout(project):
    write(project / "env/pyvenv.cfg", "home = C:\\Python36\r\nversion = 3.6.8\r\n")
    write(project / "env/Scripts/python.exe")
    install(project / "env/Lib/site-packages", "Lib_A", "1.0")
    environment = read_environment("env/Scripts/python.exe")
    assert (environment.target[:2], list(environment.distributions)) == (("3.6.8", "win32"), ["lib-a"])


def test_macos_framework_with_system_site_packages(project):
    base = project / "Python.framework/Versions/3.9"
    write(base / "lib/python3.9/os.py")
    install(base / "lib/python3.9/site-packages", "lib", "1")
    install(base / "lib/python3.9/site-packages", "core", "1")
    install(project / "env/lib/python3.9/site-packages", "core", "2")
    for shared, expected in (("true", {"lib": "1", "core": "2"}), ("false", {"core": "2"})):
        write(
            project / "env/pyvenv.cfg",
            f"home = {base / 'bin'}\nversion_info = 3.9.1.final.0\ninclude-system-site-packages = {shared}\n",
        )
        assert versions("env") == expected
    assert read_environment("env").target.platform == ("darwin" if os.name != "nt" else "linux")


def test_debian_layout_and_egg_info(project):
    write(project / "usr/lib/python3.11/os.py")
    write(project / "usr/lib/python3.11/EXTERNALLY-MANAGED")
    write(project / "usr/bin/python3.11")
    site = project / "usr/lib/python3/dist-packages"
    write(site / "six-1.16.egg-info", "Name: six\nVersion: 1.16\nAuthor: Andr\xe9\n".encode("latin-1"))
    write(site / "lib.egg-info/PKG-INFO", "Name: lib\nVersion: 0.23ubuntu1\n")
    write(site / "lib.egg-info/requires.txt", "six\n\n[fast]\ncore\n")
    install(project / "usr/local/lib/python3.11/dist-packages", "six", "1.17")
    environment = read_environment("usr/bin/python3.11")
    assert (environment.kind, environment.externally_managed) == ("system", True)
    assert versions("usr") == {"six": "1.17", "lib": "0.23ubuntu1"}
    assert environment.distributions["lib"].requires == ("six", 'core; extra == "fast"')


@pytest.mark.skipif(os.name == "nt", reason="needs symbolic links")
def test_conda_with_pip_on_top(check, project):
    write_rule()
    site = project / "env/lib/python3.12/site-packages"
    install(site, "core", "3")
    install(site, "lib", "1")
    (project / "env/lib/python3.1").symlink_to("python3.12")
    write(project / "env/conda-meta/python-3.12.4-h1_0.json", "{}")
    files = ["lib/python3.12/site-packages/core-3.dist-info/METADATA"]
    write(project / "env/conda-meta/pycore-3-0.json", json.dumps({"name": "pycore", "files": files}))
    result = check("--python", "env")
    assert result.report["environment"]["python"] == "3.12.4"
    assert result.findings["lib-core-3"]["command"] == "conda install --prefix env 'pycore<3'"


def test_editable_installs_of_three_kinds(venv, project):
    for name in ("old", "src", "flat"):
        write(project / name / name / "__init__.py")
    write(project / "old/old.egg-info/PKG-INFO", "Name: old\nVersion: 0.9\n")
    write(venv.site / "easy-install.pth", f"{project / 'old'}\n")
    finder = f"MAPPING: dict[str, str] = {{'flat': {str(project / 'flat/flat')!r}}}\n"
    for name, file, text in (
        ("src", "_src.pth", str(project / "src")),
        ("flat", "__editable___flat_finder.py", finder),
    ):
        install(venv.site, name, "1")
        write(venv.site / file, text)
        write(venv.site / f"{name}-1.dist-info/RECORD", f"{file},,\n")
        write(venv.site / f"{name}-1.dist-info/direct_url.json", '{"dir_info": {"editable": true}}')
    found = {name: each.source_paths for name, each in read_environment(".venv").distributions.items()}
    assert found == {name: (str(project / name / name),) for name in ("old", "src", "flat")}


def test_bad_metadata_costs_only_itself(check, venv):
    install(
        venv.site, "lib", "1", "Requires-Dist: PyYAML (>=5.1.*)\nRequires-Dist: gone\nRequires-Dist: empty\n"
    )
    (venv.site / "empty-1.dist-info").mkdir()
    install(venv.site, "~ib", "0")
    result = check("--python", ".venv")
    assert list(result.findings) == ["missing:lib:gone"]
    assert [entry["what"] for entry in result.report["skipped"]] == ["empty-1.dist-info"]


def test_declared_conflicts_and_the_extras_in_use(check, venv, project):
    requires = [
        "core<2",
        "winonly; sys_platform == 'nothing'",
        "turbo; extra == 'fast'",
        "pretty; extra == 'ui'",
    ]
    venv.add("lib", "1", requires=requires).add("core", "2")
    assert check("--python", ".venv").severities == {"conflict:lib:core": "warning"}
    (project / "requirements.txt").write_text("lib[fast]\n")
    assert set(check("--python", ".venv").findings) == {"conflict:lib:core", "missing:lib:turbo"}


def test_a_finding_names_who_pulled_the_package_in(check, venv, project):
    write_rule()
    venv.add("app", "1", requires=["lib"]).add("lib", "1", requires=["core"]).add("core", "3")
    (project / "requirements.txt").write_text("\napp\n")
    [finding] = check().report["findings"]
    assert [each["origin"] for each in finding["packages"]] == [
        "installed for app",
        "installed for app > lib",
    ]
    assert finding["locations"] == [{"path": "requirements.txt", "line": 2}]


def test_the_active_environment_wins_unless_it_is_a_tools(check, venv, tmp_path):
    active = type(venv)(tmp_path / "active", tmp_path)
    variables = {"VIRTUAL_ENV": str(active.path)}
    assert check(env=variables).report["environment"]["path"].endswith("/active")
    write(active.path / "pipx_metadata.json")
    assert check(env=variables).report["environment"]["path"] == ".venv"


def test_checking_nothing_is_an_error(envdoctor):
    for arguments in ((), (".",), ("--python", "."), ("--python", "nowhere")):
        result = envdoctor("check", *arguments, env={"PATH": ""})
        assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)


def test_no_code_of_the_project_or_environment_runs(envdoctor, venv, project):
    proof = project / "ran"
    code = f"import pathlib; pathlib.Path({str(proof)!r}).touch()\n"
    venv.add("lib", "1", {"lib/__init__.py": code, "evil.pth": code, "sitecustomize.py": code})
    write(project / "setup.py", code)
    write(project / "app.py", "import lib\n" + code)
    venv.python.unlink()
    write(venv.python, f"#!{sys.executable}\n{code}")
    venv.python.chmod(0o755)
    assert envdoctor("check").returncode == 0
    assert not proof.exists()
