"""Tiny wheels and a local index of them, so that tests use real installers without a network."""

import base64
import hashlib
import zipfile
from pathlib import Path


def build_wheel(folder, name, version, files=None, requires=(), requires_python="", tag="py3-none-any"):
    """`files` maps paths to text or bytes. By default the wheel holds one empty package."""
    stem = name.replace("-", "_")
    info = f"{stem}-{version}.dist-info"
    headers = ["Metadata-Version: 2.1", f"Name: {name}", f"Version: {version}"]
    headers += [f"Requires-Python: {requires_python}"] if requires_python else []
    headers += [f"Requires-Dist: {line}" for line in requires]
    extras = {line.split("extra ==")[1].strip(" '\"") for line in requires if "extra ==" in line}
    headers += [f"Provides-Extra: {extra}" for extra in sorted(extras)]
    content = {
        **({f"{stem}/__init__.py": ""} if files is None else files),
        f"{info}/METADATA": "\n".join(headers) + "\n",
        f"{info}/WHEEL": f"Wheel-Version: 1.0\nGenerator: tests\nRoot-Is-Purelib: true\nTag: {tag}\n",
    }
    content = {path: data.encode() if isinstance(data, str) else data for path, data in content.items()}
    record = [f"{path},{_digest(data)},{len(data)}" for path, data in content.items()]
    Path(folder).mkdir(parents=True, exist_ok=True)
    wheel = Path(folder, f"{stem}-{version}-{tag}.whl")
    with zipfile.ZipFile(wheel, "w") as archive:
        for path, data in content.items():
            archive.writestr(path, data)
        archive.writestr(f"{info}/RECORD", "\n".join([*record, f"{info}/RECORD,,"]) + "\n")
    return wheel


def _digest(data):
    return "sha256=" + base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")
