title: A CUDA library that the package was built against is missing
log:
  any: ['(Error|Exception)\b.{0,200}lib(cu(da|dart|dnn|blas|fft|pti|rand|solver|sparse)\w*|nccl|nvrtc|nvJitLink)\.so[.\d]*: cannot open shared object file']
host: gpu
advice: >-
  libcuda.so comes with the NVIDIA driver, which a container sees only with `--gpus all`. For the others, the number
  after `.so` is the major version that the package was built for: install that one, or the package's build for the CUDA
  that you have, or its CPU build.
replaces: [missing-system-library]
