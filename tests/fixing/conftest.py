"""A small world: `web` 1.0 and 1.1 break on `tool` 3, and nothing in their metadata says so."""

import pytest
import yaml

WEB = {"1.0": "2020-01-01", "1.1": "2020-03-01", "2.0": "2023-01-01", "2.1": "2024-01-01"}
TOOL = {"2.0": "2020-01-01", "2.1": "2022-06-01", "3.0": "2022-09-01", "3.1": "2024-01-01"}


def web_files(version):
    return {"web/__init__.py": "from tool import quote\n" if version < "2" else "import tool\n"}


def tool_files(version):
    return {"tool/__init__.py": "def quote(): pass\n" if version < "3" else ""}


class World:
    def __init__(self, index, envdoctor, project, folder):
        self.index, self.envdoctor, self.project, self.rules = index, envdoctor, project, folder
        self.rules.mkdir()
        for version, day in WEB.items():
            index.add("web", version, web_files(version), requires=["tool>=2"], uploaded=day)
        for version, day in TOOL.items():
            index.add("tool", version, tool_files(version), uploaded=day)
        self.rule("web-tool-3", when={"web": "<2", "tool": ">=3"}, advice="Ask upstream.")

    def rule(self, name, **keys):
        rule = {
            "title": f"The fault {name}",
            "breaks": "import",
            "symptom": "ImportError: cannot import name 'quote'",
        }
        rule |= {"date": "2022-09-01", "references": ["https://example.com/1"], **keys}
        (self.rules / f"{name}.yaml").write_text(yaml.safe_dump(rule, sort_keys=False))

    def fix(self, *arguments, **keywords):
        return self.envdoctor("fix", "--rules", self.rules, *arguments, **keywords)

    def write(self, text, name="requirements.txt"):
        (self.project / name).write_bytes(text.encode())

    def read(self, name="requirements.txt"):
        return (self.project / name).read_bytes().decode()

    def fixed(self, text, *arguments, name="requirements.txt", status=0):
        self.write(text, name)
        self.result = self.fix(name, *arguments)
        assert self.result.returncode == status, self.result.stdout + self.result.stderr
        return self.read(name)


@pytest.fixture
def world(index, envdoctor, project, tmp_path):
    return World(index, envdoctor, project, tmp_path / "rules")


@pytest.fixture
def broken(world, venv):
    venv.pip("install", "web==1.1", "tool==3.0")
    return venv
