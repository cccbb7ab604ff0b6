title: The NVIDIA driver is too old for the CUDA that the package was built with
log:
  any:
    - 'CUDA driver version is insufficient for CUDA runtime version|cudaErrorInsufficientDriver'
    - 'The NVIDIA driver on your system is too old'
    - 'the provided PTX was compiled with an unsupported toolchain'
    - 'forward compatibility was attempted on non supported HW'
host: gpu
advice: >-
  CUDA 11 needs driver 450, CUDA 12 needs 525 and CUDA 13 needs 580. Upgrade the driver, or install the package's build
  for the "CUDA Version" that `nvidia-smi` prints. If `nvidia-smi` itself fails, there is no driver to be seen: a
  container needs `--gpus all`.
advice_for:
  torch: PyTorch publishes a build for each CUDA; see https://pytorch.org/get-started/locally/.
  jax: Choose the extra for that CUDA, such as `jax[cuda12]`.
references: [https://docs.nvidia.com/deploy/cuda-compatibility/minor-version-compatibility.html]
