"""`check` against a stand-in for nvidia-smi that prints what the real one does."""

import os
import sys

import pytest

from envdoctor.sources import gpu
from tests.explain.helpers import details

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the stand-in is a shell script")
MODERN = "sm_75 sm_80 sm_86 sm_90 sm_100 sm_120"


def torch(cuda, architectures):
    return {
        "torch/__init__.py": "",
        "torch/version.py": f"from typing import Optional\ncuda: Optional[str] = {cuda!r}\n",
        "torch/lib/libtorch_python.so": f"\0sm_90\0{architectures}\0".encode(),
    }


@pytest.fixture
def check(envdoctor, venv, tmp_path):
    def run(driver, capability, folder=tmp_path / "driver", **env):
        row = f"GPU-1234, NVIDIA Test, {driver}, 8192"
        newer = f"echo '{row}, {capability}'" if capability else "exit 2"
        folder.mkdir(exist_ok=True)
        (folder / "nvidia-smi").write_text(
            f"#!/bin/sh\ncase $1 in *compute_cap) {newer};; *) echo '{row}';; esac\n"
        )
        (folder / "nvidia-smi").chmod(0o755)
        env = {"PATH": f"{folder}{os.pathsep}{os.defpath}", "CUDA_VISIBLE_DEVICES": "0", **env}
        return envdoctor("check", "--python", venv.path, "--no-rules", "--format", "json", env=env).findings

    return run


@pytest.mark.parametrize(
    ("cuda", "architectures", "driver", "capability", "expected"),
    [
        ("13.0", MODERN, "580.178.04", "9.0", []),
        ("13.0", MODERN, "580.178.04", "8.9", []),
        ("12.8", MODERN, "525.60.13", "7.5", []),
        ("13.0", MODERN, "550.54.15", "9.0", ["cuda-driver-torch"]),
        ("12.1", MODERN, "470.82.01", None, ["cuda-driver-torch"]),
        ("13.0", MODERN, "580.178.04", "6.1", ["cuda-kernels-torch"]),
        ("12.4", "sm_80 sm_90", "580.178.04", "12.0", ["cuda-kernels-torch"]),
        ("12.4", "sm_80 sm_90 compute_90", "580.178.04", "12.0", []),
        (None, "", "440.33", "6.1", []),
    ],
)
def test_torch(check, venv, cuda, architectures, driver, capability, expected):
    venv.add("torch", "2.11.0", torch(cuda, architectures))
    assert list(check(driver, capability)) == expected


def test_jax_and_tensorflow(check, venv):
    facts = "[('cuda_compute_capabilities', ['sm_60', 'compute_90']), ('cuda_version', '12.5.1')]"
    venv.add("tensorflow", "2.18.0", {"tensorflow/python/platform/build_info.py": facts})
    venv.add("jax-cuda13-plugin", "0.11.2")
    findings = check("535.104.05", "5.2")
    assert set(findings) == {"cuda-driver-jax-cuda13-plugin", "cuda-kernels-tensorflow"}
    assert "CUDA 12.5 (sm_60 compute_90)" in details(findings["cuda-kernels-tensorflow"])["Build"]


def test_no_visible_gpu_gives_no_finding(check, venv):
    venv.add("torch", "2.11.0", torch("13.0", MODERN))
    assert check("470.82.01", "6.1", CUDA_VISIBLE_DEVICES="") == {}


def test_a_projects_own_nvidia_smi_is_never_run(check, venv, project):
    venv.add("torch", "2.11.0", torch("13.0", MODERN))
    findings = check("100.1", "1.0", project / "bin")
    assert "100.1" not in str(findings)


def test_without_nvidia_smi_the_kernel_tells_the_gpus_that_a_container_was_given(tmp_path, monkeypatch):
    (tmp_path / "version").write_text(
        "NVRM version: NVIDIA UNIX Open Kernel Module for x86_64  580.178.04  Release"
    )
    for minor in (0, 1):
        (card := tmp_path / "gpus" / f"0000:00:0{minor}.0").mkdir(parents=True)
        (card / "information").write_text(
            f"Model: \t\t H100\nGPU UUID: \t GPU-{minor}\nDevice Minor: \t {minor}\n"
        )
    monkeypatch.setattr(gpu, "_DRIVER", str(tmp_path))
    monkeypatch.setattr(gpu, "_device_files", lambda: ["nvidia1"])
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("CUDA_VISIBLE_DEVICES", raising=False)
    assert gpu.read_gpus.__wrapped__() == (gpu.Gpu("GPU-1", "H100", "580.178.04"),)
