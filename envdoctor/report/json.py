"""The JSON report, version 1. Keys may be added; none is renamed or taken away."""

import json
from typing import Any

from envdoctor.model import DependencyFile, Finding, Fix, Report, Requirement
from envdoctor.report.commands import command_for
from envdoctor.report.plain import without_credentials

SCHEMA = 1


def render(report: Report) -> str:
    return dumps(document(report))


def dumps(value: object) -> str:
    """Not indented, since that would leave the C encoder, which is ten times as fast."""
    return without_credentials(json.dumps(value))


def document(report: Report) -> dict[str, Any]:
    environment = report.environment
    return {
        "schema": SCHEMA,
        "checked": report.checked,
        "ok": report.ok,
        "environment": environment and {"path": environment.path, "python": environment.target.python},
        "inputs": [_input(file) for file in report.inputs],
        "findings": [_finding(finding, report) for finding in report.findings],
        "ignored": [_finding(finding, report) for finding in report.ignored],
        "older": [_finding(finding, report) for finding in report.older],
        "skipped": [{"what": entry.what, "why": entry.why} for entry in report.skipped],
        "patch": report.patch,
    }


def _input(file: DependencyFile) -> dict[str, Any]:
    return {"path": file.path, "format": file.format, "requirements": [*map(_requirement, file.requirements)]}


def _requirement(entry: Requirement) -> dict[str, Any]:
    optional = {"extras": entry.extras, "marker": entry.marker, "conda_name": entry.conda_name}
    present = {key: value for key, value in optional.items() if value}
    return {
        "name": entry.name,
        "specifier": entry.specifier,
        "line": entry.location.line,
        "role": entry.role,
        **present,
    }


def _finding(finding: Finding, report: Report) -> dict[str, Any]:
    return {
        "id": finding.id,
        "check": finding.check,
        "severity": finding.severity,
        "evidence": finding.evidence,
        "title": finding.title,
        "symptom": finding.symptom,
        "references": finding.references,
        "packages": [
            {"name": each.name, "version": each.version, "origin": each.origin} for each in finding.packages
        ],
        "locations": [{"path": each.path, "line": each.line} for each in finding.locations],
        "fixes": [*map(_fix, finding.fixes)],
        "advice": finding.advice,
        "details": [{"label": label, "text": text} for label, text in finding.details],
        "command": command_for(finding, report),
    }


def _fix(fix: Fix) -> dict[str, Any]:
    return {
        "install": fix.install,
        "remove": fix.remove,
        "reinstall": fix.reinstall,
        "python": fix.python or None,
        "build_constraints": fix.build_constraints,
    }
