"""The text of a new rule."""

import datetime
import json
import re
import sys
import textwrap
from collections.abc import Mapping, Sequence

from envdoctor.errors import EnvdoctorError
from envdoctor.model import normalise
from envdoctor.versions import parse


def draft(
    *,
    title: str,
    when: Mapping[str, str],
    symptom: str,
    python: str,
    probe: str,
    fails: Sequence[Sequence[str]],
    passes: Sequence[Sequence[str]],
    as_of: str = "",
) -> str:
    """JSON is YAML, and quotes everything that needs it."""
    return f"""\
title: {json.dumps(title)}
# The first package is the one that fails. `envdoctor rules verify --edges` finds the true bounds.
when: {json.dumps(when)}
# import, install, main, or feature (which needs `uses`)
breaks: main
symptom: {json.dumps(symptom)}
# references: [https://...]
reproduce:
  python: {json.dumps(python)}
  as_of: {as_of or datetime.date.today()}
  probe: |
{textwrap.indent(probe.strip(), "    ")}
  fails: {json.dumps(fails)}
  passes: {json.dumps(passes)}
"""


def draft_from_pins(pins: Sequence[str]) -> tuple[str, str, str]:
    """The failing package, an id and the text for pins that fail together."""
    versions = {}
    for pin in pins:
        name, _, version = pin.partition("==")
        if not re.fullmatch(r"\w[\w.-]*", name) or parse(version) is None:
            raise EnvdoctorError(f"{pin!r} is not an exact pin, such as flask==2.2.2")
        versions[normalise(name)] = version
    subject, culprit = next(iter(versions)), list(versions)[-1]
    failing = [f"{name}=={version}" for name, version in versions.items()]
    text = draft(
        title=f"{' with '.join(f'{name} {version}' for name, version in versions.items())} fails",
        when={name: f"=={version}" for name, version in versions.items()},
        symptom="The last line of the error",
        python=f"{sys.version_info.major}.{sys.version_info.minor}",
        probe=f"import {subject.replace('-', '_')}",
        fails=[failing],
        passes=[[*failing[:-1], f"{culprit}<{versions[culprit]}"]],
    )
    return subject, "-".join([*versions, versions[culprit]]), text
