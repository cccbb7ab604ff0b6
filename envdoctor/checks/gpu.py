"""Wheels that this machine's NVIDIA driver or GPU cannot run."""

import os
import re
from collections.abc import Iterator, Sequence

from envdoctor.model import Environment, Finding, Package
from envdoctor.sources.gpu import Gpu, read_gpus
from envdoctor.sources.gpu_builds import CudaBuild, cuda_builds

COMPATIBILITY = "https://docs.nvidia.com/deploy/cuda-compatibility/minor-version-compatibility.html"
# From CUDA 11 on, the first driver of a major version runs all its minor versions.
LEAST_DRIVERS = {"10.2": 440, "11": 450, "12": 525, "13": 580}


def check_gpu(environment: Environment) -> list[Finding]:
    gpus = read_gpus()
    builds = cuda_builds(environment) if gpus else []
    return [finding for build in builds for finding in _faults(build, gpus)]


def _faults(build: CudaBuild, gpus: Sequence[Gpu]) -> Iterator[Finding]:
    least = LEAST_DRIVERS.get(build.cuda) or LEAST_DRIVERS.get(build.cuda.split(".")[0], 0)
    driver = re.match(r"\d+", gpus[0].driver)
    if driver and int(driver[0]) < least and not _has_forward_compatibility():
        yield _old_driver(build, int(driver[0]), least, gpus[0])
    if unserved := [gpu for gpu in gpus if not _has_kernels(build, gpu)]:
        yield _no_kernels(build, unserved[0])


def _has_forward_compatibility() -> bool:
    """NVIDIA's cuda-compat package gives a data-centre GPU a newer libcuda than its driver's."""
    folders = [*os.environ.get("LD_LIBRARY_PATH", "").split(os.pathsep), "/usr/local/cuda/compat/lib"]
    return any("compat" in folder and os.path.exists(f"{folder}/libcuda.so.1") for folder in folders)


def _has_kernels(build: CudaBuild, gpu: Gpu) -> bool:
    capability = gpu.capability
    if not capability or not build.architectures:
        return True
    return any(_runs_on(architecture, capability) for architecture in build.architectures)


def _runs_on(architecture: str, capability: int) -> bool:
    """Machine code serves later GPUs of its own generation, and PTX every later one."""
    built = int(re.sub(r"\D", "", architecture))
    if architecture.endswith("a"):
        return built == capability
    return built <= capability and (architecture.startswith("compute") or built // 10 == capability // 10)


def _old_driver(build: CudaBuild, driver: int, least: int, gpu: Gpu) -> Finding:
    usable = [cuda for cuda, needed in LEAST_DRIVERS.items() if needed <= driver]
    other = f", or install a build of {build.name} for CUDA {usable[-1]}" if usable else ""
    return _finding("cuda-driver", build, gpu)._replace(
        title=f"{build.name} is built for CUDA {build.cuda}, which needs NVIDIA driver {least} or later",
        symptom="CUDA driver version is insufficient for CUDA runtime version",
        advice=f"Upgrade the driver from {gpu.driver} to {least} or later{other}.",
        references=(COMPATIBILITY,),
    )


def _no_kernels(build: CudaBuild, gpu: Gpu) -> Finding:
    newest = max(int(re.sub(r"\D", "", architecture)) for architecture in build.architectures)
    age = "a newer" if (gpu.capability or 0) > newest else "an older"
    return _finding("cuda-kernels", build, gpu)._replace(
        title=f"This build of {build.name} has no kernels for the {gpu.name}",
        symptom="CUDA error: no kernel image is available for execution on the device",
        advice=f"Install a build of {build.name} that lists sm_{gpu.capability}: one for {age} CUDA "
        f"than {build.cuda}, or {age} release.",
    )


def _finding(kind: str, build: CudaBuild, gpu: Gpu) -> Finding:
    """A warning, since the project may mean to run on the CPU."""
    details = (("Build", str(build)), ("GPU", f"{gpu}, driver {gpu.driver}"))
    packages = (Package(build.name, build.version),)
    return Finding(f"{kind}-{build.name}", "gpu", "warning", "inspected", "", packages, details=details)
