"""Conda's environment.yml, whose `pip:` list holds lines of a requirements file."""

import re

import yaml

from envdoctor import yamlfile
from envdoctor.sources.files import conda, requirements
from envdoctor.sources.files.document import Document, Place, Selection
from envdoctor.sources.files.yaml_nodes import mapping, scalar, sequence, span


def read(document: Document) -> None:
    if not re.search(r"""(?m)(^|[{,] *)["']?dependencies["']? *:""", document.text):
        return  # some other YAML with a like name
    top = mapping(document, yamlfile.compose(document.text, document.path))
    subdirs = tuple(scalar(document, node) for node in sequence(document, top.get("platforms")))
    document.selections[""] = Selection(("",), platforms=conda.platforms_of(subdirs))
    for node in sequence(document, listed := top.get("dependencies")):
        if isinstance(node, yaml.MappingNode):
            _read_mapping(document, node)
        elif spec := scalar(document, node).strip():
            place = _place(document, node, listed)
            conda.add_spec(document, spec, place, _selector(document, place))


def _read_mapping(document: Document, node: yaml.Node) -> None:
    for key, value in mapping(document, node).items():
        if key == "pip":
            for item in sequence(document, value):
                if line := scalar(document, item).strip():
                    requirements.read_line(document, line, _place(document, item, value))
        elif selector := re.fullmatch(r"sel\((\w+)\)", key):
            place = Place(span(document, value), "section", key)
            conda.add_spec(document, scalar(document, value), place, conda.marker_for(selector[1]))
        else:
            document.skip(key, document.at(span(document, node)[0]), "not a conda or pip requirement")


def _place(document: Document, node: yaml.Node, listed: yaml.Node | None) -> Place:
    in_brackets = getattr(listed, "flow_style", False)
    return Place(span(document, node), "array" if in_brackets else "yaml", listed and listed.start_mark.line)


def _selector(document: Document, place: Place) -> str:
    """conda-lock limits an entry to a platform with a comment such as `# [linux]`."""
    comment = re.compile(r"[ \t]+#[ \t]*\[(linux|osx|win|unix)(?:64)?\]").match(document.text, place.item[1])
    return conda.marker_for(comment[1]) if comment else ""
