"""The environments, files and logs that are timed."""

import itertools
import json
import subprocess
import sys
from pathlib import Path

from uv import find_uv_bin

from envdoctor.knowledge.releases import FACTS

AS_OF = "2026-12-01"
SMALL = "flask requests gunicorn sqlalchemy"
MEDIUM = f"{SMALL} jupyter pandas scikit-learn seaborn statsmodels altair xarray nltk pytest black rich"
LARGE = (
    f"{MEDIUM} django djangorestframework celery boto3 fastapi uvicorn sphinx mkdocs-material scrapy dask "
    "google-cloud-storage paramiko openai"
)


def uv(*arguments: str | Path) -> None:
    subprocess.run([find_uv_bin(), "--quiet", *arguments], check=True)


def environment(folder: Path, *requirements: str | Path) -> Path:
    """Its `bin` folder."""
    uv("venv", "--no-project", "--python", sys.executable, folder)
    uv("pip", "install", "--python", folder, "--compile-bytecode", *requirements)
    return folder / "bin"


def pins(count: int, skip: int = 0) -> list[tuple[str, str]]:
    """Recent releases of packages that have rules, which is the costly kind, and then made-up ones."""
    facts = json.loads(Path(FACTS).read_text())
    known = [(name, each["releases"][-1][2].split()[0]) for name, each in facts.items() if each["releases"]]
    made_up = ((f"package-{number}", "1.0") for number in itertools.count())
    return list(itertools.islice(itertools.chain(known[skip % 5 :: 5], made_up), count))


def requirements(path: Path, count: int, skip: int = 0) -> Path:
    return write(path, "".join(f"{name}=={version}\n" for name, version in pins(count, skip)))


def lock(path: Path, count: int) -> Path:
    entries = (
        f'[[packages]]\nname = "{name}"\nversion = "{version}"\n'
        f'wheels = [{{ path = "{name}-{version}-py3-none-any.whl", hashes = {{ sha256 = "{"0" * 64}" }} }}]\n'
        for name, version in pins(count)
    )
    return write(path, 'lock-version = "1.0"\ncreated-by = "bench"\n' + "".join(entries))


def uv_lock(path: Path, count: int) -> Path:
    """Each package requires the three after it."""
    listed, entries = [("app", "1"), *pins(count)], []
    for place, (name, version) in enumerate(listed):
        source = 'registry = "wheels"' if place else 'virtual = "."'
        needs = ", ".join(f'{{ name = "{each}" }}' for each, _ in listed[place + 1 : place + 4])
        entries.append(f'[[package]]\nname = "{name}"\nversion = "{version}"\nsource = {{ {source} }}\n')
        entries.append(f"dependencies = [{needs}]\n")
    return write(path, 'version = 1\nrequires-python = ">=3.11"\n' + "".join(entries))


def rules(folder: Path, count: int) -> Path:
    for number in range(count):
        text = f"title: t\nwhen: {{other-{number // 3}: '<{number + 1}'}}\nbreaks: import\nsymptom: s\n"
        write(folder / f"other-{number // 3}" / f"rule-{number}.yaml", text)
    return folder


def monorepo(folder: Path, services: int) -> Path:
    """Each service has one dependency file and 100 source files."""
    body = "".join(
        f"\n\ndef step_{number}(value):\n    return json.dumps([value, {number}])\n" for number in range(20)
    )
    for service in range(services):
        requirements(folder / f"service_{service}" / "requirements.txt", 30, service)
        for module in range(100):
            write(folder / f"service_{service}" / f"module_{module}.py", f"import json\nimport flask\n{body}")
    return in_git(folder)


def in_git(folder: Path) -> Path:
    """As most projects are, which costs a check one run of git."""
    subprocess.run(["git", "init", "--quiet", folder], check=True)
    subprocess.run(["git", "add", "."], cwd=folder, check=True)
    return folder


def log(path: Path, megabytes: int) -> Path:
    block = "".join(
        f"2027-01-01 12:00:00 | INFO | train | step {step} loss=0.{step}\n" for step in range(18000)
    )
    with path.open("w") as file:
        file.writelines(itertools.repeat(block, megabytes))
        file.write("ImportError: cannot import name 'url_quote' from 'werkzeug.urls'\n")
    return path


def write(path: Path, text: str) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path
