"""Fixes in words, and as commands to paste."""

import os
import re
import shlex

from envdoctor.model import Environment, Finding, Fix, Report, name_of
from envdoctor.text import shown


def describe(fix: Fix) -> str:
    steps = [f"remove {', '.join(fix.remove)}"] if fix.remove else []
    steps += [" ".join(fix.install)] if fix.install else []
    steps += [f"reinstall {' '.join(fix.reinstall)}"] if fix.reinstall else []
    steps += [f"use Python {fix.python}"] if fix.python else []
    steps += [f"build with the constraint {' '.join(fix.build_constraints)}"] if fix.build_constraints else []
    return ", then ".join(steps)


def command_for(finding: Finding, report: Report) -> str:
    """The best fix as a shell command, or nothing where no command carries it out."""
    fix = next((fix for fix in finding.fixes if fix.install or fix.remove or fix.reinstall), None)
    environment = report.environment
    if environment and (environment.path in finding.subjects or not finding.subjects):
        if fix:
            return in_environment(fix, environment)
        search = ["envdoctor", "fix", "--python", environment.path, "--apply", "--only", finding.id]
        return shell(search) if finding.links else ""
    files = [path for path in finding.subjects[:1] if os.path.isfile(path)]
    return (
        shell(["envdoctor", "fix", *map(_not_a_flag, files), "--only", finding.id]) if fix and files else ""
    )


def shell(words: list[str]) -> str:
    """Double quotes are the only kind that cmd.exe knows."""
    if os.name == "nt":
        return " ".join(word if re.fullmatch(r"[\w./\\:=-]+", word) else f'"{word}"' for word in words)
    return shlex.join(words)


def _not_a_flag(path: str) -> str:
    return f"./{path}" if path.startswith("-") else path


def in_environment(fix: Fix, environment: Environment, *, alone: bool = False) -> str:
    """With `alone`, the installer moves nothing but what the fix names."""
    installed = environment.distributions
    owned = [installed[name].conda_name if name in installed else "" for name in map(name_of, fix.install)]
    if owned and all(owned) and not fix.remove:
        specs = [
            conda + re.sub(r"^[\w.-]+", "", text) for conda, text in zip(owned, fix.install, strict=True)
        ]
        return shell(["conda", "install", "--prefix", environment.path, *specs])
    python = shown(environment.interpreter)
    steps = []
    if gone := [*fix.remove, *map(name_of, fix.reinstall)]:
        steps.append(
            [python, "-m", "pip", "uninstall", "-y", *gone]
            if "pip" in installed
            else _uv("uninstall", python, gone)
        )
    if wanted := [*fix.install, *fix.reinstall]:
        wanted = ["--no-deps"] * alone + wanted
        steps.append(
            [python, "-m", "pip", "install", *wanted]
            if "pip" in installed
            else _uv("install", python, wanted)
        )
    return " && ".join(map(shell, steps))


def _uv(verb: str, python: str, arguments: list[str]) -> list[str]:
    return ["uv", "pip", verb, "--python", python, *arguments]
