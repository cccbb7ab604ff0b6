"""The rules that ship, and the founding reports that they must cover."""

import pytest

from envdoctor.knowledge.database import load_database
from envdoctor.knowledge.releases import is_known


def test_every_reproduction_has_a_record_and_every_rule_a_source():
    rules = load_database().all()
    assert [rule.id for rule in rules if rule.reproduction and not rule.verified] == []
    assert [rule.id for rule in rules if rule.subjects and not rule.references] == []


def test_release_facts_cover_every_package():
    """Otherwise run scripts/update_releases.py --new."""
    assert {name for rule in load_database().all() for name in rule.packages if not is_known(name)} == set()


@pytest.mark.parametrize(
    ("pins", "python", "expected"),
    [
        ("verovio==5.0.0", "3.10", set()),
        ("verovio==5.1.0", "3.10", {("reported", "warning")}),
        ("verovio==6.1.0", "3.10", {("reproduced", "warning")}),
        ("torch==1.4.0+cu92 sentencepiece==0.1.94", "3.7", {("reproduced", "error")}),
        ("torch==1.4.0 sentencepiece==0.1.91", "3.7", set()),
        ("torch==1.4.0 fairseq==1.0.0a0", "3.7", {("reported", "warning")}),
        ("torch==1.5.0 fairseq==1.0.0a0 sentencepiece==0.1.94", "3.7", set()),
    ],
)
def test_founding_reports(envdoctor, pins, python, expected):
    result = envdoctor(
        "check", "-", "--python-version", python, "--format", "json", stdin=pins.replace(" ", "\n")
    )
    found = {
        (each["evidence"], each["severity"])
        for each in result.findings.values()
        if each["severity"] != "note"
    }
    assert found == expected
