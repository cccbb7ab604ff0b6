title: The GPU ran out of memory
log:
  any:
    - 'CUDA (error: )?out of memory|CUDA_ERROR_OUT_OF_MEMORY|cuda runtime error \(2\) : out of memory'
    - 'CUBLAS_STATUS_ALLOC_FAILED|cupy\.cuda\.memory\.OutOfMemoryError'
    - 'RESOURCE_EXHAUSTED: Out of memory|OOM when allocating tensor.{0,200}GPU'
host: gpu
advice: >-
  Use smaller batches or shorter sequences, and accumulate gradients to keep the effective batch size. `nvidia-smi` shows
  whether another process holds the GPU's memory.
advice_for:
  fairseq: Lower `--max-tokens`, and raise `--update-freq` by the same factor.
  lhotse: Lower the sampler's `max_duration`.
  transformers: Lower `per_device_train_batch_size`, and raise `gradient_accumulation_steps`.
  torch: If much is reserved but unallocated, set `PYTORCH_CUDA_ALLOC_CONF=expandable_segments:True`.
  jax: JAX reserves most of the GPU at start; `XLA_PYTHON_CLIENT_PREALLOCATE=false` lets processes share one.
  tensorflow: TensorFlow reserves the whole GPU at start; `TF_FORCE_GPU_ALLOW_GROWTH=true` lets processes share one.
references: [https://github.com/freewym/espresso/issues/12]
