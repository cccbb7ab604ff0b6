"""`check --resolve`, with real uv and a local index."""

import pytest

from tests.rule_files import write_rule

LINUX = "manylinux1_x86_64.manylinux2014_aarch64"


@pytest.fixture(autouse=True)
def releases(index, resolve):
    write_rule()
    index.add("top", "1", requires=["lib<2"])
    index.add("lib", "1", requires=["core"])
    index.add("lib", "2", requires=["core>=3"])
    index.add("core", "2")
    index.add("core", "3")


def lines(finding):
    return [location["line"] for location in finding["locations"]]


def origins(finding):
    return {package["name"]: package["origin"] for package in finding["packages"]}


def test_the_chain_to_a_culprit_and_the_line_that_starts_it(resolve):
    result = resolve("# ours", "top")
    assert result.severities == {"lib-core-3": "error"}
    assert origins(result.findings["lib-core-3"]) == {
        "lib": "pulled in by top",
        "core": "pulled in by top > lib",
    }
    assert lines(result.findings["lib-core-3"]) == [2]


def test_a_cap_in_another_package_clears_the_offline_warning(resolve, index):
    index.add("capper", "1", requires=["core<3"])
    assert resolve("lib==1", "core", "capper", flags=["--offline"]).severities == {"lib-core-3": "warning"}
    assert resolve("lib==1", "core", "capper").findings == {}


def test_lines_that_cannot_resolve_do_not_stop_the_rest(resolve, index):
    index.add("modern", "1", requires_python=">=3.12")
    index.add("small", "1")
    index.add("small", "2")
    index.add("picky", "1", requires=["small>=2"])
    index.add("needy", "1", requires=["gone"])
    index.add("old", "1")
    result = resolve("mispelt", "old==7", "modern", "picky", "small==1", "needy", "lib==1")
    assert {name: lines(finding) for name, finding in result.findings.items()} == {
        "not-on-index:mispelt": [1],
        "no-release:old": [2],
        "no-release:modern": [3],
        "unresolvable:small": [4, 5],
        "unresolvable:gone": [6],
        "lib-core-3": [7],
    }
    assert result.findings["unresolvable:small"]["fixes"][0]["install"] == ["small>=2"]
    assert result.severities["lib-core-3"] == "warning"


def test_lines_that_contradict_each_other_give_one_finding(resolve):
    assert list(resolve("core==2", "core==3").findings) == ["conflict:core"]


def test_an_sdist_is_read_but_not_built(resolve, index, add_sdist, tmp_path):
    setup = f"open({str(tmp_path / 'built')!r}, 'w')"
    index.add("source", "0.1")
    add_sdist(
        "source",
        "1",
        {
            "setup.py": setup,
            "PKG-INFO": "Name: source",
            "source.egg-info/requires.txt": "lib<2\n\n[x]\ngone\n[:os_name=='java']\ngone",
        },
    )
    add_sdist("mute", "1", {"setup.py": setup})
    result = resolve("source", "mute")
    assert result.severities == {"lib-core-3": "error"}
    assert [entry["what"] for entry in result.report["skipped"]] == ["the requirements of mute"]
    assert not (tmp_path / "built").exists()


def test_metadata_that_pip_rejects_matters_only_when_no_other_release_will_do(resolve, index):
    index.add("sloppy", "1")
    index.add("sloppy", "2", requires=["lib (>=0.1.*,<2)"])
    index.add("sloppy", "3")
    result = resolve("sloppy==2")
    assert result.severities == {"invalid-metadata:sloppy": "error", "lib-core-3": "error"}
    assert result.findings["invalid-metadata:sloppy"]["fixes"][0]["install"] == ["sloppy>=3"]
    assert resolve("sloppy<3").findings == {}


def test_wheels_for_other_pythons(resolve, index, add_sdist):
    for python in ("cp37-cp37m", "cp38-cp38"):
        index.add("fast", "1", tag=f"{python}-{LINUX}")
    index.add("wrapper", "1", requires=["fast==1"])
    assert resolve("fast==1").findings["no-release:fast"]["fixes"][0]["python"] == "3.8"
    assert resolve("wrapper").findings["unresolvable:fast"]["fixes"][0]["python"] == "3.8"
    unstated = resolve("wrapper", python=None, flags=["--platform", "linux"])
    assert unstated.findings == {} and "Python 3.8 " in unstated.report["checked"]
    index.add("built", "1", tag=f"cp38-cp38-{LINUX}")
    add_sdist("built", "1", {"PKG-INFO": "Requires-Dist: core"})
    result = resolve("built==1")
    assert result.severities == {"no-wheel:built": "note"}
    assert result.findings["no-wheel:built"]["fixes"][0]["python"] == "3.8"


@pytest.mark.parametrize(("python", "found"), [("3.6", ["lib-core-3"]), ("3.15", [])])
def test_markers_follow_the_target_which_need_not_be_installed(resolve, index, python, found):
    index.add("dual", "1", requires=["lib<2; python_version < '3.7' and sys_platform == 'linux'"])
    assert list(resolve("dual", python=python).findings) == found


def test_a_local_label_is_resolved_as_its_public_version(resolve):
    finding = resolve("lib==1+cu118").findings["lib-core-3"]
    assert [package["version"] for package in finding["packages"]] == ["1+cu118", "3"]
    assert "Approximate" in [detail["label"] for detail in finding["details"]]


def test_native_conda_packages_stay_off_the_index(resolve, index):
    text = ["dependencies:", "- cudatoolkit=11.3", "- graphviz", "- numpy=1.19", "- pip:", "  - lib==1"]
    assert resolve(*text, name="environment.yml").severities == {"lib-core-3": "warning"}
    assert not [path for path in index.requests if "cudatoolkit" in path or "graphviz" in path]


def test_a_files_own_index_is_not_asked_and_its_names_are_not_sent(resolve, index, serve):
    own = serve(lambda _: (404, {}, b""))
    result = resolve(f"--extra-index-url {own.url}", "our-secret==1", "lib==1", "core==3")
    assert result.severities == {"lib-core-3": "error"}
    assert "--index-url" in result.report["skipped"][0]["why"]
    assert own.seen == [] and index.requests == []
    assert list(resolve(f"-i {own.url}", "top", flags=["--index-url", index.url]).findings) == ["lib-core-3"]


def test_a_well_known_extra_index_keeps_no_names_back(resolve):
    result = resolve("--extra-index-url https://download.pytorch.org/whl/cpu", "top", "only-there==1")
    assert list(result.findings) == ["lib-core-3"]
    assert "only-there" in result.report["skipped"][0]["what"]


def test_an_index_that_is_down_gives_the_offline_result(resolve, serve):
    server = serve(lambda _: (200, {}, b""))
    server.shutdown()
    server.server_close()
    result = resolve(
        "lib==1", "core", python=None, flags=["--index-url", f"http://me:hunter2@{server.host}/simple"]
    )
    assert result.severities == {"lib-core-3": "warning"}
    assert "cannot be reached" in result.report["skipped"][0]["why"]
    assert "hunter2" not in result.stdout + result.stderr


def test_the_project_has_no_say_over_uv(resolve, project, serve, tmp_path):
    other, mark = serve(lambda _: (404, {}, b"")), tmp_path / "ran"
    (project / "uv.toml").write_text(f'index-url = "{other.url}"')
    (project / "pip.conf").write_text(f"[global]\nindex-url = {other.url}")
    (project / "setup.py").write_text(f"open({str(mark)!r}, 'w')")
    (project / ".venv/bin").mkdir(parents=True)
    (project / ".venv/bin/python").write_text(f"#!/bin/sh\ntouch {mark}")
    (project / ".venv/bin/python").chmod(0o755)
    result = resolve("--no-binary :all:", "-e .", f"remote @ {other.url}/remote-1.tar.gz", "top")
    assert list(result.findings) == ["lib-core-3"]
    assert other.seen == [] and not mark.exists()


def test_a_url_in_a_packages_metadata_is_not_followed(resolve, index, serve):
    other = serve(lambda _: (404, {}, b""))
    index.add("roaming", "1", requires=[f"top @ {other.url}/top-1.tar.gz"])
    assert list(resolve("roaming").findings) == ["lib-core-3"]
    assert other.seen == []


def test_a_compiled_file_says_what_its_source_gets(resolve, project):
    header = "# This file was autogenerated by uv via the following command:\n"
    header += "#    uv pip compile requirements.in\n"
    (project / "requirements.txt").write_text(f"{header}lib==1\ncore==2\n")
    assert resolve("lib==1", name="requirements.in").findings == {}
