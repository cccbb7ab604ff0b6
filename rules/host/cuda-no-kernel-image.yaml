title: The package was built without kernels for this GPU
log:
  any:
    - 'no kernel image is available for execution on the device|CUDA_ERROR_NO_BINARY_FOR_GPU'
    - 'with CUDA capability sm_\d+ is not compatible with the current PyTorch installation'
    - 'Found GPU\d+ .{0,80} which is of (cuda capability|compute capability \(CC\))'
host: gpu
advice: >-
  A new GPU needs a build for a newer CUDA, and an old one a build for an older CUDA or an older release.
  `nvidia-smi --query-gpu=compute_cap --format=csv` tells the GPU's architecture.
advice_for:
  torch: >-
    `torch.cuda.get_arch_list()` tells the build's architectures. Rebuild extensions with `TORCH_CUDA_ARCH_LIST` set to
    the GPU's.
references: [https://github.com/pytorch/pytorch/pull/158301]
