# fairseq before 0.10 has no --eval-bleu.
title: fairseq 0.10 scores --eval-bleu with a function that sacrebleu 2 removed
when: {fairseq: "<0.11", sacrebleu: ">=2"}
breaks: feature
uses: ["~--eval-bleu", "~eval_bleu", "fairseq .eval_bleu", "fairseq eval_bleu="]
symptom: "AttributeError: module 'sacrebleu' has no attribute 'compute_bleu'"
date: 2021-08-09
references: [https://github.com/facebookresearch/fairseq/issues/3786]
fixes: [["sacrebleu<2"]]
reproduce:
  python: "3.7"
  as_of: 2022-07-01
  with: [torch==1.5.0, setuptools, hydra-core==1.1.2, omegaconf==2.1.2]
  force: true
  probe: |
    from argparse import Namespace
    from unittest.mock import Mock
    from fairseq import metrics
    from fairseq.tasks.translation import TranslationTask
    class Criterion:
        reduce_metrics = Mock()
    task = TranslationTask(Namespace(eval_bleu=True), None, None)
    log = {"_bleu_%s_%d" % (kind, n): 4 for kind in ("counts", "totals") for n in range(4)}
    log.update(_bleu_sys_len=4, _bleu_ref_len=4, ntokens=4, nsentences=1)
    with metrics.aggregate() as scores:
        task.reduce_metrics([log], Criterion())
        scores.get_smoothed_values()
  fails: [[fairseq==0.10.2, sacrebleu==2.0.0]]
  passes: [[fairseq==0.10.2, sacrebleu==1.5.1], [fairseq==0.11.1, sacrebleu==2.0.0, torchaudio==0.5.0]]
verified: {date: 2027-01-02, digest: "a36b42b9dabf5d0e"}
