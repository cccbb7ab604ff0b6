import pytest


@pytest.fixture
def explain(envdoctor):
    """Explain a log given as text."""

    def run(log, *flags, **options):
        return envdoctor("explain", "-", "--format", "json", *flags, stdin=log, **options)

    return run
