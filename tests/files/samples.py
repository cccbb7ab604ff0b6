"""One small file of each format, and ways to look at what is read from it."""

from pathlib import Path

from envdoctor.markers import applicable
from envdoctor.model import Target
from envdoctor.sources.files import read_files
from envdoctor.sources.files.patching import patch

SAMPLES = {
    "requirements.txt": """\
# the web part
Flask[async] == 2.2.2 ; python_version >= "3.8"  # pinned
numpy>=1.20, <3
--extra-index-url https://wheels.example/simple
rich
""",
    "pyproject.toml": """\
[build-system]
requires = ["hatchling"]

[project]
name = "app"
requires-python = ">=3.9"
dependencies = [
    'flask==2.2.2',  # pinned
    "numpy>=1.20,<3",
    "rich"
]

[project.optional-dependencies]
plot = ["matplotlib>=3"]
all = ["app[plot]", "scipy"]

[dependency-groups]
test = ["pytest"]
dev = [{ include-group = "test" }, "ruff"]
""",
    "poetry/pyproject.toml": """\
[tool.poetry.dependencies]
python = "^3.9"
flask = "2.2.2"  # pinned
numpy = { version = "^1.20", python = "<3.13" }
rich = "*"
matplotlib = { version = "~3.5", optional = true }

[tool.poetry.extras]
plot = ["matplotlib"]

[tool.poetry.group.test.dependencies.pytest]
version = "^7.0 || ^8.0"
""",
    "setup.cfg": """\
[options]
python_requires = >=3.9
install_requires =
    flask==2.2.2  # pinned
    numpy>=1.20,<3
    rich

[options.extras_require]
plot = matplotlib>=3
""",
    "setup.py": """\
from setuptools import setup

BASE = [
    "flask==2.2.2",  # pinned
    "numpy>=1.20,<3",
    "rich",
]
setup(author="Zoë", install_requires=BASE, extras_require={"plot": BASE + ["matplotlib>=3"]})
""",
    "tool.py": """\
# /// script
# requires-python = ">=3.9"
# dependencies = [
#   "flask==2.2.2",  # pinned
#   "numpy>=1.20,<3",
#   "rich",
# ]
# ///
print("flask==1.0")
""",
    "environment.yml": """\
name: app
dependencies:
  - python=3.10
  - conda-forge::numpy>=1.20,<3
  - pytorch=2.0.1=py3.10_cpu_0
  - cudatoolkit=11.8
  - pip:
      - flask==2.2.2  # pinned
      - "rich"
""",
    "Pipfile": """\
[packages]
flask = "==2.2.2"  # pinned
numpy = {version = ">=1.20,<3", sys_platform = "== 'linux'"}
rich = "*"

[dev-packages]
pytest = "*"

[requires]
python_version = "3.10"
""",
    "pixi.toml": """\
[workspace]
platforms = ["linux-64"]

[dependencies]
python = "3.10.*"
numpy = ">=1.20,<3"

[pypi-dependencies]
flask = "==2.2.2"  # pinned
rich = "*"
""",
}

LOCKS = {
    "uv.lock": """\
version = 1
requires-python = ">=3.9"

[[package]]
name = "app"
version = "1"
source = { editable = "." }
dependencies = [
    { name = "flask" },
    { name = "numpy", version = "1.26.4", marker = "python_full_version < '3.10'" },
    { name = "numpy", version = "2.2.0", marker = "python_full_version >= '3.10'" },
]

[package.optional-dependencies]
cpu = [{ name = "trainer" }]
gpu = [{ name = "trainer" }]

[[package]]
name = "flask"
version = "2.2.2"
dependencies = [{ name = "colorama", marker = "sys_platform == 'win32'" }, { name = "werkzeug" }]

[[package]]
name = "colorama"
version = "0.4.6"

[[package]]
name = "werkzeug"
version = "3.0.0"

[[package]]
name = "numpy"
version = "1.26.4"
resolution-markers = ["python_full_version < '3.10'"]

[[package]]
name = "numpy"
version = "2.2.0"
resolution-markers = ["python_full_version >= '3.10'"]

[[package]]
name = "trainer"
version = "1.0"
dependencies = [
    { name = "torch", version = "2.1.0", marker = "extra == 'extra-3-app-cpu'" },
    { name = "torch", version = "2.2.0+cu118", marker = "(os_name != 'nt' and extra == 'extra-3-app-gpu')" },
]

[[package]]
name = "torch"
version = "2.1.0"

[[package]]
name = "torch"
version = "2.2.0+cu118"
""",
    "poetry.lock": """\
[[package]]
name = "Flask"
version = "2.2.2"
groups = ["main"]

[package.dependencies]
Werkzeug = ">=2.2.2"

[[package]]
name = "werkzeug"
version = "3.0.0"
groups = ["main", "test"]

[[package]]
name = "matplotlib"
version = "3.5.0"
optional = true
groups = ["main"]
markers = 'extra == "plot" and python_version >= "3.9"'

[[package]]
name = "pytest"
version = "8.0.0"
groups = ["test"]
""",
    "pdm.lock": """\
[[package]]
name = "flask"
version = "2.2.2"
groups = ["default"]
dependencies = ["Werkzeug>=2.2.2"]

[[package]]
name = "werkzeug"
version = "3.0.0"
groups = ["default"]

[[package]]
name = "pytest"
version = "8.0.0"
groups = ["test"]
""",
    "pylock.toml": """\
lock-version = "1.0"
created-by = "pdm"
default-groups = ["default"]

[[packages]]
name = "flask"
version = "2.2.2"
marker = "'default' in dependency_groups"
dependencies = [{ name = "werkzeug" }]

[[packages]]
name = "werkzeug"
version = "3.0.0"

[[packages]]
name = "pytest"
version = "8.0.0"
marker = "'test' in dependency_groups"
""",
    "Pipfile.lock": """\
{
    "_meta": {"requires": {"python_version": "3.10"}},
    "default": {
        "flask": {"version": "==2.2.2"},
        "werkzeug": {"version": "==3.0.0"}
    },
    "develop": {
        "pytest": {"version": "==8.0.0"},
        "werkzeug": {"version": "==2.3.8"}
    }
}
""",
    "pixi.lock": """\
version: 6
environments:
  default:
    packages:
      linux-64:
      - conda: channel/linux-64/python-3.10.4-h1_0_cpython.conda
      - conda: channel/noarch/flask-2.2.2-pyhd8ed1ab_0.conda
      - pypi: https://wheels.example/werkzeug-3.0.0-py3-none-any.whl
      win-64:
      - conda: channel/noarch/flask-3.0.0-pyhd8ed1ab_0.conda
packages:
- conda: channel/noarch/flask-2.2.2-pyhd8ed1ab_0.conda
  depends: [werkzeug >=2.2.2]
- pypi: https://wheels.example/werkzeug-3.0.0-py3-none-any.whl
  name: werkzeug
  version: 3.0.0
""",
}


def write(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_bytes(text.encode() if isinstance(text, str) else text)
    return name


def read(name, text=None):
    """The file and its install sets by label."""
    files, sets = read_files([name if text is None else write(name, text)])
    return files[0], {each.label: each for each in sets}


def listed(found, python=None, platform="linux"):
    entries = applicable(found.requirements, Target(python, platform)) if python else found.requirements
    return sorted(each.name + each.specifier for each in entries)


def patched(name, text, *changes, label="", **options):
    """The text of the file after the changes."""
    new = patch(read(name, text)[1][label], changes, **options)
    return new[name].decode() if name in new else text
