"""Rules about made-up packages, written as a team would write its own."""

from pathlib import Path

import yaml

from envdoctor.knowledge.loading import load_rule

LIB_CORE = {
    "title": "lib before 2 needs a name that core 3 removed",
    "when": {"lib": "<2", "core": ">=3"},
    "breaks": "import",
    "symptom": "cannot import name 'old' from 'core'",
}


def write_rule(rule_id="lib-core-3", folder="team", proven=True, **keys):
    """A key given as None is left out. `proven` adds the record that a run would leave."""
    document = {key: value for key, value in {**LIB_CORE, **keys}.items() if value is not None}
    path = Path(folder, f"{rule_id}.yaml")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(yaml.safe_dump(document, sort_keys=False))
    if proven:
        document["verified"] = {"date": "2027-01-01", "digest": load_rule(str(path)).digest}
        path.write_text(yaml.safe_dump(document, sort_keys=False))
    return path
