"""pixi.toml, and the same tables under `[tool.pixi]` in pyproject.toml."""

from envdoctor.model import normalise
from envdoctor.sources.files import conda, tables, toml
from envdoctor.sources.files.document import Document, Selection
from envdoctor.sources.files.toml import Value


def read(document: Document) -> None:
    read_manifest(document, toml.load(document))


def read_manifest(document: Document, manifest: Value) -> None:
    workspace = manifest["workspace"] or manifest["project"]
    main = _read_feature(document, "", manifest)._replace(platforms=_platforms(workspace))
    features = {
        normalise(name): _read_feature(document, normalise(name), table)
        for name, table in manifest["feature"].items()
    }
    document.selections[""] = main
    for name, feature in features.items():
        document.selections[name] = _joined([feature, main])
    environments = {
        name: _environment(table, features, main) for name, table in manifest["environments"].items()
    }
    for name in {group for each in environments.values() for group in each.groups} & features.keys():
        del document.selections[name]  # it is installed as its environments say, and no other way
    for name, selection in environments.items():
        # A label must not be a group's name, or choosing that group would bring in the environment.
        document.selections["" if name == "default" and "" in selection.groups else f"environment {name}"] = (
            selection
        )


def _read_feature(document: Document, group: str, feature: Value) -> Selection:
    stated, document.python = document.python, ""
    for selector, table in (*feature["target"].items(), ("", feature)):
        marker = conda.marker_for(selector) if selector else ""
        for key in ("dependencies", "host-dependencies", "build-dependencies", "pypi-dependencies"):
            for name, value in table[key].items():
                tables.add_entry(name, value, "pep440" if key.startswith("pypi") else "conda", group, marker)
    options = feature["pypi-options"]
    for url in (*options["index-url"].texts, *options["extra-index-urls"].texts):
        document.name_index(url)
    python, document.python = document.python, stated
    return Selection((group,), python, _platforms(feature))


def _environment(table: Value, features: dict[str, Selection], main: Selection) -> Selection:
    names = map(normalise, (table["features"] if table.is_table else table).texts)
    chosen = [features.get(name, Selection((name,))) for name in names]
    is_apart = table.is_table and table["no-default-feature"].data
    return _joined([*chosen, Selection((), platforms=main.platforms) if is_apart else main])


def _joined(parts: list[Selection]) -> Selection:
    python = ",".join(dict.fromkeys(part.python for part in parts if part.python))
    platforms = next((part.platforms for part in parts if part.platforms), ())
    return Selection(tuple(group for part in parts for group in part.groups), python, platforms)


def _platforms(table: Value) -> tuple[str, ...]:
    return conda.platforms_of(
        tuple((each["platform"] if each.is_table else each).text for each in table["platforms"])
    )
