title: The process ran out of file descriptors
log:
  any: ['Too many open files', 'received 0 items of ancdata']
host: files
advice: >-
  Raise the limit with `ulimit -n 65536` (`docker run --ulimit nofile=65536`, or `LimitNOFILE=` in a systemd unit). If
  that only delays the failure, files or sockets are not being closed: count them with `ls /proc/PID/fd`.
advice_for:
  torch: >-
    Every tensor from a DataLoader worker holds a descriptor while it is kept. Keep a `.clone()` instead, or call
    `torch.multiprocessing.set_sharing_strategy("file_system")`.
references:
  - https://github.com/pytorch/pytorch/issues/11201
  - https://github.com/pytorch/pytorch/issues/973
