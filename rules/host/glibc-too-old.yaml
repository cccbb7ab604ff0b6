title: A compiled package needs a newer C or C++ library than the one that was loaded
log:
  any: ['version .(GLIBC|GLIBCXX|CXXABI)_[\d.]+. not found']
host: glibc
advice: >-
  For GLIBC, the package was built on a newer system: reinstall it on this one so that a fitting wheel is chosen, or use
  a newer base image. For GLIBCXX or CXXABI, the message names the libstdc++ that is too old; in a conda environment,
  run `conda install -c conda-forge libstdcxx-ng` and put `$CONDA_PREFIX/lib` first on `LD_LIBRARY_PATH`.
references: [https://github.com/ContinuumIO/anaconda-issues/issues/9090]
