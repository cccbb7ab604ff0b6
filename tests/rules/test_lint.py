"""`rules lint`, `new`, `list` and `show`."""

import pytest

from tests.rule_files import write_rule

HEAD = "title: t\nbreaks: import\nsymptom: s\n"
TRIALS = """reproduce:
  python: '3.11'
  as_of: 2024-01-01
  probe: import lib
  fails: [[lib==1]]
  passes: [[lib==2]]
"""
BOMB = "a: &a [x, x, x, x]\n" + "".join(
    f"{b}: &{b} [{', '.join([f'*{a}'] * 9)}]\n" for a, b in zip("abcdefghi", "bcdefghij", strict=True)
)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (HEAD + "when: {lib: '<2'}\nrefrences: []", "5: unknown key 'refrences'; did you mean 'references'?"),
        (
            HEAD + "when: {lib: '<2'}\n" + TRIALS.replace("'3.11'", "3.10"),
            "6: YAML reads this as the number 3.1; put it in quotes",
        ),
        (HEAD + "when:\n  lib: '>=3,<2'", "5: the range '>=3,<2' is empty"),
        (HEAD + "when: {lib: '1.0'}", "4: '1.0' is not a version range"),
        (HEAD + "when: {lib: '!=1.0'}", "4: write '!=1.0' with"),
        (HEAD + "when:\n  lib: >=1", "5: not valid YAML"),
        (HEAD + "when:\n  lib: '<2'\n  lib: '<3'", "6: duplicate key 'lib'"),
        (HEAD + "when: {python: '<3.9'}", "4: the first condition must be the installed package"),
        (HEAD + "when: {lib: '>=0.5,<2'}\n" + TRIALS, "4: no passing trial pins lib<0.5"),
        (HEAD + "when: {lib: '<1'}\n" + TRIALS, "4: the failing trial [lib==1] is outside this range"),
        (HEAD + "when: {lib: '<2'}\nuses: lib.plot\n" + TRIALS, "5: the probe meets the fault, but no entry"),
        (HEAD + "when: {lib: '<2'}\nfixes: [['--index-url x']]", "5: '--index-url x' is not a requirement"),
        ("format: 2\nnovelty: 1", "1: rule format 2 needs a newer envdoctor"),
        ("", "1: a rule is a mapping"),
        ("a: " + "[" * 100, "1: nested deeper than 64 levels"),
        (BOMB, "7: expands to more than"),
    ],
    ids=lambda value: value[3:30] if value[1:2] == ":" and value[0].isdigit() else "",
)
def test_lint_names_file_line_and_cause(envdoctor, project, text, message):
    (project / "bad.yaml").write_text(text)
    result = envdoctor("rules", "lint", "bad.yaml")
    assert result.returncode == 1
    assert f"bad.yaml:{message}" in result.stdout


def test_duplicates(envdoctor):
    write_rule("one")
    write_rule("two")
    write_rule("one", "team/more", symptom="other")
    output = envdoctor("rules", "lint", "team").stdout
    assert "duplicate id" in output
    write_rule("one", "team/more").unlink()
    assert "duplicate of one" in envdoctor("rules", "lint", "team").stdout


def test_a_broken_team_rule_stops_a_check(envdoctor):
    write_rule(breaks="often", proven=False)
    result = envdoctor("check", "-", "--rules", "team", stdin="lib==1")
    assert result.returncode == 2
    assert "team/lib-core-3.yaml:5: breaks: 'often' is not one of" in result.stderr


@pytest.mark.parametrize("encoding", ["utf-16", "utf-8-sig"])
def test_a_rule_as_windows_saves_it(envdoctor, encoding):
    path = write_rule()
    path.write_bytes(path.read_text().replace("\n", "\r\n").encode(encoding))
    assert "reproduced" in envdoctor("rules", "show", "lib-core-3", "--rules", "team").stdout


def test_a_new_rule_lints_and_is_never_overwritten(envdoctor):
    assert envdoctor("rules", "new", "Lib==1.0", "core==3.0").stdout.strip().endswith("lib-core-3.0.yaml")
    assert envdoctor("rules", "lint", "rules").returncode == 0
    assert envdoctor("rules", "new", "lib==1.0", "core==3.0").returncode == 2


@pytest.mark.parametrize(
    "query",
    [
        "Werkzeug",
        "url_quote",
        "E  ImportError: cannot import name 'url_quote' from 'werkzeug.urls' (/x/urls.py)",
    ],
)
def test_list_searches_by_package_and_message(envdoctor, query):
    found = [line.split()[0] for line in envdoctor("rules", "list", query).stdout.splitlines()]
    assert "flask-werkzeug-3" in found
    assert "verovio-kern-rest" not in found


def test_show_suggests_the_near_id(envdoctor):
    assert "did you mean 'flask-werkzeug-3'" in envdoctor("rules", "show", "flask-werkzug-3").stderr
