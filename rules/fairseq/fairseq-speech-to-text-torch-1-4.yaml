title: fairseq's speech_to_text task is reported to segfault on torch 1.4
when: {fairseq: ">=0.10", torch: "==1.4.*"}
holds: {fairseq: fairseq/tasks/speech_to_text.py}
breaks: main
uses: ["~speech_to_text", "fairseq.tasks.speech_to_text", "fairseq.models.speech_to_text"]
effect: crash
symptom: "Segmentation fault ... --task speech_to_text"
log: {any: ['Segmentation fault|SIGSEGV'], all: [speech_to_text]}
date: 2020-11-12
references: [https://github.com/facebookresearch/fairseq/issues/2781]
advice: >-
  fairseq 0.10.2 documents torch 1.5 or later. If you must stay on torch 1.4, use sentencepiece 0.1.91, with which the
  task trains.
fixes: [["torch>=1.5"]]
