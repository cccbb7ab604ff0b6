"""SARIF 2.1.0, with the fields that GitHub's code scanning asks for beyond the schema."""

import os
import re
from typing import Any
from urllib.parse import quote

from envdoctor import __version__
from envdoctor.model import Finding, Location, Report
from envdoctor.report import markdown
from envdoctor.report.commands import describe
from envdoctor.report.json import dumps
from envdoctor.report.places import Places, message
from envdoctor.report.plain import clean, one_line

SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
MAX_DESCRIPTION = 1024


def render(report: Report) -> str:
    # Older findings stay in: code scanning would take their absence for a fix.
    findings = report.older + report.findings
    rules = {finding.id: _rule(finding) for finding in findings}
    indexes = {name: index for index, name in enumerate(rules)}
    results = [
        {
            "ruleId": one_line(finding.id),
            "ruleIndex": indexes[finding.id],
            **_result(finding, place, mark, report),
        }
        for finding, place, mark in Places(report).with_fingerprints(findings)
    ]
    skipped = [
        {"level": "note", "message": _text(clean(f"Skipped {what}: {why}"))} for what, why in report.skipped
    ]
    run = {
        "tool": {"driver": {"name": "envdoctor", "version": __version__, "rules": list(rules.values())}},
        "invocations": [{"executionSuccessful": True, "toolExecutionNotifications": skipped}],
        "results": results,
    }
    return dumps({"$schema": SCHEMA, "version": "2.1.0", "runs": [run]})


def _rule(finding: Finding) -> dict[str, Any]:
    title = one_line(finding.title)
    labelled = (
        ("You would see", finding.symptom),
        ("Fix", " or ".join(map(describe, finding.fixes))),
        ("Advice", finding.advice),
        ("Evidence", "; ".join((finding.evidence, *finding.references))),
    )
    rows = [(label, text) for label, text in labelled if text]
    links = [{"helpUri": url} for url in finding.references if markdown.is_link(url)]
    return {
        "id": one_line(finding.id),
        "shortDescription": {"text": title[:MAX_DESCRIPTION]},
        "fullDescription": {
            "text": clean(": ".join(filter(None, (title, finding.symptom))))[:MAX_DESCRIPTION]
        },
        "help": {
            "text": clean("\n".join((title, *(f"{label}: {text}" for label, text in rows)))),
            "markdown": "\n".join((markdown.escape(finding.title), "", *markdown.bullets(rows))),
        },
        "defaultConfiguration": {"level": finding.severity},
        "properties": {"tags": ["dependencies", "compatibility", finding.evidence]},
        **next(iter(links), {}),
    }


def _result(finding: Finding, place: Location, fingerprint: str, report: Report) -> dict[str, Any]:
    region = {"startLine": place.line, "endLine": place.line, "startColumn": 1, "endColumn": 2}
    location = {"artifactLocation": {"uri": quote(os.fsencode(place.path))}, "region": region}
    return {
        "level": finding.severity,
        "message": _text(message(finding, report)),
        "locations": [{"physicalLocation": location}],
        "partialFingerprints": {"primaryLocationLineHash": f"{fingerprint}:1"},
    }


def _text(text: str) -> dict[str, str]:
    """In a SARIF message `[a](b)` is a link and `{0}` a placeholder."""
    return {"text": re.sub(r"[\[\]]", r"\\\g<0>", re.sub(r"[{}]", r"\g<0>\g<0>", text))}
