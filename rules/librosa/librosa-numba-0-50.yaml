title: librosa before 0.8 imports numba.decorators, which numba 0.50 removed
when: {librosa: "<0.8", numba: ">=0.50"}
breaks: import
symptom: "ModuleNotFoundError: No module named 'numba.decorators'"
date: 2020-06-11
references: [https://github.com/librosa/librosa/releases]
reproduce:
  python: "3.7"
  as_of: 2023-03-01
  with: [resampy==0.2.2]
  probe: import librosa
  fails: [[librosa==0.7.2, numba==0.50.0]]
  passes: [[librosa==0.8.0, numba==0.50.0], [librosa==0.7.2, numba==0.49.1]]
verified: {date: 2027-01-02, digest: "f56b405213aa3b00"}
