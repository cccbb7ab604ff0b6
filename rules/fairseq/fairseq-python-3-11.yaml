# The defaults are in the source of 0.10.0, 0.10.2, 0.11.1 and 0.12.1, and 0.12.2 was seen to fail.
# No trials: on Python 3.11 each one compiles fairseq beside a full torch.
title: fairseq from 0.10 has dataclass defaults that Python 3.11 refuses
when: {fairseq: ">=0.10", python: ">=3.11"}
fixes: []
breaks: import
symptom: "ValueError: mutable default <class 'fairseq."
date: 2022-10-24
references: [https://github.com/facebookresearch/fairseq/issues/5012]
advice: No release mends this. Use Python 3.10 or older.
