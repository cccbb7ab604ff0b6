"""Asking git about the project, and about what it was at another commit."""

import contextlib
import os
import re
from collections.abc import Callable, Iterator

from envdoctor.errors import EnvdoctorError
from envdoctor.text import is_inside

TIMEOUT_SECONDS = 300
LINK = "120000"


def repository_root(folder: str = ".") -> str | None:
    folder = os.path.realpath(folder)
    while not os.path.exists(os.path.join(folder, ".git")):
        if folder == (folder := os.path.dirname(folder)):
            return None
    return folder


def git(*arguments: str, stdin: bytes = b"", cwd: str = ".") -> bytes:
    import subprocess

    if os.name == "nt":  # which would otherwise prefer a git.exe that lies in the project
        os.environ["NODEFAULTCURRENTDIRECTORYINEXEPATH"] = "1"
    # fsmonitor is a command that the repository's own settings could name.
    command = ["git", "-c", "core.fsmonitor=false", *arguments]
    env = {**os.environ, "GIT_TERMINAL_PROMPT": "0"}
    try:
        done = subprocess.run(
            command, input=stdin, cwd=cwd, capture_output=True, env=env, timeout=TIMEOUT_SECONDS
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise EnvdoctorError(f"cannot run git: {error}") from None
    if done.returncode:
        cause = os.fsdecode(done.stderr).strip().partition("\n")[0]
        raise EnvdoctorError(f"git {arguments[0]} failed: {cause}")
    return done.stdout


def commit_of(ref: str, *, may_fetch: bool) -> str:
    """A shallow clone may lack the commit, which is then fetched from `origin`."""
    if ref.startswith(("-", "+")) or ":" in ref:
        raise EnvdoctorError(f"{ref!r} is not the name of a commit")
    with contextlib.suppress(EnvdoctorError):
        return _resolve(ref)
    if git("rev-parse", "--is-shallow-repository").strip() != b"true":
        raise EnvdoctorError(f"this repository has no commit {ref}")
    if not may_fetch:
        raise EnvdoctorError(f"this shallow clone lacks {ref}; fetch it, or leave out --offline")
    try:
        return _fetch(ref)
    except EnvdoctorError as error:
        raise EnvdoctorError(f"this shallow clone lacks {ref}, and {error}. Check out more history") from None


def parents_of_head() -> list[str]:
    """From the commit's own text, since a shallow clone hides the parents everywhere else."""
    header = git("cat-file", "commit", "HEAD").partition(b"\n\n")[0]
    return re.findall(r"(?m)^parent (\w+)$", header.decode(errors="replace"))


def export(commit: str, folder: str, wanted: Callable[[str, int], bool]) -> None:
    """Write the files that `wanted(path, size)` picks. No filter, hook or attribute has a say in it."""
    entries = [
        (mode, blob, path) for mode, blob, size, path in _tree(commit) if mode == LINK or wanted(path, size)
    ]
    contents = _blobs([blob for _, blob, _ in entries])
    # Links come last, so that nothing is written through one.
    for (mode, _, path), data in sorted(
        zip(entries, contents, strict=True), key=lambda each: each[0][0] == LINK
    ):
        target = os.path.join(folder, path)
        if is_inside(os.path.realpath(target), folder):
            with contextlib.suppress(OSError, ValueError):  # a name that this system cannot have
                _write(target, data, is_link=mode == LINK)


def _write(path: str, data: bytes, *, is_link: bool) -> None:
    os.makedirs(os.path.dirname(path), exist_ok=True)
    if is_link:
        os.symlink(os.fsdecode(data), path)
    else:
        with open(path, "xb") as file:
            file.write(data)


def _resolve(ref: str) -> str:
    return git("rev-parse", "--verify", f"{ref}^{{commit}}").decode().strip()


def _fetch(ref: str) -> str:
    fetch = ("fetch", "--no-tags", "--no-recurse-submodules")
    if back := re.fullmatch(r"HEAD(?:~(\d*)|\^\d?)", ref):
        git(*fetch, f"--deepen={back[1] or 1}", "origin", _resolve("HEAD"))
        return _resolve(ref)
    git(*fetch, "--depth=1", "--", "origin", ref.removeprefix("origin/"))
    return _resolve("FETCH_HEAD")


def _tree(commit: str) -> Iterator[tuple[str, str, int, str]]:
    for record in os.fsdecode(git("ls-tree", "-rlz", "--full-tree", commit)).split("\0")[:-1]:
        details, _, path = record.partition("\t")
        mode, kind, blob, size = details.split()
        if kind == "blob" and ".git" not in path.lower().split("/"):
            yield mode, blob, int(size), path


def _blobs(names: list[str]) -> Iterator[bytes]:
    output, at = git("cat-file", "--batch", stdin="".join(f"{name}\n" for name in names).encode()), 0
    for _ in names:
        start = output.index(b"\n", at) + 1
        end = start + int(output[at:start].split()[2])
        yield output[start:end]
        at = end + 1
