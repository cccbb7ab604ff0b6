"""The github, markdown, sarif and gitlab formats."""

import json
import os
import re
from pathlib import Path
from urllib.parse import unquote

import jsonschema
import pytest
from markdown_it import MarkdownIt

from envdoctor import Finding, Report, render
from tests.ci.conftest import BROKEN, RULE
from tests.files.samples import write
from tests.rule_files import write_rule

NASTY = "::error::x %0A `a` <img src=x> [b](c) ##[error]y {0} *d* | @e"
NAME = "a,b %25 `c`.txt" if os.name == "nt" else "::a,b %25 `c` <i>\n::error::d.txt"


def annotations(log):
    """As GitHub's runner reads a step's output."""
    found = []
    for line in re.split(r"[\r\n]", log):
        if command := re.fullmatch(r"\s*::(\S+?)(?: (.*?))?::(.*)", line):
            pairs = (pair.split("=", 1) for pair in (command[2] or "").split(",") if pair)
            found.append(
                {
                    "kind": command[1],
                    "text": unquote(command[3]),
                    **{key: unquote(value) for key, value in pairs},
                }
            )
        else:
            assert "##[" not in line
    return found


@pytest.fixture
def reports(envdoctor, repository, tmp_path):
    def run(*arguments, cwd=None):
        forms = ("github", "markdown", "sarif", "gitlab")
        envdoctor("check", *(f"--format={form}={tmp_path / form}" for form in forms), *arguments, cwd=cwd)
        texts = {form: (tmp_path / form).read_text(encoding="utf-8") for form in forms}
        return {**texts, "sarif": json.loads(texts["sarif"]), "gitlab": json.loads(texts["gitlab"])}

    return run


def results(found):
    return found["sarif"]["runs"][0]["results"]


def test_paths_start_at_the_top_of_the_repository(reports, project):
    write("my app/requirements.txt", "rich\nflask==2.2.2\n")
    found = reports("requirements.txt", "--python-version=3.11", cwd=project / "my app")
    (annotation,) = annotations(found["github"])
    assert (annotation["kind"], annotation["file"], annotation["line"]) == (
        "warning",
        "my app/requirements.txt",
        "2",
    )
    place = results(found)[0]["locations"][0]["physicalLocation"]
    assert (place["artifactLocation"]["uri"], place["region"]["startLine"]) == (
        "my%20app/requirements.txt",
        2,
    )
    assert found["gitlab"][0]["location"] == {"path": "my app/requirements.txt", "lines": {"begin": 2}}


def test_fingerprints_survive_a_move_and_tell_files_apart(reports):
    def fingerprints(text):
        found = reports(write("a/requirements.txt", text), write("b/requirements.txt", text))
        return [each["fingerprint"] for each in found["gitlab"]], [
            each["partialFingerprints"] for each in results(found)
        ]

    first = fingerprints(BROKEN)
    assert first == fingerprints("# moved\n" + BROKEN.replace("3.0.0", "3.0.1"))
    assert len(set(first[0])) == len(first[0]) >= 2


def test_sarif_has_what_code_scanning_needs(reports, venv):
    venv.add("flask", "2.2.2").add("werkzeug", "3.0.0")
    write("requirements.txt", "-e .\n")
    found = reports("--python", ".venv")
    result = next(each for each in results(found) if each["ruleId"] == RULE)
    rule = found["sarif"]["runs"][0]["tool"]["driver"]["rules"][result["ruleIndex"]]
    assert (
        rule["id"] == RULE and "werkzeug<3" in rule["help"]["text"] and rule["helpUri"].startswith("https://")
    )
    assert result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"] == "requirements.txt"
    assert '""' not in json.dumps(found["sarif"])


@pytest.mark.skipif(
    "SARIF_SCHEMA" not in os.environ, reason="set SARIF_SCHEMA to the path of the 2.1.0 schema"
)
@pytest.mark.parametrize("text", ["", BROKEN + "-e .\nlib==1\ncore==3  # envdoctor: ignore[x]\n"])
def test_sarif_is_valid(reports, text):
    write_rule(title=NASTY)
    schema = json.loads(Path(os.environ["SARIF_SCHEMA"]).read_text(encoding="utf-8"))
    jsonschema.validate(
        reports("--rules", "team", write("a é.txt", text))["sarif"],
        schema,
        format_checker=jsonschema.FormatChecker(),
    )


def test_text_stays_text(reports):
    write_rule(title=NASTY, symptom=f"``\n{NASTY}", advice=f"a\n{NASTY}\r::error::z")
    found = reports(
        "--rules", "team", "--diff", "--", write(NAME, "lib==1\ncore==3  # ```\n# ``` <img src=x>\n")
    )

    (annotation,) = annotations(found["github"])
    assert annotation["file"] == NAME and "%0A `a` <img src=x>" in annotation["text"]

    html = MarkdownIt("commonmark").enable("table").render(found["markdown"])
    assert set(re.findall(r"<(\w+)", html)) == {"h2", "h3", "p", "ul", "li", "strong", "code", "pre"}
    assert "%0A `a` &lt;img src=x&gt; [b](c)" in html and html.count("<pre>") == 1

    assert (
        r"\[b\](c)" in results(found)[0]["message"]["text"]
        and "{{0}}" in results(found)[0]["message"]["text"]
    )
    assert "<img" not in MarkdownIt().render(
        found["sarif"]["runs"][0]["tool"]["driver"]["rules"][0]["help"]["markdown"]
    )
    assert found["gitlab"][0]["location"]["path"] == NAME


def many(count, **fields):
    return tuple(
        Finding(
            f"id-{number}", "rule", **{"severity": "error", "evidence": "inspected", "title": "t", **fields}
        )
        for number in range(count)
    )


def test_the_worst_are_annotated_within_the_limit(project):
    findings = many(12, severity="warning") + many(12) + many(1, evidence="reproduced", title="proven")
    log = render(Report("", findings), "github")
    assert [each["kind"] for each in annotations(log)] == ["error"] * 10 + ["warning"] * 10
    assert annotations(log)[0]["text"].startswith("proven") and "3 more are not annotated" in log


def test_a_summary_stays_under_a_mebibyte():
    text = render(Report("", many(600, advice="é" * 1000)), "markdown")
    assert 2**19 < len(text.encode()) < 2**20 and "Cut short" in text
