"""Manifests, conda's files and locks."""

import pytest

from envdoctor.errors import InputError
from tests.files.samples import LOCKS, SAMPLES, listed, read, write


@pytest.mark.parametrize("name", [*SAMPLES, *LOCKS])
@pytest.mark.parametrize(
    ("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")]
)
def test_each_entry_is_on_its_line(project, name, encoding, newline):
    text = {**SAMPLES, **LOCKS}[name]
    file, _ = read(name, text.replace("\n", newline).encode(encoding))
    assert "flask==2.2.2" in listed(file) and not file.skipped
    for each in file.requirements:
        assert (each.conda_name or each.name) in text.lower().splitlines()[each.location.line - 1]


@pytest.mark.parametrize("name", SAMPLES)
def test_an_ignore_comment_silences_its_line(envdoctor, name):
    write(name, SAMPLES[name].replace("# pinned", "# envdoctor: ignore[flask-werkzeug-3]"))
    report = envdoctor("check", name, "--format", "json").report
    assert [each["id"] for each in report["ignored"]] == ["flask-werkzeug-3"]


def test_each_extra_and_group_goes_with_the_main_list(project):
    file, sets = read("pyproject.toml", SAMPLES["pyproject.toml"])
    main = set(listed(sets[""]))
    assert main == {"flask==2.2.2", "numpy>=1.20,<3", "rich"}
    assert {label: set(listed(each)) ^ main for label, each in sets.items() if label} == {
        "plot": {"matplotlib>=3"},
        "all": {"matplotlib>=3", "scipy"},
        "test": {"pytest"},
        "dev": {"pytest", "ruff"},
    }
    assert (file.requirements[0].role, sets[""].library, sets[""].python) == ("build", True, ">=3.9")


def test_poetry(project):
    _, sets = read("pyproject.toml", SAMPLES["poetry/pyproject.toml"])
    assert listed(sets[""], "3.12") == ["flask==2.2.2", "numpy>=1.20,<2", "rich"]
    assert listed(sets["plot"], "3.13") == ["flask==2.2.2", "matplotlib>=3.5,<3.6", "rich"]
    assert "pytest>=7.0,<9" in listed(sets["test"])


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("^0.2.3", ">=0.2.3,<0.3"),
        ("^0.0.3", ">=0.0.3,<0.0.4"),
        ("^0", ">=0,<1"),
        ("~1", ">=1,<2"),
        ("1.2.*", "==1.2.*"),
        (">= 1.2 < 2", ">=1.2,<2"),
        ("=1.2", "==1.2"),
        ("^1.0b2", ">=1.0b2,<2"),
        ("<1 || >2", ""),
    ],
)
def test_poetry_constraints(project, written, meant):
    assert listed(read("pyproject.toml", f'[tool.poetry.dependencies]\na = "{written}"\n')[0]) == [
        f"a{meant}"
    ]


def test_uv_settings_and_dynamic_dependencies(project):
    write("base.txt", "flask\n")
    text = """
[project]
dynamic = ["dependencies"]
optional-dependencies.x = ["mine"]
[tool.setuptools.dynamic]
dependencies = { file = ["base.txt"] }
[tool.uv]
constraint-dependencies = ["a<2"]
override-dependencies = ["b==1"]
sources.mine = { git = "https://code.example/mine" }
[[tool.uv.index]]
url = "https://me:secret@wheels.example/simple"
"""
    found = read("pyproject.toml", text)[1]["x"]
    assert {each.name: each.url or each.role for each in found.requirements} == {
        "flask": "install",
        "a": "constraint",
        "b": "override",
        "mine": "https://code.example/mine",
    }
    assert found.indexes == ("https://wheels.example/simple",)


def test_toml_that_only_looks_like_a_dependency(project):
    text = 'a = """\n[project]\ndependencies = ["x"]\n"""\nb = 2020-01-01 10:00:00\n'
    text += '[[c]]\n[[c.d]]\n["project"]\ndependencies = [ # "x"\n"x"]\n'
    assert [each.location.line for each in read("pyproject.toml", text)[0].requirements] == [10]


def test_setup_py_is_read_and_never_run(project):
    text = """
import setuptools
open("ran", "w")
needs = ["a>=1"]
needs.append(computed())
extras = dict(x=["b"], y=read("y.txt"))
setuptools.setup(**{"install_requires": needs},
    extras_require={":os_name == 'nt'": "c", "x": extras["x"], "y": extras["y"]})
"""
    file, sets = read("setup.py", text)
    assert (listed(sets["x"], "3.12"), listed(sets[""], "3.12", "win32")) == (["a>=1", "b"], ["a>=1", "c"])
    assert [each.what for each in file.skipped] == [
        "part of install_requires (setup.py:5)",
        "the extra y (setup.py:6)",
    ]
    assert not (project / "ran").exists()


@pytest.mark.parametrize(
    ("spec", "name", "specifier", "native"),
    [
        ("pytorch::pytorch=1.7", "torch", "==1.7.*", False),
        ("pytorch=*=*cuda*", "torch", "", False),
        ("numpy 1.19.2 py38_0", "numpy", "==1.19.2", False),
        ("numpy >=1.19, <2", "numpy", ">=1.19,<2", False),
        ("numpy[version='>=1.19']", "numpy", ">=1.19", False),
        ("numpy=1.19|1.20", "numpy", ">=1.19,<=1.20", False),
        ("python-graphviz", "graphviz", "", False),
        ("obscure=1.0=pyhd8ed1ab_0", "obscure", "==1.0", False),
        ("graphviz", "graphviz", "", True),
        ("samtools=1.9", "samtools", "==1.9.*", True),
        ("openssl=1.1.1w=h7f8727e_0", "openssl", "", True),
    ],
)
def test_conda_specifications(project, spec, name, specifier, native):
    (found,) = read("environment.yml", f"dependencies:\n- {spec}\n")[0].requirements
    assert (found.name, found.specifier, found.native) == (name, specifier, native)


@pytest.mark.parametrize(
    "text",
    [
        "flask=2.2.2=pypi_0\npytorch=2.0.1=py3.10_0\n",
        "# Name   Version   Build  Channel\nflask  2.2.2  pypi_0  pypi\npytorch  2.0.1  py3.10_0\n",
        "@EXPLICIT\nchannel/noarch/flask-2.2.2-py_0.conda#00\nchannel/linux-64/pytorch-2.0.1-py3.10_0.tar.bz2\n",
        "$ pip list\nPackage Version\n------- -------\nFlask   2.2.2\ntorch   2.0.1\n\n[notice] Upgrade\n",
        "Flask (2.2.2)\ntorch (2.0.1)\n",
    ],
)
def test_listings_saved_as_requirements(project, text):
    assert listed(read("requirements.txt", text)[0]) == ["flask==2.2.2", "torch==2.0.1"]


def test_a_row_of_pip_list_is_never_dropped_in_silence(project):
    text = "Package Version Editable project location\nmine    1.0     /src\n\x1b[1mflask 2.2.2\n"
    assert [each.what for each in read("list.txt", text)[0].skipped] == [
        "mine (list.txt:2)",
        "a line (list.txt:3)",
    ]


def test_a_comment_is_no_part_of_a_value_in_setup_cfg(project):
    assert read("setup.cfg", "[options]\npython_requires = >=3.9  # why\n")[1][""].python == ">=3.9"


def test_the_lists_of_pdm_and_hatch(project):
    text = """
[tool.pdm.dev-dependencies]
dev = ["-e mine @ file:///${PROJECT_ROOT}/mine", "a"]
[tool.hatch.envs.lint]
dependencies = ["b", "c=={matrix:c}"]
"""
    file, sets = read("pyproject.toml", text)
    assert (listed(sets["dev"]), listed(sets["hatch lint"]), len(file.skipped)) == (["a", "mine"], ["b"], 2)


def test_pixi_features_meet_only_in_an_environment(project):
    text = """
[environments]
old = ["py310", "np1"]
new = { features = ["np2"], no-default-feature = true }
[dependencies]
rich = "*"
[target.win-64.dependencies]
colorama = "*"
[feature]
py310.dependencies.python = "3.10.*"
np1.dependencies.numpy = "1.26.*"
np2.dependencies.numpy = "2.*"
"""
    _, sets = read("pixi.toml", text)
    assert {label: (listed(each, "3.10"), each.python) for label, each in sets.items()} == {
        "": (["rich"], ""),
        "environment old": (["numpy==1.26.*", "rich"], "==3.10.*"),
        "environment new": (["numpy==2.*"], ""),
    }


@pytest.mark.parametrize("name", LOCKS)
def test_a_lock_is_judged_by_its_pins(envdoctor, name):
    manifest = write("Pipfile" if name == "Pipfile.lock" else "pyproject.toml", "")
    first = next(iter(read(name, LOCKS[name])[1].values()))
    assert (first.locked, first.source) == (True, manifest) and first.relock
    via = {each.name: each.via for each in first.requirements}
    assert (
        via["werkzeug"] == (() if name == "Pipfile.lock" else ("flask",))
        and not {"app", "pytest"} & via.keys()
    )
    done = envdoctor("check", name, "--platform", "linux", "--format", "json")
    assert done.severities["flask-werkzeug-3"] == "error"


@pytest.mark.parametrize("name", ["poetry.lock", "pdm.lock", "pylock.toml", "Pipfile.lock"])
def test_a_group_of_a_lock_goes_with_the_main_list(project, name):
    found = read(name, LOCKS[name])[1]["dev" if name == "Pipfile.lock" else "test"]
    assert listed(found, "3.10") == ["flask==2.2.2", "pytest==8.0.0", "werkzeug==3.0.0"]


def test_forks_of_a_lock_are_never_paired(project):
    _, sets = read("uv.lock", LOCKS["uv.lock"])
    web = {"flask==2.2.2", "werkzeug==3.0.0"}
    assert set(listed(sets[""], "3.9", "win32")) ^ web == {"colorama==0.4.6", "numpy==1.26.4"}
    assert set(listed(sets["cpu"], "3.12")) ^ web == {"numpy==2.2.0", "trainer==1.0", "torch==2.1.0"}
    assert set(listed(sets["gpu"], "3.12")) ^ web == {"numpy==2.2.0", "trainer==1.0", "torch==2.2.0+cu118"}
    assert listed(read("pixi.lock", LOCKS["pixi.lock"])[1]["default win-64"]) == ["flask==3.0.0"]


def test_an_exported_lock_is_made_again_with_its_flags(project):
    write("pyproject.toml", "")
    command = "uv export --extra cpu -o pylock.toml"
    assert read("pylock.toml", f"# autogenerated by uv:\n#    {command}\n")[1][""].relock == command


def test_extras_of_a_poetry_lock(project):
    _, sets = read("poetry.lock", LOCKS["poetry.lock"])
    assert set(listed(sets["plot"], "3.9")) - set(listed(sets[""])) == {"matplotlib==3.5.0"}


def test_an_old_poetry_lock_has_no_markers_on_its_forks(project):
    package = '[[package]]\nname = "numpy"\nversion = "{}"\npython-versions = "{}"\n'.format
    found = read("poetry.lock", package("1.21.6", ">=3.7,<3.11") + package("1.24.4", ">=3.8"))[1][""]
    assert (listed(found, "3.7"), listed(found, "3.9")) == (["numpy==1.21.6"], ["numpy==1.24.4"])


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        (
            "pyproject.toml",
            "[project]\ndependencies = 3\n",
            "pyproject.toml:2: expected a list in project.dependencies",
        ),
        ("pyproject.toml", "[project]\nname = \n", "pyproject.toml:2: not valid TOML"),
        ("environment.yml", "name: a\ndependencies: numpy\n", "environment.yml:2: expected a list"),
        ("Pipfile.lock", "{\n,", "Pipfile.lock:2: not valid JSON"),
        (
            "tool.py",
            "\n# /// script\n# dependencies = ['a b']\n# ///\n",
            "tool.py:3: not a valid requirement",
        ),
        ("tool.py", "# /// script\n# dependencies = ['a']\n", "tool.py:1: the script block is never closed"),
    ],
)
def test_faults_are_told_with_their_line(project, name, text, message):
    with pytest.raises(InputError, match=message):
        read(name, text)
