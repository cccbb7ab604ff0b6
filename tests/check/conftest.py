import pytest


@pytest.fixture
def check(envdoctor, project):
    """`envdoctor check` as JSON, with the rules in team/."""
    (project / "team").mkdir()
    return lambda *arguments, **options: envdoctor(
        "check", "--rules", "team", "--format", "json", *arguments, **options
    )


@pytest.fixture
def check_pins(check, project):
    def run(*lines, python="3.11", flags=()):
        (project / "requirements.txt").write_text("".join(f"{line}\n" for line in lines))
        return check("requirements.txt", *(("--python-version", python) if python else ()), *flags)

    return run
