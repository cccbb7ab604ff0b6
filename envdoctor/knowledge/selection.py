"""Choosing rule files by path, id, change or shard."""

import os
from collections.abc import Sequence

from envdoctor.errors import EnvdoctorError
from envdoctor.knowledge.database import rule_paths
from envdoctor.knowledge.loading import rule_id
from envdoctor.knowledge.rule import Rule
from envdoctor.model import normalise
from envdoctor.sources.git import git
from envdoctor.suggest import unknown


def select(names: Sequence[str], folders: Sequence[str]) -> list[str]:
    """Each name is a file, a folder or an id. With no names, all rules of the folders."""
    everything = [path for folder in folders for path in rule_paths(folder)]
    by_id = {rule_id(path): path for path in everything}
    chosen = []
    for name in names:
        if os.path.isdir(name):
            chosen += rule_paths(name)
        elif os.path.exists(name) or name in by_id:
            chosen.append(by_id.get(name, name))
        else:
            raise EnvdoctorError(unknown("rule", name, by_id))
    return list(dict.fromkeys(map(os.path.abspath, chosen if names else everything)))


def changed_since(ref: str, paths: Sequence[str]) -> list[str]:
    """Those that differ from `ref`, or that git does not track yet."""
    if not paths:
        return []
    folder = os.path.commonpath([os.path.dirname(path) for path in paths])
    listed = git("diff", "--name-only", "--relative", "-z", "--end-of-options", ref, "--", cwd=folder)
    listed += git("ls-files", "-oz", cwd=folder)
    changed = {os.path.normpath(os.path.join(folder, name)) for name in os.fsdecode(listed).split("\0")}
    return [path for path in paths if path in changed]


def found_by(rule: Rule, query: str) -> bool:
    """A query is a package, a part of an error message, or a whole message."""
    text = " ".join((rule.id, rule.title, *rule.symptoms)).lower()
    return normalise(query) in rule.packages or query.lower() in text or rule.shows_symptom(query)
