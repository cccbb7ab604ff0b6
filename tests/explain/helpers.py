import subprocess


def first(result):
    return result.report["findings"][0]


def details(finding):
    return {detail["label"]: detail["text"] for detail in finding["details"]}


def log_of(venv, project, code):
    """What the code really prints when it fails as the project's app.py."""
    (project / "app.py").write_text(code)
    done = subprocess.run([venv.python, "-B", "app.py"], capture_output=True, text=True)
    assert done.returncode, "the code was meant to fail"
    return done.stderr
