title: The process most likely ran out of memory
log:
  any:
    - '^Killed(: 9)?$|\dit/s\]Killed$|s/it\]Killed$'
    - '\d +Killed(: 9)?(  |$)|^zsh: killed '
    - '(?i:exit(ed)?[ _]?(with )?(exit )?(code|status))[ :=]*(137|-9)\b'
    - 'returned a non-zero code: 137'
    - 'killed by signal: Killed|terminated with signal SIGKILL|died with <Signals.SIGKILL|SIGKILL\(-9\)'
    - 'was sent SIGKILL|Signal 9 \(SIGKILL\) received|exited prematurely: signal 9'
    - 'OOMKilled(?!"?: false)|[Oo]ut of memory: Kill|oom[-_]kill events?|oom-kill:|Out Of Memory$'
    - '^(\S+MemoryError: Unable to allocate|MemoryError\b)|DefaultCPUAllocator: (can.t allocate|not enough) memory'
    - '\[Errno 12\] Cannot allocate memory'
  none: ['DUE TO TIME LIMIT']
host: memory
advice: >-
  Hold less in memory: use fewer workers or smaller batches, and stream the data instead of loading it whole. Or raise
  the limit (`docker run --memory`, a pod's `limits.memory`, Slurm's `--mem`). To confirm it, look for "Killed process"
  in `dmesg -T`: a timeout or a `kill -9` leaves no such line.
advice_for:
  calamari: Calamari preloads the whole data set; pass `--train.preload False`.
  lhotse: Lower the sampler's `buffer_size` and `shuffle_buffer_size`.
  torch: Each DataLoader worker grows its own copy of the data set, so lower `num_workers` and `prefetch_factor`.
  pandas: Read the file in pieces, with `chunksize=` and `usecols=`.
  joblib: Lower `n_jobs`, since each worker has its own copy of the data.
replaces: [pool-parent-died]
references: [https://github.com/Calamari-OCR/calamari/issues/328]
