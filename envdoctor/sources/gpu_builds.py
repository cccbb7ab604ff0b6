"""The CUDA that installed frameworks were built for, read from their files without importing them."""

import os
import re
from typing import NamedTuple

from envdoctor import cache
from envdoctor.model import Distribution, Environment
from envdoctor.text import read_leniently, read_or_empty

_TENSORFLOWS = ("tensorflow", "tensorflow-gpu", "tf-nightly")
_NAMED_FOR_CUDA = re.compile(r"jax-cuda(\d\d)-plugin|cupy-cuda(\d\d)[\dx]")
_TORCH_LIBRARIES = ("torch/lib/libtorch_python.so", "torch/lib/torch_python.dll")
_ARCHITECTURE = r"(?:sm|compute)_\d{2,3}[a-z]?"


class CudaBuild(NamedTuple):
    name: str
    version: str
    cuda: str  # "12.6", or "12" where the minor version is not fixed
    architectures: tuple[str, ...] = ()  # "sm_90" is machine code, "compute_90" is PTX; empty when unknown

    def __str__(self) -> str:
        kernels = f" ({' '.join(self.architectures)})" if self.architectures else ""
        return f"{self.name} {self.version} is built for CUDA {self.cuda}{kernels}"


def cuda_builds(environment: Environment) -> list[CudaBuild]:
    return [build for build in map(_build_of, environment.distributions.values()) if build]


def _build_of(distribution: Distribution) -> CudaBuild | None:
    name, version = distribution.name, distribution.version
    if name == "torch":
        return _torch(distribution)
    if name in _TENSORFLOWS:
        return _tensorflow(distribution)
    named = re.search(r"\+cuda(\d\d)", version) if name == "jaxlib" else _NAMED_FOR_CUDA.fullmatch(name)
    return CudaBuild(name, version, named[named.lastindex or 0]) if named else None


def _torch(torch: Distribution) -> CudaBuild | None:
    cuda = re.search(
        r"^cuda\b[^=\n]*= *['\"](\d+\.\d+)",
        read_leniently(os.path.join(torch.root, "torch/version.py")),
        re.MULTILINE,
    )
    if not cuda:
        return None
    paths = [os.path.join(torch.root, library) for library in _TORCH_LIBRARIES]
    path = next(filter(os.path.isfile, paths), paths[0])
    architectures = cache.remember("architectures", (path, cache.stamp(path)), lambda: _listed_in(path))
    return CudaBuild(torch.name, torch.version, cuda[1], architectures)


def _listed_in(library: str) -> tuple[str, ...]:
    """The string that `torch.cuda.get_arch_list()` splits."""
    data = read_or_empty(library, 2**28)
    lists = re.findall(rf"sm_\d{{2,3}}[a-z]?(?: {_ARCHITECTURE})*(?=\0)".encode(), data)
    return tuple(max(lists, key=len, default=b"").decode().split())


def _tensorflow(tensorflow: Distribution) -> CudaBuild | None:
    facts = read_leniently(os.path.join(tensorflow.root, "tensorflow/python/platform/build_info.py"))
    cuda = re.search(r"cuda_version(?:_number)?\W+(\d+\.\d+)", facts)
    if not cuda or re.search(r"is_cuda_build\W+False", facts):
        return None
    return CudaBuild(tensorflow.name, tensorflow.version, cuda[1], tuple(re.findall(_ARCHITECTURE, facts)))
