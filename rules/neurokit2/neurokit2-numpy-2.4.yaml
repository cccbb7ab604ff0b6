title: NeuroKit2 integrates with np.trapz, which NumPy 2.4 removed
when: {neurokit2: "<0.2.13", numpy: ">=2.4"}
breaks: feature
uses:
  - neurokit2.signal_power
  - neurokit2.hrv
  - neurokit2.hrv_frequency
  - neurokit2.ecg_analyze
  - neurokit2.ecg_intervalrelated
  - neurokit2.ppg_analyze
  - neurokit2.bio_analyze
  - neurokit2.eeg_power
  - neurokit2.rsp_rrv
  - neurokit2.eda_sympathetic
symptom: "AttributeError: module 'numpy' has no attribute 'trapz'"
date: 2026-01-10
references: [https://github.com/neuropsychology/NeuroKit/issues/1159]
reproduce:
  python: "3.12"
  as_of: 2026-01-24
  probe: |
    import neurokit2, numpy as np
    neurokit2.signal_power(np.sin(np.arange(2000)), frequency_band=[(5, 20)], sampling_rate=100)
  fails: [[neurokit2==0.2.12, numpy==2.4.1]]
  passes: [[neurokit2==0.2.12, numpy==2.3.5], [neurokit2==0.2.13, numpy==2.4.1, as_of==2026-03-05]]
verified: {date: 2027-01-02, digest: "1bcb89b75be7deaa"}
