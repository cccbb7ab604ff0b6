"""Running uv where neither a project's files nor the user's variables can steer it."""

import atexit
import functools
import os
import shutil
import subprocess
import sys
import tempfile
import threading
from collections.abc import Sequence

from envdoctor import cache
from envdoctor.errors import EnvdoctorError

TIMEOUT_SECONDS = 600
_finding_uv = threading.Lock()  # before Python 3.12, a second thread sees sysconfig half filled


def uv_path() -> str:
    from uv import find_uv_bin

    try:
        with _finding_uv:
            return find_uv_bin()
    except FileNotFoundError:
        raise EnvdoctorError("uv, which envdoctor depends on, is missing; reinstall envdoctor") from None


def compile_requirements(arguments: Sequence[str], folder: str) -> "subprocess.CompletedProcess[str]":
    """`uv pip compile` in a scratch folder, on our own interpreter, with builds and downloads off."""
    command = [uv_path(), "pip", "compile", "--no-config", "--no-build", "--no-python-downloads"]
    command += ["--python", sys.executable, "--cache-dir", _scratch_cache(), "--no-header", "--color=never"]
    try:
        return subprocess.run(
            [*command, *arguments],
            cwd=folder,
            env=_variables(),
            input="",
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=TIMEOUT_SECONDS,
        )
    except subprocess.TimeoutExpired:
        raise EnvdoctorError(f"uv found no resolution in {TIMEOUT_SECONDS // 60} minutes") from None


@functools.cache
def public_index() -> str:
    """The index that uv uses when nothing is configured."""
    return cache.remember("index-default", uv_path(), _ask_for_public_index)


def _ask_for_public_index() -> str:
    with tempfile.TemporaryDirectory(prefix="envdoctor-") as folder:
        result = compile_requirements(["-", "--emit-index-url", "--offline"], folder)
    if not result.stdout.startswith("--index-url "):
        raise EnvdoctorError(f"uv does not run: {result.stderr.strip()}")
    return result.stdout.split()[1]


@functools.cache
def _scratch_cache() -> str:
    """Shared by the runs of one process, so that uv examines the interpreter once."""
    folder = tempfile.mkdtemp(prefix="envdoctor-uv-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder


def _variables() -> dict[str, str]:
    kept = {
        name: value
        for name, value in os.environ.items()
        if not name.upper().startswith(("UV_", "SSL_")) and not name.upper().endswith("_PROXY")
    }
    patience = {"UV_HTTP_RETRIES": "0", "UV_HTTP_TIMEOUT": str(TIMEOUT_SECONDS)}
    return kept | patience | {"NO_PROXY": "*", "UV_NO_WRAP": "1", "UV_CONCURRENT_DOWNLOADS": "16"}
