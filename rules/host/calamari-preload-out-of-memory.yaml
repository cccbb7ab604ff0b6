title: Calamari was killed while it preloaded the data set, most likely because memory ran out
log:
  any: ['Killed$', 'BrokenPipeError: \[Errno 32\]', 'MemoryError']
  all: ['Preloading: Converting \w+ to raw pipeline']
  none: ['^KeyboardInterrupt']
host: memory
advice: >-
  Pass `--train.preload False`, so that lines are read as they are needed. The broken pipes of the pool's workers are an
  effect of the kill, and no change of version is known to help. "Killed process" in `dmesg -T` confirms it.
replaces: [out-of-memory, pool-parent-died]
references: [https://github.com/Calamari-OCR/calamari/issues/328]
