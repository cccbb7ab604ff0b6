title: A worker crashed in a run on several GPUs
log:
  any:
    - 'process \d+ terminated with signal SIG(SEGV|ABRT)'
    - 'Signal (11|6) \(SIG(SEGV|ABRT)\) received|exitcode ?: -(11|6)\b'
    - 'NCCL error.{0,200}(unhandled|internal error)|nccl(System|Internal|UnhandledCuda)Error'
    - 'Watchdog caught collective operation timeout'
  all:
    - '(?i)training on ([2-9]|\d\d+) (GPUs|devices)|(world.size|nproc.per.node)\W{1,3}([2-9]|\d\d)|rank\W{0,3}[1-9]|process [1-9]\d* terminated|NCCL|CUDA_VISIBLE_DEVICES\W+\d+,\d'
host: gpu
advice: >-
  Run it once on one GPU (`CUDA_VISIBLE_DEVICES=0`) with `PYTHONFAULTHANDLER=1`. If it still crashes, the dump names the
  library at fault. If it does not, the fault is in what the processes share: try it with no data-loading workers, and
  then with `NCCL_DEBUG=INFO NCCL_P2P_DISABLE=1`.
advice_for:
  fairseq: >-
    With `examples/speech_recognition`, use fairseq 0.10 or later, whose data set no longer makes a shared-memory tensor
    for every utterance, or train on one GPU. A larger /dev/shm or `ulimit -n` is not reported to cure it.
references:
  - https://github.com/facebookresearch/fairseq/issues/1308
  - https://github.com/facebookresearch/fairseq/pull/1454
