"""The figures of docs/figures.md. envdoctor is built as a wheel and installed, as a user would have it."""

import functools
import os
import shutil
import sys
import tempfile
from pathlib import Path

import inputs
from timing import Command, race

from envdoctor.report import FORMATS

REPOSITORY = Path(__file__).resolve().parents[2]


def environments(tools: Path, scratch: Path) -> None:
    app = inputs.write(scratch / "app" / "app.py", "import flask\n\napp = flask.Flask(__name__)\n")
    project = inputs.in_git(app.parent)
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
            "envdoctor.check()": api(tools, f"python={str(venv)!r}"),
        }
        race(f"{count} distributions, warm", pip | others, project)
        change = functools.partial(
            inputs.uv, "pip", "install", "-p", venv, "--reinstall", "--no-deps", "itsdangerous"
        )
        race("  after one small package changed", pip | {"envdoctor check": check}, project, 3, change)
        race("  with an empty cache", pip | {"envdoctor check": check}, project, 1, forget)


def files(tools: Path, scratch: Path) -> None:
    project = inputs.in_git(inputs.requirements(scratch / "files" / "requirements.txt", 100).parent)
    check = [tools / "envdoctor", "check", "requirements.txt"]
    click = {"import click": [tools / "python", "-c", "import click"]}
    formats = {f"check --format {form}": [*check, "--format", form] for form in FORMATS}
    others = {
        "the hook": [*check, "--hook"],
        "envdoctor.check()": api(tools, "'requirements.txt'"),
        "the Action's step": action(tools, scratch),
    }
    race("100 pins", click | formats | others, project)
    more = inputs.rules(scratch / "rules", 4500)
    larger = inputs.environment(scratch / "larger", REPOSITORY)
    shutil.copytree(more, next(larger.parent.glob("lib/*/*/envdoctor/bundled_rules")), dirs_exist_ok=True)
    with_more = {
        "4,500 more in the wheel": [larger / "envdoctor", *check[1:]],
        "4,500 more in --rules": [*check, "--rules", more],
    }
    race("100 pins, more rules", {"bundled": check} | with_more, project)
    race("100 pins, empty cache", click | {"check": check}, project, 3, forget)


def scale(tools: Path, scratch: Path) -> None:
    envdoctor = tools / "envdoctor"
    project = scratch / "scale"
    for name, write in (("pylock.toml", inputs.lock), ("uv.lock", inputs.uv_lock)):
        locks = {count: write(project / str(count) / name, count) for count in (500, 5000)}
        commands = {f"{count} entries": [envdoctor, "check", path] for count, path in locks.items()}
        commands["5000 through the API"] = api(tools, repr(str(locks[5000])))
        commands["5000 through the Action"] = action(tools, scratch, f"INPUT_PATHS={locks[5000]}")
        race(name, commands, project, 3)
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
        commands |= {"envdoctor.check()": api(tools, "'.'"), "the Action's step": action(tools, scratch)}
        environment = {"its environment": [envdoctor, "check", "--python", venv.parent]}
        title = f"{services} dependency files and {services * 100:,} source files"
        race(title, commands | environment, repository, 3)
        race("  after an edit", environment, repository, 1, (repository / "service_0" / "module_0.py").touch)


def network(tools: Path, scratch: Path) -> None:
    """The second file is the freeze of the first, with what jupyter needs added."""
    wanted = inputs.write(
        scratch / "network" / "few.txt", "flask==2.2.2\nrequests\nsqlalchemy\ncelery\npandas\n"
    )
    frozen, more = wanted.with_name("frozen.txt"), inputs.write(wanted.with_name("more.in"), "jupyter\n")
    plain = ["--no-header", "--no-annotate", "--exclude-newer", inputs.AS_OF, "--python-version", "3.11"]
    inputs.uv("pip", "compile", wanted, more, "-o", frozen, *plain)
    for path in (wanted, frozen):
        target = [path.name, "--python-version", "3.11"]
        commands = {
            "uv pip compile": [tools / "uv", "pip", "compile", *target],
            "check": [tools / "envdoctor", "check", *target],
            "check --resolve": [tools / "envdoctor", "check", *target, "--resolve"],
            "fix --diff": [tools / "envdoctor", "fix", *target, "--diff"],
        }
        race(
            f"{len(path.read_text().split())} requirements with a finding, warm index cache",
            commands,
            path.parent,
            5,
        )


def api(tools: Path, arguments: str) -> Command:
    return [tools / "python", "-c", f"import envdoctor; envdoctor.check({arguments})"]


def action(tools: Path, scratch: Path, *variables: str) -> Command:
    """What runs once the Action has installed envdoctor: the check, the patch and four reports."""
    return ["env", f"RUNNER_TEMP={scratch}", *variables, tools / "python", "-m", "envdoctor.ci.action"]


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
