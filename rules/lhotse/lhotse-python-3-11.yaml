# Releases before 1.12 were not run; the defaults are in their source from 0.11.
title: lhotse before 1.13 has dataclass defaults that Python 3.11 refuses
when: {lhotse: "<1.13", python: ">=3.11"}
breaks: import
symptom: "ValueError: mutable default <class 'lhotse.features.kaldifeat."
date: 2022-10-24
references: [https://github.com/lhotse-speech/lhotse/pull/866]
reproduce:
  python: "3.11"
  as_of: 2025-12-01
  with: [numpy==1.26.4]
  probe: import lhotse
  fails: [[lhotse==1.12.0, torch==2.9.1, torchaudio==2.9.1]]
  passes:
    - [lhotse==1.13.0, torch==2.9.1, torchaudio==2.9.1]
    - [lhotse==1.12.0, torch==2.0.1, torchaudio==2.0.2, python==3.10]
verified: {date: 2027-01-02, digest: "adc4dd2644f14dd9"}
