"""Causes that are not versions, and the facts of the machine."""

# ruff: noqa: E501 - the lines of logs are kept whole

import subprocess
import sys

import pytest

from envdoctor.explain.known import known_causes
from envdoctor.explain.lines import clean_lines
from envdoctor.explain.log import Log
from envdoctor.explain.scene import Scene
from envdoctor.explain.stream import Block
from envdoctor.knowledge.database import BUNDLED, load_database
from envdoctor.sources.host import read_memory
from tests.explain.helpers import details, first

LINES = {
    "run.sh: line 3:  812 Killed                  python train.py": "out-of-memory",
    " 40%|████      | 4/10 [00:04<00:06,  1.00it/s]Killed": "out-of-memory",
    "##[error]Process completed with exit code 137.": "out-of-memory",
    "slurmstepd: error: Detected 1 oom-kill event(s) in StepId=7.batch": "out-of-memory",
    "RuntimeError: DataLoader worker (pid 7) is killed by signal: Bus error.": "shared-memory-full",
    "OSError: [Errno 24] Too many open files: 'a.wav'": "too-many-open-files",
    "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 512.00 GiB.": "cuda-out-of-memory",
    "jax.errors.JaxRuntimeError: RESOURCE_EXHAUSTED: Out of memory while trying": "cuda-out-of-memory",
    "ProcessExitedException: process 1 terminated with signal SIGSEGV": "multi-gpu-crash",
    "RuntimeError: The NVIDIA driver on your system is too old (found version 11040).": "cuda-driver-too-old",
    "RuntimeError: CUDA error: no kernel image is available for execution on the device": "cuda-no-kernel-image",
    "ImportError: libGL.so.1: cannot open shared object file: No such file or directory": "missing-libgl",
    "ImportError: libcudnn.so.9: cannot open shared object file: No such file": "missing-cuda-library",
    "OSError: libgomp.so.1: cannot open shared object file: No such file or directory": "missing-system-library",
    "ImportError: /lib64/libm.so.6: version `GLIBC_2.29' not found (required by x.so)": "glibc-too-old",
    "Killed 3 stale workers after 137 steps": None,
    '"OOMKilled": false,': None,
    "BrokenPipeError: [Errno 32] Broken pipe": None,
    "W dso_loader.cc:64] Could not load 'libcuda.so.1'; dlerror: libcuda.so.1: cannot open shared object file": None,
}


@pytest.mark.parametrize("line", LINES)
def test_each_message_has_one_cause(line):
    scene = Scene(Log("log", clean_lines([Block(0, 1, line)])), None, named=False)
    causes = known_causes(scene, load_database([f"{BUNDLED}/host"], bundled=False))
    assert [cause.finding.id for cause in causes] == [LINES[line]] * bool(LINES[line])


def test_a_really_exhausted_shared_memory(project):
    """The small /dev/shm exists only in a mount namespace of the child's own."""
    private = ["unshare", "--map-root-user", "--mount", "sh", "-c"]
    mount = "mount -t tmpfs -o size=1m tmpfs /dev/shm"
    if sys.platform != "linux" or subprocess.run(["env", *private, mount], capture_output=True).returncode:
        pytest.skip("needs unprivileged mount namespaces")
    (project / "fill.py").write_text(
        "from multiprocessing.shared_memory import SharedMemory\n"
        "batch = SharedMemory(create=True, size=2**22)\nbatch.buf[:] = bytes(2**22)\n"
    )
    script = (
        f'{mount} && ulimit -c 0 && "$0" -X faulthandler fill.py 2>&1 | "$0" -m envdoctor explain - --offline'
    )
    done = subprocess.run([*private, script, sys.executable], capture_output=True, text=True)
    assert done.returncode == 1, done.stderr
    assert "error[shared-memory-full]" in done.stdout
    assert "1 MiB, of which" in done.stdout
    assert "--shm-size" in done.stdout


@pytest.mark.skipif(sys.platform == "win32", reason="needs ulimit")
def test_really_running_out_of_descriptors(project):
    code = "kept = [open(__file__) for _ in range(999)]"
    (project / "leak.py").write_text(code)
    script = 'ulimit -n 100 && "$0" leak.py 2>&1 | "$0" -m envdoctor explain - --offline'
    done = subprocess.run(["sh", "-c", script, sys.executable], capture_output=True, text=True)
    assert "error[too-many-open-files]" in done.stdout
    assert "limit 100," in done.stdout


def test_this_machines_facts_are_not_given_for_anothers_log(explain):
    log = '  File "/nowhere/lib/python3.7/site-packages/torch/a.py", line 1, in f\nOSError: [Errno 24] Too many open files\n'
    finding = first(explain(log))
    assert list(details(finding)) == ["Log line 2"]
    assert "set_sharing_strategy" in finding["advice"]


@pytest.mark.parametrize(
    ("membership", "mount", "limit", "events", "unlimited"),
    [
        ("0::/jobs/7", "cgroup2 cgroup2 rw", "memory.max", "memory.events", "max"),
        (
            "4:memory:/jobs/7\n0::/",
            "cgroup cgroup rw,memory",
            "memory.limit_in_bytes",
            "memory.oom_control",
            2**63 - 4096,
        ),
    ],
)
def test_the_limit_and_kills_of_an_ancestor_group(tmp_path, membership, mount, limit, events, unlimited):
    files = {
        "proc/meminfo": "MemTotal:       2048 kB\nMemAvailable:   1024 kB\n",
        "proc/vmstat": "oom_kill 9\n",
        "proc/self/cgroup": membership,
        "proc/self/mountinfo": f"33 23 0:29 / {tmp_path.as_posix()}/groups rw,nosuid - {mount}\n",
        f"groups/jobs/7/{limit}": unlimited,
        f"groups/jobs/{limit}": 4096,
        f"groups/jobs/{events}": "oom_kill_disable 0\noom_kill 2\n",
    }
    for path, text in files.items():
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_text(str(text))
    assert read_memory(str(tmp_path / "proc")) == (2**21, 2**20, 4096, 2, 9)
