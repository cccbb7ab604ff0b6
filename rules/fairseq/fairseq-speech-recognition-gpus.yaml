title: The speech_recognition example of fairseq before 0.10 is reported to segfault on several GPUs
when: {fairseq: "<0.10"}
gpus: 2
breaks: main
uses: ["~speech_recognition", "examples.speech_recognition"]
effect: crash
symptom: "Exception: process ... terminated with signal SIGSEGV"
log:
  any: ['terminated with signal SIGSEGV']
  all: [speech_recognition]
  none: ['training on 1 (GPUs|devices)']
replaces: [multi-gpu-crash]
date: 2019-08-14
references:
  - https://github.com/freewym/espresso/issues/12
  - https://github.com/facebookresearch/fairseq/issues/1308
  - https://github.com/facebookresearch/fairseq/pull/1454
advice: >-
  The example's dataset holds too many shared-memory tensors, which 0.10.0 mends. One GPU works. Raising /dev/shm and
  ulimit -n is not reported to help.
