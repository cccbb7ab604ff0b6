title: lhotse before 1.12 uses np.float when it moves arrays to memory, and NumPy 1.24 removed it
when: {lhotse: "<1.12", numpy: ">=1.24"}
breaks: feature
uses: [".move_to_memory"]
symptom: "module 'numpy' has no attribute 'float'"
date: 2022-12-18
references: [https://github.com/lhotse-speech/lhotse/pull/936]
reproduce:
  python: "3.10"
  as_of: 2023-06-01
  with: [torch==2.0.1, torchaudio==2.0.2]
  probe: |
    import numpy
    from lhotse import NumpyFilesWriter
    NumpyFilesWriter("store").store_array("a", numpy.ones((2, 2))).move_to_memory()
  fails: [[lhotse==1.11.0, numpy==1.24.0]]
  passes: [[lhotse==1.12.0, numpy==1.24.0], [lhotse==1.11.0, numpy==1.23.5]]
verified: {date: 2027-01-02, digest: "3f715ce24e85ddb1"}
