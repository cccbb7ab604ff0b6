"""pyproject.toml: the standard tables, and those of the tools that keep dependencies there."""

from envdoctor.model import normalise
from envdoctor.sources.files import pixi, poetry, tables, toml
from envdoctor.sources.files.document import Document, Include
from envdoctor.sources.files.toml import Value


def read(document: Document) -> None:
    root = toml.load(document)
    project, tool = root["project"], root["tool"]
    document.python = project["requires-python"].text
    document.library = _is_published(root)
    root["build-system"]["requires"].add_requirements(role="build")
    project["dependencies"].add_requirements()
    for lists in (project["optional-dependencies"], root["dependency-groups"]):
        for name, listed in lists.items():
            _read_group(document, name, listed)
    _read_setuptools(document, tool["setuptools"]["dynamic"])
    _read_other_tools(document, tool)
    poetry.read_tool(document, tool["poetry"])
    read_uv(document, tool["uv"])
    if tool["pixi"]:
        pixi.read_manifest(document, tool["pixi"])
    document.fold_own_extras(normalise(project["name"].text))
    if "dependencies" in project["dynamic"].texts and not (document.includes or tool["poetry"]):
        document.skip("dependencies", project["dynamic"].location, "computed when the project is built")


def read_uv(document: Document, uv: Value) -> None:
    uv["constraint-dependencies"].add_requirements(role="constraint")
    uv["override-dependencies"].add_requirements(role="override")
    uv["build-constraint-dependencies"].add_requirements(role="build")
    if uv["dev-dependencies"]:
        _read_group(document, "dev", uv["dev-dependencies"])
    for index in uv["index"]:
        document.name_index(index["url"].text)
    for url in (url for key in ("index-url", "extra-index-url", "find-links") for url in uv[key].texts):
        document.name_index(url)
    urls = {normalise(name): url for name, source in uv["sources"].items() if (url := _uv_url(source))}
    listed, document.entries = document.entries, []
    for requirement, group, place in listed:
        document.add(requirement._replace(url=urls.get(requirement.name, requirement.url)), group, place)


def _uv_url(source: Value) -> str:
    choices = (source,) if source.is_table else source
    return max(
        (tables.url_of(each) or ("workspace" if each["workspace"].data else "") for each in choices),
        default="",
    )


def _is_published(root: Value) -> bool:
    tool = root["tool"]
    if tool["poetry"]["package-mode"].data is False or tool["uv"]["package"].data is False:
        return False
    return bool(root["build-system"] and (root["project"] or tool["poetry"] or tool["flit"]))


def _read_group(document: Document, name: str, listed: Value) -> None:
    group = normalise(name)
    document.offer(group, *(normalise(item["include-group"].text) for item in listed if item.is_table))
    listed.add_requirements(group)


def _read_setuptools(document: Document, dynamic: Value) -> None:
    for name, table in (("", dynamic["dependencies"]), *dynamic["optional-dependencies"].items()):
        document.offer(normalise(name))
        for path in table["file"].texts:
            document.includes.append(Include(path, table.location.line or 1, group=normalise(name)))


def _read_other_tools(document: Document, tool: Value) -> None:
    flit = tool["flit"]["metadata"]
    flit["requires"].add_requirements()
    for name, listed in (*flit["requires-extra"].items(), *tool["pdm"]["dev-dependencies"].items()):
        _read_group(document, name, listed)
    for source in tool["pdm"]["source"]:
        document.name_index(source["url"].text)
    hook = tool["hatch"]["metadata"]["hooks"]["requirements_txt"]
    document.includes += [Include(path, hook.location.line or 1) for path in hook["files"].texts]
    for name, environment in tool["hatch"]["envs"].items():
        group = f"hatch {name}"
        environment["dependencies"].add_requirements(group)
        environment["extra-dependencies"].add_requirements(group)
        is_apart = environment["detached"].data or environment["skip-install"].data
        document.offer(group, with_main=not is_apart)
