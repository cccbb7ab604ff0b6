title: Pool workers lost their parent process, which is what an out-of-memory kill looks like
log:
  any: ['BrokenPipeError: \[Errno 32\]']
  all:
    - 'PoolWorker-(\d+):(?s:.{0,50000}?)PoolWorker-(?!\1:)\d+:'
  none: ['^KeyboardInterrupt']
host: memory
advice: >-
  The broken pipes are an effect: the process that the workers report to was gone. Look for "Killed process" in
  `dmesg -T`. If it is there, use fewer workers or hold less data in memory. If not, the parent ended without joining
  its pool.
advice_for:
  calamari: Calamari preloads the whole data set; pass `--train.preload False`.
references: [https://github.com/Calamari-OCR/calamari/issues/328]
