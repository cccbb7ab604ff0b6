title: Shared memory (/dev/shm) is too small
log:
  any:
    - 'killed by signal: Bus error|Unexpected bus error encountered in worker|insufficient shared memory'
    - 'unable to (write to file|allocate shared memory\(shm\) for file) </torch_'
    - '(creating|extend) (shared memory segment )?/dev/shm/nccl-'
    - 'No space left on device: .?/(dev/shm|psm_)'
    - '_multiprocessing\.SemLock\((?s:.{0,300}?)No space left on device'
    - 'Fatal Python error: Bus error|(^|\d +)Bus error( +\(core dumped\)|  |$)|terminated with signal SIGBUS'
    - 'Signal 7 \(SIGBUS\) received'
host: shm
advice: >-
  A container gets 64 MB unless told otherwise. Start it with `docker run --shm-size=8g` or `--ipc=host`; in Kubernetes,
  mount an `emptyDir` with `medium: Memory` at /dev/shm. Watch `df -h /dev/shm` during a run: if it never fills, a bus
  error comes from a memory-mapped file that was cut short or whose disk is full.
advice_for:
  torch: DataLoader workers pass batches through it; `num_workers=0` needs none.
  joblib: Set `JOBLIB_TEMP_FOLDER` to a folder on disk.
references:
  - https://github.com/pytorch/pytorch/issues/5040
  - https://github.com/moby/moby/issues/29492
