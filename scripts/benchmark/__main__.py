"""The figures of docs/figures.md. envdoctor is built as a wheel and installed, as a user would have it."""

import functools
import os
import shutil
import sys
import tempfile
from pathlib import Path

import inputs
from timing import race

from envdoctor.report import FORMATS

REPOSITORY = Path(__file__).resolve().parents[2]


def environments(tools: Path, scratch: Path) -> None:
    project = inputs.write(scratch / "app" / "app.py", "import flask\n\napp = flask.Flask(__name__)\n").parent
    for size, names in (("small", inputs.SMALL), ("medium", inputs.MEDIUM), ("large", inputs.LARGE)):
        venv = scratch / size
        python = inputs.environment(venv, "pip", *names.split(), "--exclude-newer", inputs.AS_OF) / "python"
        count = len(list(venv.glob("lib/*/site-packages/*.dist-info")))
        pip = {"pip check": [python, "-m", "pip", "check"]}
        check = [tools / "envdoctor", "check", "--python", venv]
        others = {
            "uv pip check": [tools / "uv", "pip", "check", "--python", python],
            "pipdeptree": [tools / "pipdeptree", "--python", python],
            "envdoctor check": check,
            "envdoctor.check()": [
                tools / "python",
                "-c",
                f"import envdoctor; envdoctor.check(python={str(venv)!r})",
            ],
        }
        race(f"{count} distributions, warm", pip | others, project)
        change = functools.partial(
            inputs.uv, "pip", "install", "-p", venv, "--reinstall", "--no-deps", "itsdangerous"
        )
        race("  after one small package changed", pip | {"envdoctor check": check}, project, 3, change)
        race("  with an empty cache", pip | {"envdoctor check": check}, project, 1, forget)


def files(tools: Path, scratch: Path) -> None:
    project = inputs.requirements(scratch / "files" / "requirements.txt", 100).parent
    check = [tools / "envdoctor", "check", "requirements.txt"]
    click = {"import click": [tools / "python", "-c", "import click"]}
    formats = {f"check --format {form}": [*check, "--format", form] for form in FORMATS}
    race("100 pins", click | formats | {"the hook": [*check, "--hook"]}, project)
    more = inputs.rules(scratch / "rules", 4500)
    race("100 pins, more rules", {"bundled": check, "and 4,500 more": [*check, "--rules", more]}, project)
    race("100 pins, empty cache", click | {"check": check}, project, 3, forget)


def scale(tools: Path, scratch: Path) -> None:
    envdoctor = tools / "envdoctor"
    project = scratch / "scale"
    locks = {
        f"{count} entries": inputs.lock(project / f"pylock.n{count}.toml", count) for count in (500, 5000)
    }
    race("A lock file", {name: [envdoctor, "check", path] for name, path in locks.items()}, project, 3)
    logs = {f"{size} MB": inputs.log(project / f"{size}.log", size) for size in (1, 10, 100)}
    race(
        "explain",
        {name: [envdoctor, "explain", path, "--offline"] for name, path in logs.items()},
        project,
        3,
    )
    venv = inputs.environment(scratch / "flask", "flask")
    for services in (20, 200):
        repository = inputs.monorepo(scratch / f"mono{services}", services)
        commands = {form: [envdoctor, "check", ".", "--format", form] for form in FORMATS}
        commands["its environment"] = [envdoctor, "check", "--python", venv.parent]
        race(f"{services} dependency files and {services * 100:,} source files", commands, repository, 3)


def network(tools: Path, scratch: Path) -> None:
    text = "flask==2.2.2\nrequests\nsqlalchemy\ncelery\npandas\n"
    project = inputs.write(scratch / "network" / "requirements.txt", text).parent
    target = ["requirements.txt", "--python-version", "3.11"]
    commands = {
        "uv pip compile": [tools / "uv", "pip", "compile", *target],
        "check": [tools / "envdoctor", "check", *target],
        "check --resolve": [tools / "envdoctor", "check", *target, "--resolve"],
        "fix --diff": [tools / "envdoctor", "fix", *target, "--diff"],
    }
    race("5 requirements with one finding, warm index cache", commands, project, 5)


def forget() -> None:
    shutil.rmtree(os.environ["ENVDOCTOR_CACHE_DIR"], ignore_errors=True)


def main() -> None:
    parts = {part.__name__: part for part in (environments, files, scale, network)}
    with tempfile.TemporaryDirectory(prefix="envdoctor-bench-") as folder:
        scratch = Path(folder)
        os.environ["ENVDOCTOR_CACHE_DIR"] = str(scratch / "cache")
        tools = inputs.environment(scratch / "tools", REPOSITORY, "pipdeptree", "--reinstall")
        for name in sys.argv[1:] or parts:
            parts[name](tools, scratch)


main()
